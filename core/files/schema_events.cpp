#include "core/files/schema.h"

namespace galloper {

Names<Source> namesOf(Source) {
    using enum Source;
    static constexpr Named<Source> names[]{{Galloper, "galloper"},   {RealTable, "real-table"},
                                           {Overruled, "overruled"}, {Hand, "hand"},
                                           {Token, "token"},         {Table, "table"}};
    return names;
}

Names<Ending> namesOf(Ending) {
    using enum Ending;
    static constexpr Named<Ending> names[]{
        {Card, "card"},       {PileOut, "pile-out"},   {AllHaveGone, "all-have-gone"},
        {Players, "players"}, {NewRules, "new-rules"}, {Roll, "roll"}};
    return names;
}

Names<Cut> namesOf(Cut) {
    using enum Cut;
    static constexpr Named<Cut> names[]{{None, "none"},
                                        {Diminished, "diminished"},
                                        {Capped, "capped"},
                                        {NoUnitLeft, "no-unit-left"},
                                        {FailedRoll, "failed-roll"},
                                        {PlayedAsEvent, "played-as-event"}};
    return names;
}

Names<MeterId::Kind> namesOf(MeterId::Kind) {
    using enum MeterId::Kind;
    static constexpr Named<MeterId::Kind> names[]{
        {Counter, "counter"}, {Tokens, "tokens"}, {CardsInARow, "cards-in-a-row"}};
    return names;
}

void fields(Fields& io, MeterValue& shown) {
    io.maybe("meter", shown.meter.kind);
    io.need("counter", shown.meter.place);
    io.maybe("side", shown.meter.side);
    io.maybe("command", shown.meter.command);
    io.maybe("unit", shown.meter.unit);
    io.need("value", shown.value);
}

void fields(Fields& io, Card& card) {
    io.maybe("effect", card.effect);
    io.maybe("side", card.side);
    io.maybe("number", card.number, {}, {0, 9999});
    io.maybe("face", card.face);
    io.maybe("unit", card.unit);
    io.maybe("command", card.command);
    postFields(io, card.general);
    io.maybe("shows", card.shows);
}

// A pile is saved only when it is new, with every card in it.
void fields(Fields& io, Stack& stack) {
    fields(io, stack.card);
    io.need("copies", stack.copies, counted);
    stack.left = stack.copies;
}

void fields(Fields& io, Pile& pile) {
    io.maybe("side", pile.side);
    io.maybe("command", pile.command);
    std::vector<Stack> stacks = pile.stacks();
    io.need("cards", stacks);
    if (!io.reading())
        return;
    std::int64_t cards = 0;
    for (const Stack& stack : stacks)
        cards += stack.copies;
    if (cards > counted.most)
        io.fail(QStringLiteral("cards"), Fields::tr("too many for one pile"));
    pile = Pile(pile.side, pile.command, std::move(stacks));
}

void fields(Fields& io, Worth& worth) {
    io.need("activations", worth.activations, {0, 9999});
    io.maybe("shown", worth.shown, worth.activations, {0, 9999});
    io.maybe("place_in_run", worth.placeInRun, 1, counted);
    io.maybe("cut", worth.cut);
}

void fields(Fields& io, PilesLaid& event) {
    io.need("piles", event.piles);
    io.maybe("seat", event.go);
}

void fields(Fields& io, PileRebuilt& event) {
    io.maybe("pile", event.pile);
    fields(io, event.cards);
}

void fields(Fields& io, Shuffled& event) {
    io.maybe("pile", event.pile);
    io.maybe("by_players", event.byPlayers);
}

void fields(Fields& io, TurnEnded& event) {
    io.need("why", event.why);
}

void fields(Fields& io, GoPassed& event) {
    io.need("seat", event.go);
    io.maybe("leads", event.leads);
}

void fields(Fields& io, PhaseBegan& event) {
    io.need("phase", event.phase);
    io.maybe("fresh", event.fresh, true);
}

void fields(Fields& io, SideDone& event) {
    io.need("side", event.side);
    io.maybe("command", event.command);
    io.maybe("by_choice", event.byChoice);
}

void fields(Fields& io, LeadTaken& event) {
    io.need("side", event.side);
}

void fields(Fields& io, GoBegan& event) {
    io.need("side", event.side);
}

void fields(Fields& io, GoChanged& event) {
    fields(io, event.now);
}

void fields(Fields& io, WorkingShown& event) {
    fields(io, event.working);
}

void fields(Fields& io, CardPlaced& event) {
    io.need("line", event.placing);
    io.need("place", event.place);
    io.maybe("source", event.source);
}

void fields(Fields& io, PlacingChanged& event) {
    io.need("from", event.from);
    io.maybe("to", event.to, event.from);
    io.need("line", event.now);
}

void fields(Fields& io, OrderGiven& event) {
    io.need("order", event.order);
    io.maybe("unit", event.unit);
    io.maybe("kept", event.kept);
}

void fields(Fields& io, Asked& event) {
    fields(io, event.pending);
    io.maybe("place", event.place);
}

void fields(Fields& io, Settled& event) {
    io.maybe("place", event.place);
}

void fields(Fields& io, CardTurned& event) {
    io.need("card", event.card);
    io.maybe("side", event.side, event.card.side);
    io.maybe("pile", event.pile);
    io.maybe("source", event.source);
}

void fields(Fields& io, CardDiscarded& event) {
    io.maybe("kept_out", event.keptOut);
    io.need("card", event.card);
    io.maybe("pile", event.pile);
}

void fields(Fields& io, DieRolled& event) {
    io.need("for", event.purpose);
    io.need("side", event.side);
    io.need("faces", event.roll.faces, {2, mostFaces});
    io.maybe("target", event.roll.target);
    io.maybe("needs", event.roll.needs);
    io.maybe("plus", event.roll.plus, 0, signedRange);
    io.maybe("pips", event.pips, {}, {1, event.roll.faces});
    io.need("passed", event.passed);
    io.maybe("source", event.source);
}

void fields(Fields& io, Activated& event) {
    io.need("side", event.side);
    fields(io, event.worth);
    io.maybe("had_go", event.hadGo, event.worth.activations > 0);
}

void fields(Fields& io, CardDealt& event) {
    io.maybe("command", event.command);
    io.need("card", event.card);
    io.need("side", event.side);
    io.maybe("pile", event.pile);
    io.maybe("source", event.source);
}

void fields(Fields& io, HandDiscarded& event) {
    io.maybe("command", event.command);
    io.need("side", event.side);
}

void fields(Fields& io, GoTaken& event) {
    io.need("side", event.side);
    io.maybe("action", event.action);
    io.maybe("spent", event.spent);
    io.maybe("command", event.command);
}

void fields(Fields& io, UnitTicked& event) {
    io.need("unit", event.unit);
    io.maybe("failed", event.failed);
    io.maybe("cost", event.cost, 1, scoreRange);
    io.maybe("number", event.number, {}, scoreRange);
}

void fields(Fields& io, UnitUnticked& event) {
    io.need("unit", event.unit);
}

void fields(Fields& io, HandfulRolled& event) {
    io.need("faces", event.dice.faces, {2, mostFaces});
    io.maybe("plus", event.dice.plus);
    io.need("pips", event.pips, {1, event.dice.faces});
    event.dice.count = static_cast<int>(event.pips.size());
}

void fields(Fields& io, Mustered& event) {
    fields(io, event.change);
}

void fields(Fields& io, RulesChanged& event) {
    io.need("rules", event.rules);
}

void fields(Fields& io, RulesQueued& event) {
    io.need("rules", event.rules);
}

void fields(Fields& io, LossRecorded& event) {
    io.need("unit", event.unit);
    io.need("lost", event.lost, {0, mostStrength});
    io.maybe("removed", event.removed);
    io.maybe("in_turn", event.inTurn, {}, counted);
    io.maybe("by", event.by);
}

void fields(Fields& io, LossPutDown& event) {
    io.need("unit", event.unit);
    io.maybe("by", event.by);
}

void fields(Fields& io, CardShown& event) {
    io.need("card", event.card);
    io.need("side", event.side);
    io.maybe("command", event.command);
}

void fields(Fields& io, DicePlaced& event) {
    fields(io, event.dice);
}

void fields(Fields& io, DiceLifted& event) {
    io.need("place", event.place);
}

void fields(Fields& io, AbilityUsed& event) {
    io.need("side", event.side);
    io.need("ability", event.ability);
}

void fields(Fields& io, InitiativeMoved& event) {
    io.need("side", event.side);
    io.maybe("seized", event.isSeized);
}

void fields(Fields& io, NextNamed& event) {
    io.need("side", event.side);
    io.need("by", event.by);
}

void fields(Fields& io, StateChanged& event) {
    io.need("unit", event.unit);
    fields(io, event.state);
    io.need("gained", event.gained);
}

void fields(Fields& io, GeneralFell& event) {
    io.need("general", event.general);
    io.maybe("fall", event.fall);
}

void fields(Fields& io, UnitArrived& event) {
    io.need("unit", event.unit);
}

void fields(Fields& io, ExhaustionChanged& event) {
    io.need("side", event.side);
    io.need("exhausted", event.exhausted);
}

Names<BlunderEnded::How> namesOf(BlunderEnded::How) {
    using enum BlunderEnded::How;
    static constexpr Named<BlunderEnded::How> names[]{
        {Forced, "forced"}, {Failed, "failed"}, {Immune, "immune"}};
    return names;
}

void fields(Fields& io, ChanceDrawn& event) {
    io.maybe("card", event.event);
    io.maybe("source", event.source);
}

void fields(Fields& io, ChanceStruck& event) {
    io.need("card", event.event);
    io.maybe("side", event.side);
}

void fields(Fields& io, CardKept& event) {
    fields(io, event.gained);
}

void fields(Fields& io, KeptCardUsed& event) {
    io.need("boon", event.place);
    io.need("title", event.title);
    io.need("used", event.used, {0, mostValue});
}

void fields(Fields& io, KeptCardEnded& event) {
    io.need("boon", event.place);
    io.maybe("title", event.title);
}

void fields(Fields& io, SecretDealt& event) {
    io.need("side", event.side);
    io.need("rank", event.rank);
}

void fields(Fields& io, SecretPlanned& event) {
    io.need("side", event.side);
    fields(io, event.plan);
}

void fields(Fields& io, SecretDropped& event) {
    io.need("side", event.side);
    io.maybe("place", event.place);
}

void fields(Fields& io, BlunderSprung& event) {
    blunderFields(io, event.blunder);
}

void fields(Fields& io, BlunderEnded& event) {
    blunderFields(io, event.blunder);
    io.need("how", event.how);
}

void fields(Fields& io, CountdownMoved& event) {
    fields(io, event.countdown);
}

void fields(Fields& io, MeterMoved& event) {
    fields(io, event.now);
    io.maybe("reached_limit", event.reachedLimit);
    io.maybe("in_passing", event.inPassing);
}

void fields(Fields& io, MetersSet& event) {
    io.need("meters", event.values);
}

void fields(Fields& io, SecretsShuffled& event) {
    io.maybe("kept_out", event.keptOut);
}

void fields(Fields& io, Event& event) {
    io.oneOf("event", event, as<PilesLaid>("piles-laid"), as<PileRebuilt>("pile-rebuilt"),
             as<Shuffled>("shuffled"), as<UndrawnShuffled>("undrawn-shuffled"), as<TurnBegan>("turn-began"),
             as<TurnEnded>("turn-ended"), as<PhaseBegan>("phase-began"), as<GoPassed>("go-passed"),
             as<SideDone>("side-done"), as<Asked>("asked"), as<Settled>("settled"),
             as<CardTurned>("card-turned"), as<CardDiscarded>("card-discarded"), as<DieRolled>("die-rolled"),
             as<Activated>("activated"), as<CardDealt>("card-dealt"), as<HandDiscarded>("hand-discarded"),
             as<GoTaken>("go-taken"), as<UnitTicked>("unit-ticked"), as<UnitUnticked>("unit-unticked"),
             as<HandfulRolled>("handful-rolled"), as<Mustered>("mustered"), as<RulesChanged>("rules-changed"),
             as<RulesQueued>("rules-queued"), as<LossRecorded>("loss-recorded"),
             as<UnitArrived>("unit-arrived"), as<ExhaustionChanged>("exhaustion-changed"),
             as<MeterMoved>("counter-moved"), as<MetersSet>("meters-set"), as<ChanceDrawn>("chance-drawn"),
             as<ChanceShuffled>("chance-shuffled"), as<ChanceStruck>("chance-struck"),
             as<CardKept>("boon-gained"), as<KeptCardUsed>("boon-used"), as<KeptCardEnded>("boon-ended"),
             as<SecretDealt>("secret-dealt"), as<SecretPlanned>("secret-planned"),
             as<SecretDropped>("secret-dropped"), as<SecretsShuffled>("secrets-shuffled"),
             as<SecretsGathered>("secrets-gathered"), as<BlunderSprung>("blunder-sprung"),
             as<BlunderEnded>("blunder-ended"), as<CountdownMoved>("countdown-moved"),
             as<IdlenessReset>("idleness-reset"), as<StateChanged>("state-changed"),
             as<GeneralFell>("general-fell"), as<LeadTaken>("lead-taken"), as<GoBegan>("go-began"),
             as<GoChanged>("go-changed"), as<UnitsFreshened>("units-freshened"), as<WorkingShown>("working"),
             as<CardPlaced>("card-placed"), as<PlacingChanged>("placing-changed"),
             as<PlacingsCleared>("placings-cleared"), as<OrderGiven>("order-given"),
             as<OpponentChanged>("opponent-changed"), as<OpponentDismissed>("opponent-dismissed"),
             as<OrderTablesChosen>("order-tables-chosen"), as<UnitOrdered>("unit-ordered"),
             as<OrderTurnedDown>("order-turned-down"), as<QuestionAnswered>("question-answered"),
             as<MissionSet>("scenario-set"), as<ObjectiveTaken>("objective-taken"),
             as<ArrivalRolled>("arrival-rolled"), as<EntryRolled>("entry-rolled"),
             as<LossPutDown>("loss-put-down"), as<CardShown>("card-shown"), as<DicePlaced>("dice-placed"),
             as<DiceLifted>("dice-lifted"), as<AbilityUsed>("ability-used"),
             as<InitiativeMoved>("initiative-moved"), as<NextNamed>("next-named"),
             as<BattlefieldSet>("battlefield-set"), as<TroopsMoved>("troops-moved"),
             as<MarkerMoved>("marker-moved"));
}

} // namespace galloper

#include "tests/support/state_text.h"

#include "core/battle/questions/ask.h"
#include "core/files/schema.h"
#include "core/files/schema_campaign.h"
#include "core/match.h"
#include "tests/support/released_keys.h"
#include "ui/words/names.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <ranges>

namespace galloper {
namespace {

template <class... Parts>
QString line(const Parts&... parts);

QString text(const char* word) {
    return word;
}
QString text(const QString& words) {
    return words;
}
QString text(const std::string& words) {
    return u'"' + QString::fromStdString(words) + u'"';
}
template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
QString text(Number number) {
    return QString::number(static_cast<qint64>(number));
}
QString text(const Card& card) {
    return u'(' + line(card.effect, card.side, card.number, card.face, card.unit, card.command) +
           (card.shows ? line("", card.shows->rank, card.shows->suit) : QString()) + u')';
}
QString text(const Run& run) {
    return u'(' + line(run.side, run.cards, run.activations) + u')';
}
QString text(const Worth& worth) {
    return u'(' + line(worth.shown, worth.activations, worth.placeInRun, worth.cut) + u')';
}
QString text(const Mark& mark) {
    return u'(' + line(mark.turn, mark.card, mark.acts, mark.failed, mark.idleSince) + u')';
}
QString text(const Figures& sums) {
    return u'(' + line(sums.cards, sums.activations, sums.longestRun, sums.biggestRun) + u')';
}
QString text(const BlunderPlan& plan) {
    return line(plan.command, plan.blunder);
}
QString text(const SecretCard& card) {
    return u'(' + line(card.rank, card.plan) + u')';
}
QString text(const Stack& stack) {
    return line(stack.card, stack.left, "of", stack.copies);
}
QString text(const DieRolled& roll) {
    return u'(' +
           line(roll.purpose, roll.side, roll.roll.faces, roll.roll.target, roll.pips, roll.passed,
                roll.source) +
           u')';
}
template <class Part>
QString text(const std::optional<Part>& part) {
    return part ? text(*part) : QStringLiteral("-");
}
template <std::ranges::range Parts>
    requires(!std::is_array_v<Parts>)
QString text(const Parts& parts) {
    QStringList all;
    for (const typename Parts::value_type& part : parts)
        all << text(part);
    return u'[' + all.join(u", ") + u']';
}

template <class... Parts>
QString line(const Parts&... parts) {
    return QStringList{text(parts)...}.join(u' ');
}

template <class Saved>
QString json(const Saved& saved) {
    // The releases wrote none of these, and `roster`, `losses` and `tactics` hold them.
    static const QRegularExpression later(
        R"re("in_radius":false,|"dice_in_a_bag":true,|"by":\d+,(?="event":"loss-recorded")|)re"
        R"re("modifiers":\[[^\]]*\],(?="of":"test"))re");
    return QString(QJsonDocument(Fields::write(saved)).toJson(QJsonDocument::Compact)).remove(later);
}

/// They marked the units within the radius, and not those beyond it.
QString forcesAsReleased(const Forces& forces) {
    QJsonObject saved = Fields::write(forces);
    QJsonArray units = saved["units"].toArray();
    for (QJsonValueRef unit : units) {
        QJsonObject keys = unit.toObject();
        if (keys.take("in_radius").toBool(true))
            keys["in_radius"] = true;
        unit = keys;
    }
    saved["units"] = units;
    return QJsonDocument(saved).toJson(QJsonDocument::Compact);
}

/// The releases kept this, and described it.
bool wasShuffledThisTurn(const Game& game) {
    for (const Step& step : game.steps() | std::views::reverse)
        for (const Event& event : step.events | std::views::reverse)
            if (isAnyOf<Shuffled, TurnBegan, RulesQueued>(event))
                return is<Shuffled>(event);
    return false;
}

QString waitingLine(const Pending& pending) {
    return match(
        pending,
        [](const SprungBlunder& it) { return line("blunder", it.holder, it.rank, it.plan, it.rangeKnown); },
        [](const UnitTest& it) { return line("unit-test", it.unit); },
        [](const CardTest& it) {
            return line("card-test", it.side, it.worth, it.unit, it.command, it.go == GoUse::Used);
        },
        [](const LastOffers&) { return line("offers"); },
        [](const VictimRoll& it) { return line("victim", it.event); },
        [](const CounterRoll& it) { return line("counter-roll", it.counter); },
        [](const ChanceCall&) { return line("chance", 0); },
        [](const SecretPlan& it) { return line("secret-plan", it.side); },
        [](const SecretDeal& it) { return line("secret-card", it.side); },
        [](const TurnsChance&) { return line("turns-chance", 0); },
        [](const RollOff& it) { return line("roll-off", it.scores.values); },
        [](const Deal& it) { return line("deal", it.side, it.cards); },
        [](const CardDue&) { return line("card-due"); },
        [](const LastGo& it) { return line("last-go", it.why); },
        [](const auto& it) { return json(Event(Asked{it})); });
}

QString inputText(const Input& input) {
    return line(input.index(), match(
                                   input, [](const TakeAction& it) { return line(it.action, it.payment); },
                                   [](const PlayBlunder& it) { return line(it.holder, it.plan); },
                                   [](const NameUnit& it) { return line(it.unit); },
                                   [](const auto& it) {
                                       if constexpr (requires { it.card; })
                                           return line(it.card);
                                       else
                                           return QString();
                                   }));
}

QString askedLine(const Ask& asked) {
    return match(
        asked, [](const AskCard& ask) { return line("card", ask.pile, ask.side, ask.intoHand); },
        [](const AskDie& ask) { return line("die", ask.purpose, ask.side, ask.roll.faces, ask.roll.target); },
        [](const AskUnit& ask) { return line("unit", ask.side); },
        [](const AskChoice& ask) { return line("choice", ask.side); },
        [](const AskAction& ask) { return line("action", ask.side); },
        [](const AskTokens&) { return line("offers"); },
        [](const AskGo& ask) { return line("go", ask.side); },
        [](const AskChance&) { return line("chance"); },
        [](const AskSecret& ask) { return line("secret", ask.among); },
        [](const AskRange&) { return line("range"); }, [](const AskEnd&) { return line("end"); });
}

QStringList firstTurnLines(const TurnLog& turn) {
    QStringList lines{line("turn", turn.number, turn.ending, turn.figures.values)};
    for (const Play& play : turn.plays)
        lines << line("  play", play.card, play.side, play.source, play.action, play.spent, play.unit,
                      play.roll, play.tested, play.worth, play.run);
    for (const Remark& remark : turn.remarks) {
        const auto* roll = std::get_if<DieRolled>(&remark.event);
        lines << line("  remark", remark.afterPlays, remark.strengthBefore,
                      roll                             ? text(*roll)
                      : is<RulesChanged>(remark.event) ? digest(json(remark.event))
                                                       : json(remark.event));
    }
    return lines;
}

QStringList turnLines(const TurnLog& turn, Release release = latestRelease) {
    QStringList lines = firstTurnLines(turn);
    if (release == Release::First)
        return lines;
    lines << line("  ended", turn.remarksBeforeEnd, turn.paused);
    for (const Play& play : turn.plays)
        lines << line("  how", play.pileOf, play.ticked, play.failed, play.order,
                      play.working ? json(*play.working) : "-");
    for (const LoggedOrder& logged : turn.orders)
        lines << line("  order", logged.afterPlays, json(Event(logged.order)));
    return lines;
}

QString laterMarkText(const Mark& mark) {
    return u'(' + line(mark.round, mark.cost, mark.number, mark.order) + u')';
}

/// What lies open, but for that which the first release already described.
QStringList laterTableLines(const Tabletop& table) {
    // Binding every member makes a new one a compile error here, so that it cannot escape the tests.
    const auto& [rules, nextRules, forces, sides, marks, needingCards, turn, turnOpen, phase, dealing, round,
                 leader, finishedFirst, commandsDone, inHand, order, cardsTurned, cardsBeforeTurn, stops,
                 jokers, run, feltRun, meters, inForce, statesUsed, chanceLeft, anyWaiting, idleFrom,
                 lastTicked, scenariosLastTurn, sideForms, goFor, commandActivations, lastActed, lastHit,
                 movedAhead, placed, initiative] = table;
    QStringList lines{line("phase", phase, "round", round, "leader", leader, finishedFirst, commandsDone),
                      line("since", cardsBeforeTurn, idleFrom, "last-turn", scenariosLastTurn),
                      line("in-hand", json(inHand)), line("meters", json(Event(MetersSet{meters.all()})))};
    for (const Placing& placing : order)
        lines << line("placing", json(placing));
    for (const SideId side : forces->sideIds())
        lines << line("goes", side, sides[side].team, sides[side].goesWaited, sides[side].lastGoes);
    for (const Unit& unit : forces->units)
        lines << line("more-marks", laterMarkText(marks[unit.id].last), laterMarkText(marks[unit.id].before));
    for (const KeptCard& kept : inForce)
        lines << line("in-force", json(kept), kept.used);
    for (const UnitState& state : statesUsed)
        lines << line("state", json(state));
    for (const PlacedDice& dice : placed)
        lines << line("placed", json(dice));
    if (rules->initiative)
        lines << line("initiative", initiative);
    return lines;
}

/// Release 0.2 counted each wing's moves toward the enemy as its orders were given, and described them.
solo::Opponent withMarchesCounted(solo::Opponent opponent, const Game& game) {
    if (std::ranges::none_of(opponent.wings,
                             [](const solo::Wing& wing) { return wing.reckoning.has_value(); }))
        return opponent;
    for (const Step& step : game.steps() | std::views::reverse) {
        for (const Event& event : step.events | std::views::reverse) {
            if (const auto* saved = std::get_if<OpponentChanged>(&event);
                saved && saved->opponent->side == opponent.side)
                return opponent;
            const auto* order = std::get_if<UnitOrdered>(&event);
            const std::optional<int> wing =
                order && !order->order ? wingOf(opponent, order->unit) : std::nullopt;
            if (wing && opponent.wings[*wing].reckoning)
                opponent.wings[*wing].reckoning->marches +=
                    std::min(1, static_cast<int>(order->way) - static_cast<int>(solo::Way::Stay));
        }
    }
    return opponent;
}

/// Without what the built-in tables in a battle of release 0.2 gain as they are read.
solo::OrderTables tablesAsReleased(solo::OrderTables tables) {
    if (!std::exchange(tables.rowsApply, true))
        tables.fighting.clear();
    return tables;
}

/// No release has had a battlefield, so their games have none of these.
QStringList sketchLines(const std::optional<Sketch>& sketch) {
    if (!sketch)
        return {};
    QStringList lines{line("battlefield", json(sketch->map->field()), sketch->nearSide)};
    for (int unit = 0; unit < count(sketch->units); ++unit)
        if (const Footing& footing = sketch->units[static_cast<UnitId>(unit)]; footing.zone)
            lines << line("stands", unit, referenceOf(*footing.zone), footing.movesSpent);
    return lines;
}

QStringList soloLines(const solo::Opponents& opponents,
                      const std::optional<Shared<solo::OrderTables>>& tables,
                      const std::optional<Shared<solo::Mission>>& mission) {
    QStringList lines;
    for (const solo::Opponent& opponent : opponents)
        lines << line("opponent", json(OpponentChanged{opponent}));
    if (tables)
        lines << line("order-tables", digest(json(tablesAsReleased(**tables))));
    if (mission)
        lines << line("mission", json(MissionSet{*mission}));
    return lines;
}

/// A fight's battle is known by its file's name, wherever that lies.
QString withoutFolders(QString saved) {
    static const QRegularExpression folders(R"re("table":"[^"]*/)re");
    return saved.replace(folders, R"("table":")");
}

} // namespace

QString digest(const QString& whole) {
    return QCryptographicHash::hash(whole.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
}

std::vector<int> countersOf(const Tabletop& table) {
    std::vector<int> values(table.rules->counters.size());
    for (int place = 0; place < count(values); ++place)
        values[place] = table.meters[counterAt(place)];
    return values;
}

std::vector<int> keptAsReleased(const Tabletop& table) {
    std::vector<int> places;
    for (int place = 0; place < count(table.inForce); ++place)
        if (const KeptCard::From from = table.inForce[place].from;
            from == KeptCard::From::Chance || from == KeptCard::From::Countdown)
            places.push_back(place);
    return places;
}

QString stateText(const Game& game, Release release) {
    const Battle& battle = game.battle();
    QStringList lines{
        line("rules", digest(json(*battle.rules)), battle.nextRules ? digest(json(**battle.nextRules)) : "-"),
        line("forces", forcesAsReleased(*battle.forces)),
        line("turn", battle.turn, battle.turnOpen, wasShuffledThisTurn(game), "go", battle.go, battle.leadGo),
        line("cards", battle.cardsTurned, "stops", battle.stops, "jokers", battle.jokers),
        line("runs", battle.run, battle.feltRun),
        line("ticked", battle.lastTicked, "arrivals", battle.anyWaiting),
        line("counters", countersOf(battle)),
        line("chance", battle.chanceLeft),
        line("secrets-out", battle.secretsOut),
        line("countdown", json(*battle.countdown)),
        line("asked", askedLine(pending(battle)))};
    for (const Pending& waiting : battle.queue)
        lines << line("waiting", waitingLine(waiting));
    for (int place = 0; const Pile& pile : battle.piles)
        lines << line("pile", pile.side, pile.command, static_cast<bool>(battle.stale[place++]),
                      pile.stacks());
    for (const SideId id : battle.forces->sideIds()) {
        const SideState& side = battle.sides[id];
        lines << line("side", id, "hand", battle.hands[id].cards, "secrets", battle.hands[id].secrets,
                      "tokens", battle.meters[tokensOf(id)], side.activations, side.done, side.exhausted,
                      side.lastGo, game.log().totals[id]);
    }
    for (const Unit& unit : battle.forces->units)
        lines << line("marks", battle.marks[unit.id].last, battle.marks[unit.id].before);
    for (const int place : keptAsReleased(battle))
        lines << line("kept", json(battle.inForce[place]), battle.inForce[place].used);
    for (const auto& [stream, position] : game.moment().streams)
        lines << line("stream", stream.kind, stream.index, position);
    if (release > Release::First) {
        solo::Opponents opponents;
        for (const solo::Opponent& opponent : battle.opponents)
            opponents.push_back(withMarchesCounted(opponent, game));
        lines << laterTableLines(battle) << soloLines(opponents, battle.orderTables, battle.mission)
              << sketchLines(battle.sketch);
        for (const auto& [command, cards] : battle.commandHands)
            lines << line("command-hand", command, cards);
    }
    return (lines + turnLines(game.log().turn, release)).join(u'\n');
}

QString stateText(const campaign::History& history, Release) {
    const campaign::Campaign& war = history.campaign();
    campaign::CampaignStep whole{.troops = war.troops, .go = war.go, .terms = war.terms()};
    for (const campaign::CampaignStep& step : history.steps())
        for (const auto& [stream, position] : step.streams)
            whole.streams[stream] = position;
    return withoutFolders(json(whole)) + u'\n' + line("holders", war.holders);
}

QString wholeText(const campaign::History& history, Release release) {
    QStringList lines{stateText(history, release), line("title", history.title()),
                      line("map", digest(json(history.opening().map))),
                      line("steps", history.steps().size(), history.canRedo(), history.realDice())};
    for (const campaign::Dispatches& news : history.goes())
        lines << line("go", count(news), digest(withoutFolders(json(campaign::CampaignStep{.news = news}))));
    return lines.join(u'\n');
}

QString wholeText(const Game& game, Release release) {
    const Annotations& annotations = game.annotations();
    const PlayOptions& options = game.options();
    QStringList lines{
        stateText(game, release),
        line("title", game.title(), game.reminder()),
        line("steps", game.steps().size(), game.canRedo()),
        line("options", options.realCards, options.realDice, options.keepTurning, options.openHands),
        line("result", json(annotations.result)),
        line("omitted", json(annotations.omitted))};
    for (const auto& [id, note] : annotations.notes)
        lines << line("note", json(note));
    for (const auto& [key, words] : annotations.wordings)
        lines << line("wording", key, words);
    for (const TakenBack& undone : game.takenBack())
        lines << line("taken-back", undone.turn, undone.cards);
    // A player's own wording is saved under its sentence's key.
    const Forces& forces = *game.battle().forces;
    const std::vector<TurnLog> turns = game.turns();
    for (const TurnLog& turn : turns)
        lines << turnLines(turn, release) << line("  keys", releasedKeys(turn, forces));
    for (const QString& key : releasedPointKeys(turns, forces))
        lines << line("key", key);
    if (const std::optional<SeriesPlace>& series = game.opening().series; release > Release::First)
        lines << line("roll-turns-card", options.rollTurnsCard)
              << (series ? line("series", series->id, series->number) : "no-series");
    return lines.join(u'\n');
}

QString viewText(const View& view) {
    // Binding every member makes a new one a compile error here, so that it cannot escape the test.
    const auto& [seat, ask, about, followsOn, answers, usual] = view.question;
    QStringList lines{
        line("open", view.turn, view.phase, view.cardsTurned, view.run, view.chanceLeft, countersOf(view)),
        line("next", view.next.side, view.next.pile, view.waitsForRealTable, json(view.countdown)),
        line("question", seat.side, askedLine(ask), about ? waitingLine(*about) : "-", followsOn,
             usual ? inputText(*usual) : "-")};
    lines << line("go-for", view.goFor.side, view.goFor.flank, view.goFor.command, view.lastActed.values,
                  view.lastHit, view.movedAhead, view.sections);
    for (const SeenPile& pile : view.piles)
        lines << line("pile", pile.height, pile.unseen.left(), pile.unseen.stacks());
    for (const SeenHand& hand : view.hands.values)
        lines << line("hand", hand.cards, hand.secrets);
    for (const auto& [command, cards] : view.commandHands)
        lines << line("command's hand", command, cards);
    lines << laterTableLines(view) << soloLines(view.opponents, view.orderTables, view.mission);
    lines << sketchLines(view.sketch) << line("solo-secrets", view.earliestLastTurn, view.morale);
    for (const Answer& answer : answers)
        lines << line("answer", inputText(answer.input), answer.ways);
    for (const Offer& offer : view.offers)
        lines << line("offer", offer.side, inputText(offer.input));
    for (const Discard& discard : view.discards)
        lines << line("discard", discard.card);
    for (const Outcome& outcome : view.odds)
        lines << line("odds", outcome.side, outcome.card, outcome.chance.ways, outcome.chance.of);
    if (view.warning && view.warning->goesOn)
        lines << line("warning", view.warning->goesOn->ways, view.warning->goesOn->of);
    return (lines + turnLines(view.log.turn)).join(u'\n');
}

QString eventsText(const Events& events) {
    QStringList lines;
    for (const Event& event : events)
        lines << json(event);
    return lines.join(u'\n');
}

} // namespace galloper

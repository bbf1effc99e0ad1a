#include "core/files/schema.h"
#include "core/files/solo_files.h"

namespace galloper {

namespace solo {

Names<SideRole> namesOf(SideRole) {
    using enum SideRole;
    static constexpr Named<SideRole> names[]{
        {Meet, "meet"}, {Attack, "attack"}, {Defend, "defend"}, {Delay, "delay"}};
    return names;
}

Names<Plan> namesOf(Plan) {
    using enum Plan;
    static constexpr Named<Plan> names[]{{AttackLeft, "attack-left"},
                                         {AttackRight, "attack-right"},
                                         {AttackCentre, "attack-centre"},
                                         {BothFlanks, "both-flanks"},
                                         {Feint, "feint"},
                                         {Hold, "hold"},
                                         {CounterAttack, "counter-attack"},
                                         {Delay, "delay"}};
    return names;
}

Names<Position> namesOf(Position) {
    using enum Position;
    static constexpr Named<Position> names[]{
        {Left, "left"}, {Centre, "centre"}, {Right, "right"}, {Reserve, "reserve"}};
    return names;
}

Names<Task> namesOf(Task) {
    using enum Task;
    static constexpr Named<Task> names[]{{MainEffort, "main-effort"},
                                         {Support, "support"},
                                         {Feint, "feint"},
                                         {Guard, "guard"},
                                         {Reserve, "reserve"}};
    return names;
}

Names<Stance> namesOf(Stance) {
    using enum Stance;
    static constexpr Named<Stance> names[]{
        {Attack, "attack"}, {Probe, "probe"}, {Hold, "hold"}, {Withdraw, "withdraw"}};
    return names;
}

Names<Contact> namesOf(Contact) {
    using enum Contact;
    static constexpr Named<Contact> names[]{{Far, "far"}, {Near, "near"}, {Engaged, "engaged"}};
    return names;
}

Names<Way> namesOf(Way) {
    using enum Way;
    static constexpr Named<Way> names[]{
        {Back, "back"}, {Stay, "stay"}, {Forward, "forward"}, {Charge, "charge"}};
    return names;
}

Names<Verb> namesOf(Verb) {
    using enum Verb;
    static constexpr Named<Verb> names[]{{Move, "move"}, {Attack, "attack"}, {Shoot, "shoot"},
                                         {Hold, "hold"}, {Rally, "rally"},   {Withdraw, "withdraw"}};
    return names;
}

Names<Reason> namesOf(Reason) {
    using enum Reason;
    static constexpr Named<Reason> names[]{{TakeObjective, "take-objective"},
                                           {GuardObjective, "guard-objective"},
                                           {WeakSpot, "weak-spot"},
                                           {HelpFriends, "help-friends"},
                                           {InMelee, "in-melee"},
                                           {PrepareAssault, "prepare-assault"},
                                           {BestShot, "best-shot"},
                                           {FindRange, "find-range"},
                                           {GoodGround, "good-ground"},
                                           {Danger, "danger"},
                                           {NeedsSupport, "needs-support"},
                                           {Shaken, "shaken"},
                                           {Exhausted, "exhausted"},
                                           {Gamble, "gamble"},
                                           {StayTogether, "stay-together"},
                                           {Blunder, "blunder"},
                                           {OwnTable, "own-table"},
                                           {Plan, "plan"}};
    return names;
}

Names<StanceChange::Why> namesOf(StanceChange::Why) {
    using enum StanceChange::Why;
    static constexpr Named<StanceChange::Why> names[]{{Exhausted, "exhausted"},
                                                      {Losses, "losses"},
                                                      {MainStalled, "main-stalled"},
                                                      {MainSucceeded, "main-succeeded"},
                                                      {LinePressed, "line-pressed"},
                                                      {TimeShort, "time-short"},
                                                      {EnemyWeak, "enemy-weak"},
                                                      {ObjectiveLost, "objective-lost"},
                                                      {ObjectiveOpen, "objective-open"},
                                                      {ObjectiveWon, "objective-won"},
                                                      {FeintOver, "feint-over"},
                                                      {CounterAttack, "counter-attack"},
                                                      {Pressed, "pressed"},
                                                      {Clear, "clear"}};
    return names;
}

void fields(Fields& io, Order& order) {
    io.need("verb", order.verb);
    zoneField(io, "from", order.from);
    zoneField(io, "to", order.to);
    io.maybe("target", order.target);
    zoneField(io, "aim", order.aim);
    io.maybe("leg", order.leg, 0, {0, 99});
    io.maybe("why", order.why);
}

void fields(Fields& io, Reckoning& reckoning) {
    io.need("contact", reckoning.contact);
    io.maybe("contact_turn", reckoning.contactTurn);
    io.maybe("marches", reckoning.marches);
    io.maybe("enemy_activations", reckoning.enemyActivations, 0, counted);
    io.maybe("hit_in", reckoning.hitIn);
}

void fields(Fields& io, DicedStrength& diced) {
    io.need("unit", diced.unit);
    io.need("strength", diced.strength, {1, 2 * mostStrength});
}

void fields(Fields& io, Fighting& fighting) {
    constexpr Range perCent{0, 1000};
    io.need("troops", fighting.troops);
    io.need("range", fighting.range, {0, mostZonesAcross});
    io.need("fire", fighting.fire, perCent);
    io.need("melee", fighting.melee, perCent);
}

void fields(Fields& io, Wing& wing) {
    io.maybe("command", wing.command);
    io.need("units", wing.units);
    io.need("position", wing.position);
    io.maybe("stands_at", wing.standsAt);
    io.maybe("late", wing.late);
    if (io.reading() && !io.peek("contact").isEmpty())
        wing.reckoning.emplace();
    if (wing.reckoning)
        fields(io, *wing.reckoning);
    io.need("task", wing.intent.task);
    io.need("stance", wing.intent.stance);
    io.maybe("objective", wing.intent.objective);
    io.maybe("joins", wing.intent.joins);
}

void fields(Fields& io, Blind& marker) {
    io.need("position", marker.position);
    io.maybe("wing", marker.wing);
    io.maybe("seen", marker.seen);
    io.maybe("advances", marker.advances);
    zoneField(io, "zone", marker.zone);
}

void fields(Fields& io, StanceChange& change) {
    io.need("turn", change.turn);
    io.need("wing", change.wing);
    io.need("to", change.to);
    io.need("why", change.why);
}

void fields(Fields& io, DicedTemperament& diced) {
    io.need("command", diced.command);
    io.need("temperament", diced.temperament);
}

void fields(Fields& io, Intentions& intentions) {
    io.maybe("plan", intentions.plan);
    io.need("commander", intentions.commander);
    io.maybe("generals", intentions.generals);
    io.maybe("changes", intentions.changes);
    io.maybe("strengths", intentions.strengths);
}

void fields(Fields& io, Opponent& opponent) {
    io.need("side", opponent.side);
    io.maybe("commands", opponent.commands);
    io.maybe("role", opponent.role);
    io.maybe("blinds", opponent.blinds);
    io.maybe("secret_strengths", opponent.secretStrengths);
    io.maybe("deployed", opponent.deployed);
    io.maybe("wings", opponent.wings);
    io.maybe("markers", opponent.markers);
    io.need("mind", opponent.intentions);
}

void fields(Fields& io, Condition& when) {
    io.maybe("stance", when.stance);
    io.maybe("troops", when.troops);
    io.maybe("contact", when.contact);
    io.maybe("shaken", when.onlyShaken);
    io.maybe("reserve", when.onlyReserve);
}

void fields(Fields& io, OrderLine& line) {
    io.need("text", line.text);
    io.need("way", line.way);
    io.need("weight", line.weight, {1, 100});
}

void fields(Fields& io, OrderRow& row) {
    fields(io, row.when);
    io.need("lines", row.lines);
}

void fields(Fields& io, ActionFor& action) {
    io.need("action", action.name);
    io.need("way", action.way);
    fields(io, action.when);
}

void fields(Fields& io, PlanWeights& weights) {
    io.need("plan", weights.plan);
    for (const SideRole role : allRoles)
        io.maybe(savedName(role), weights.byRole[static_cast<int>(role)], 0, {0, 100});
}

void fields(Fields& io, OrderTables& tables) {
    constexpr int mostRows = 1000;
    io.maybe("id", tables.id);
    io.need("name", tables.name);
    io.need("plans", tables.plans);
    io.maybe("rows", tables.rows);
    io.maybe("rows_apply", tables.rowsApply, true);
    io.maybe("fighting", tables.fighting);
    io.maybe("actions", tables.actions);
    io.maybe("shaken_states", tables.shakenStates);
    const auto isLong = [](const auto& list) { return count(list) > mostRows; };
    if (isLong(tables.plans) || isLong(tables.rows) ||
        std::ranges::any_of(tables.rows, isLong, &OrderRow::lines))
        io.fail({}, Fields::tr("no list in it may be longer than %1").arg(mostRows));
}

void fields(Fields& io, Objective& objective) {
    io.need("name", objective.name);
    io.maybe("points", objective.points, 1, countRange);
    io.maybe("across", objective.across, 50, {0, 100});
    io.maybe("down", objective.down, 50, {0, 100});
    io.maybe("held_by", objective.heldBy);
}

void fields(Fields& io, Reinforcement& late) {
    io.need("percent", late.percent, {1, 100});
    io.need("on", late.arrival.on);
    io.maybe("number", late.arrival.number, 1, {1, 999});
    io.maybe("entries", late.entries);
    io.maybe("commands", late.commands);
    io.maybe("at", late.at);
}

void fields(Fields& io, Part& part) {
    io.need("name", part.name);
    io.maybe("secret", part.secret);
    io.maybe("role", part.role);
    io.maybe("units", part.units, Part{}.units, {1, mostUnits});
    io.maybe("army", part.army);
    io.maybe("reinforcements", part.reinforcements);
    io.maybe("wins_with", part.winsWith, {}, {1, 999});
}

void fields(Fields& io, Scenario& scenario) {
    io.maybe("id", scenario.id);
    io.need("title", scenario.title);
    io.maybe("briefing", scenario.briefing);
    io.maybe("picture", scenario.picture);
    io.maybe("rules", scenario.rules);
    for (const Edge edge : bothEdges)
        io.need(savedName(edge), scenario[edge]);
    io.maybe("objectives", scenario.objectives);
    io.maybe("last_turn", scenario.lastTurn, {}, {1, 999});
    io.maybe("last_turn_die", scenario.lastTurnDie, 0, {0, 20});
    io.maybe("exhaustion_loses", scenario.exhaustionLoses);
    io.maybe("battlefield", scenario.battlefield);
    io.maybe("moves", scenario.moves, {}, {1, 999});
    pictureFields(io, scenario.pictures);
}

void fields(Fields& io, LateGroup& group) {
    io.need("units", group.units);
    io.maybe("entries", group.entries);
    io.maybe("entered", group.entered);
    io.maybe("at", group.at);
}

/// Who holds each objective is not saved, since it is set only at the start, when the scenario says.
void fields(Fields& io, Mission& mission) {
    io.need("scenario", mission.scenario);
    io.need("near_side", mission.nearSide);
    io.maybe("last_turn", mission.lastTurn, {}, {1, 9999});
    io.maybe("parties", mission.lateGroups);
    mission.holders = firstHolders(mission);
}

} // namespace solo

Names<QuestionAnswered::Twist> namesOf(QuestionAnswered::Twist) {
    using enum QuestionAnswered::Twist;
    static constexpr Named<QuestionAnswered::Twist> names[]{{None, "none"}, {And, "and"}, {But, "but"}};
    return names;
}

void fields(Fields& io, OpponentChanged& event) {
    fields(io, event.opponent);
}

void fields(Fields& io, OpponentDismissed& event) {
    io.need("side", event.side);
}

void fields(Fields& io, OrderTablesChosen& event) {
    io.need("tables", event.tables);
    // Release 0.2 saved the blind opponent's built-in rows in each battle. They are kept, but no longer used.
    if (!io.reading() || !event.tables->fighting.empty())
        return;
    const auto period = std::ranges::find(builtInOrderTables(), event.tables->id, &solo::OrderTables::id);
    if (period == builtInOrderTables().end())
        return;
    solo::OrderTables tables = *event.tables;
    tables.fighting = period->fighting;
    tables.rowsApply = false;
    event.tables = std::move(tables);
}

void fields(Fields& io, UnitOrdered& event) {
    io.need("unit", event.unit);
    io.need("text", event.text);
    io.need("way", event.way);
    io.maybe("objective", event.objective);
    io.maybe("towards", event.towards);
    io.maybe("hidden", event.hidden);
    io.need("stance", event.stance);
    io.maybe("order", event.order);
}

void fields(Fields& io, OrderTurnedDown& event) {
    io.need("unit", event.unit);
    io.need("text", event.text);
    io.maybe("order", event.order);
}

void fields(Fields& io, QuestionAnswered& event) {
    io.maybe("text", event.text);
    io.need("chance", event.chance, {0, 100});
    io.need("yes", event.yes);
    io.maybe("twist", event.twist);
}

void fields(Fields& io, MissionSet& event) {
    fields(io, event.mission);
}

void fields(Fields& io, ObjectiveTaken& event) {
    io.need("objective", event.objective);
    io.need("name", event.name);
    io.maybe("side", event.side);
}

void fields(Fields& io, ArrivalRolled& event) {
    io.need("side", event.side);
    io.need("needs", event.needs);
    io.need("pips", event.pips);
}

void fields(Fields& io, EntryRolled& event) {
    io.need("side", event.side);
    io.need("party", event.group);
    io.need("entry", event.entry);
}

} // namespace galloper

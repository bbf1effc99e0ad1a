#include "core/files/schema.h"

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

Names<Troops> namesOf(Troops) {
    using enum Troops;
    static constexpr Named<Troops> names[]{{Foot, "foot"},         {Archers, "archers"}, {Horse, "horse"},
                                           {Guns, "guns"},         {Armour, "armour"},   {Ships, "ships"},
                                           {Aircraft, "aircraft"}, {Wagons, "wagons"},   {Other, "other"}};
    return names;
}

Names<Edge> namesOf(Edge) {
    using enum Edge;
    static constexpr Named<Edge> names[]{{Near, "near"}, {Far, "far"}};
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

void fields(Fields& io, Wing& wing) {
    io.maybe("command", wing.command);
    io.need("units", wing.units);
    io.need("position", wing.position);
    io.maybe("stands_at", wing.standsAt);
    io.maybe("late", wing.late);
    io.need("contact", wing.contact);
    io.maybe("contact_turn", wing.contactTurn);
    io.maybe("marches", wing.marches);
    io.maybe("enemy_activations", wing.enemyActivations, 0, counted);
    io.maybe("hit_in", wing.hitIn);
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
}

void fields(Fields& io, Opponent& opponent) {
    io.need("side", opponent.side);
    io.maybe("commands", opponent.commands);
    io.maybe("role", opponent.role);
    io.maybe("blinds", opponent.blinds);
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
    io.need("rows", tables.rows);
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
    pictureFields(io, scenario.pictures);
}

void fields(Fields& io, LateGroup& group) {
    io.need("units", group.units);
    io.maybe("entries", group.entries);
    io.maybe("entered", group.entered);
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
}

void fields(Fields& io, UnitOrdered& event) {
    io.need("unit", event.unit);
    io.need("text", event.text);
    io.need("way", event.way);
    io.maybe("objective", event.objective);
    io.maybe("towards", event.towards);
    io.maybe("hidden", event.hidden);
    io.need("stance", event.stance);
}

void fields(Fields& io, OrderTurnedDown& event) {
    io.need("unit", event.unit);
    io.need("text", event.text);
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

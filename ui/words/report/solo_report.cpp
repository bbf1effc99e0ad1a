#include "ui/words/play/solo.h"

namespace galloper {

namespace {

QString arrivalText(const Arrival& arrival) {
    switch (arrival.on) {
    case Arrival::On::Turn:
        return Words::tr("at the start of turn %1").arg(arrival.number);
    case Arrival::On::Joker:
        return Words::tr("on joker %1").arg(arrival.number);
    case Arrival::On::Roll:
        return Words::tr("on a roll of %1 or more, made as each turn ends").arg(arrival.number);
    case Arrival::On::ChanceCard:
        break;
    }
    return Words::tr("on a chance card, or when called");
}

QString reasonText(solo::StanceChange::Why why) {
    const std::array reasons{
        Words::tr("the army was exhausted"),       Words::tr("its losses were too heavy"),
        Words::tr("the main effort had stalled"),  Words::tr("the main effort was going well"),
        Words::tr("the line was hard pressed"),    Words::tr("the battle was wearing on"),
        Words::tr("the enemy was weakening"),      Words::tr("an objective had been lost"),
        Words::tr("an objective lay open"),        Words::tr("the objective was in hand"),
        Words::tr("the feint had had its time"),   Words::tr("the moment had come to counter-attack"),
        Words::tr("the enemy had closed with it"), Words::tr("it had gone far enough")};
    return reasons[static_cast<int>(why)];
}

QString temperamentsText(const Forces& forces, const solo::Opponent& opponent) {
    QStringList generals;
    QStringList text;
    if (opponent.commands.empty()) {
        const QString temperament =
            temperamentName(temperamentOf(*opponent.intentions, forces, opponent.side));
        if (const General* commander = generalAt(forces, opponent.side))
            generals << Words::tr("%1 (%2)").arg(named(commander->name), temperament);
        else
            text << Words::tr("Its commander was %1.").arg(temperament);
    }
    for (const CommandId command : commandsOf(forces, opponent.side))
        if (commands(opponent, forces, command) && (generalAt(forces, command) || !opponent.commands.empty()))
            generals << Words::tr("%1 (%2)").arg(
                leaderName(forces, command),
                temperamentName(temperamentOf(*opponent.intentions, forces, command)));
    if (!generals.isEmpty())
        text << Words::tr("In command: %1.").arg(listed(generals));
    return text.join(u' ');
}

} // namespace

QStringList sidesIn(const View& view) {
    return {teamName(*view.forces, view.mission->sideAt(Edge::Near)),
            teamName(*view.forces, view.mission->sideAt(Edge::Far))};
}

QStringList conditionsOf(const solo::Scenario& scenario, const QStringList& sides) {
    QStringList text;
    QStringList objectives;
    for (const solo::Objective& objective : scenario.objectives)
        objectives << Words::tr("%1 (%2)").arg(ruleText(objective.name), num(objective.points));
    if (!objectives.isEmpty())
        text << Words::tr("The objectives, with their points: %1. Each belongs to the last side to have "
                          "stood on it alone.")
                    .arg(listed(objectives));
    if (scenario.lastTurn)
        text << (scenario.lastTurnDie > 0
                     ? Words::tr("The battle lasts %n turn(s) and a D%1.", "", *scenario.lastTurn)
                           .arg(scenario.lastTurnDie)
                     : Words::tr("The battle lasts %n turn(s).", "", *scenario.lastTurn))
             << (objectives.isEmpty() ? Words::tr("The army in better shape then wins.")
                                      : Words::tr("The higher score then wins."));
    for (const Edge edge : bothEdges) {
        const QString& side = sides[static_cast<int>(edge)];
        if (const std::optional<int> points = scenario[edge].winsWith)
            text << labelled(side, Words::tr("victory comes at once with %n point(s).", "", *points));
        for (const solo::Reinforcement& late : scenario[edge].reinforcements)
            text << labelled(
                side,
                Words::tr("%1% of the units arrive %2.").arg(num(late.percent), arrivalText(late.arrival)));
    }
    if (scenario.exhaustionLoses)
        text << Words::tr("An army that is exhausted loses at once.");
    return text;
}

QString standingOnObjectives(const View& view) {
    const solo::Mission& mission = *view.mission;
    QStringList sides;
    for (const SideId side : contenders) {
        QStringList held;
        for (int place = 0; place < count(mission.holders); ++place)
            if (mission.holders[place] == side)
                held << ruleText(mission.scenario->objectives[place].name);
        const QString points = Words::tr("%n point(s)", "", scoreOf(mission, side));
        const QString score =
            Words::tr("%1 for %2", "a figure and a side").arg(points, teamName(*view.forces, side));
        sides << (held.isEmpty() ? score : Words::tr("%1 (%2)").arg(score, held.join(u", ")));
    }
    return mission.holders.empty() ? QString() : Words::tr("The objectives came to %1.").arg(listed(sides));
}

QStringList planAccount(const View& view, const solo::Opponent& opponent) {
    if (!opponent.intentions || !opponent.intentions->plan)
        return {};
    const Forces& forces = *view.forces;
    QStringList text{Words::tr("Galloper's plan for %1 was %2.")
                         .arg(sideName(forces, opponent.side), planName(*opponent.intentions->plan))};
    QStringList main;
    for (const solo::Wing& wing : opponent.wings)
        if (wing.intent.task == solo::Task::MainEffort)
            main << wingName(forces, wing);
    if (!main.isEmpty())
        text.back() += u' ' + Words::tr("The main effort: %1.").arg(listed(main));
    text.back() += u' ' + temperamentsText(forces, opponent);
    for (const solo::StanceChange& change : opponent.intentions->changes)
        // What was decided after the last card was never played.
        if (change.turn <= view.turn)
            text << labelled(wingName(forces, opponent.wings[change.wing]),
                             Words::tr("told to %1 in turn %2, since %3.")
                                 .arg(stanceName(change.to), num(change.turn), reasonText(change.why)));
    return text;
}

} // namespace galloper

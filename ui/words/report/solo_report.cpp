#include "ui/words/play/solo.h"

namespace galloper {

namespace {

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
    // By its units, since a command that is called "Left Wing" may have been sent to the right.
    std::vector<UnitId> main;
    for (const solo::Wing& wing : opponent.wings)
        if (wing.intent.task == solo::Task::MainEffort)
            main.insert(main.end(), wing.units.begin(), wing.units.end());
    if (!main.empty())
        text.back() += u' ' + Words::tr("The main effort fell to %1.").arg(unitsText(forces, main, 5));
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

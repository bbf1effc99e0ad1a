#include "core/match.h"
#include "ui/words/report/telling.h"

#include <ranges>

namespace galloper {
namespace {

/// More than this are summed by command.
constexpr int mostUnitsNamed = 3;

/// "3 from uVe and 1 from uDloko", the worst first.
template <class Id, class Name>
QString sharesText(const std::map<Id, int>& losses, Name name) {
    constexpr int mostShares = 4;
    if (losses.size() == 1)
        return Words::tr("all from %1").arg(name(losses.begin()->first));
    std::vector<std::pair<Id, int>> ranked(losses.begin(), losses.end());
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<Id, int>::second);
    QStringList shares;
    int rest = 0;
    for (const auto& [id, points] : ranked) {
        if (shares.size() < mostShares)
            shares << Words::tr("%1 from %2", "strength lost, and by whom").arg(num(points), name(id));
        else
            rest += points;
    }
    if (rest > 0)
        shares << Words::tr("%1 elsewhere", "strength lost").arg(rest);
    return listed(shares);
}

QStringList strengthSentences(const Telling& telling, const std::map<UnitId, int>& hit, SideId side,
                              int use) {
    const Forces& forces = telling.forces;
    const auto unitName = [&](UnitId unit) { return named(forces[unit].name); };
    std::map<CommandId, int> byCommand;
    int total = 0;
    for (const auto& [unit, points] : hit) {
        byCommand[forces[unit].command] += points;
        total += points;
    }
    const QString lost = telling
                             .oneOf({Words::tr("%1 lost %2"), Words::tr("The fighting cost %1 %2"),
                                     Words::tr("Losses for %1 came to %2")},
                                    use)
                             .arg(sideName(forces, side), pointsText(total));
    const bool byUnit = count(hit) <= mostUnitsNamed;
    if (hit.size() == 1 && total == 1)
        return {Words::tr("%1, from %2.", "a loss, and its unit").arg(lost, unitName(hit.begin()->first))};
    const QString shares =
        byUnit || commandsOf(forces, side).size() == 1
            ? sharesText(hit, unitName)
            : sharesText(byCommand, [&](CommandId command) { return commandName(forces, command); });
    const bool oneShare =
        hit.size() == 1 || (!byUnit && byCommand.size() == 1 && commandsOf(forces, side).size() > 1);
    QStringList sentences{(oneShare ? Words::tr("%1, %2") : Words::tr("%1: %2")).arg(lost, shares) + u'.'};
    const auto worst = std::ranges::max_element(hit, {}, &std::pair<const UnitId, int>::second);
    if (!byUnit && commandsOf(forces, side).size() > 1 &&
        std::ranges::count(hit | std::views::values, worst->second) == 1)
        sentences << telling
                         .oneOf({Words::tr("The worst of it fell on %1."),
                                 Words::tr("No unit suffered more than %1.")},
                                use)
                         .arg(unitName(worst->first));
    return sentences;
}

QString datedNames(const Telling& telling, const std::map<UnitId, int>& turnLost, bool withTurns) {
    constexpr int mostNamed = 5;
    std::vector<std::pair<UnitId, int>> inOrder(turnLost.begin(), turnLost.end());
    std::ranges::stable_sort(inOrder, {}, &std::pair<UnitId, int>::second);
    QStringList names;
    for (const auto& [unit, when] : inOrder) {
        const QString name = named(telling.forces[unit].name);
        names << (withTurns ? Words::tr("%1 (turn %2)").arg(name, num(when)) : name);
    }
    return someOf(names, mostNamed);
}

QString unitsLostSentence(const Telling& telling, const std::map<UnitId, int>& turnLost, SideId side,
                          int use) {
    const int turn = turnLost.begin()->second;
    const bool together =
        std::ranges::all_of(turnLost | std::views::values, [&](int own) { return own == turn; });
    const QString names = datedNames(telling, turnLost, !together);
    if (!together)
        return Words::tr("%1 lost the last of %2.").arg(sideName(telling.forces, side), names);
    return telling
        .oneOf(
            {Words::tr("In turn %1, %2 lost the last of %3."), Words::tr("Turn %1 cost %2 the last of %3.")},
            use)
        .arg(num(turn), sideName(telling.forces, side), names);
}

} // namespace

QStringList lossSentences(const Telling& telling, const StoryStage& stage, SideId side, int use) {
    const Forces& forces = telling.forces;
    std::map<UnitId, int> turnLost;
    for (const Incident& incident : stage.incidents)
        if (const auto* lost = std::get_if<Incident::UnitLost>(&incident.what);
            lost && sideOf(forces, lost->unit) == side)
            turnLost[lost->unit] = incident.spot.turn;
    std::map<UnitId, int> hit;
    QStringList recovered;
    for (const auto& [unit, points] : stage.course.unitLosses) {
        if (sideOf(forces, unit) == side && points > 0)
            hit[unit] = points;
        else if (sideOf(forces, unit) == side && points < 0)
            recovered << named(forces[unit].name);
    }
    QStringList sentences;
    // Where only whole units went, to count their strength would say it twice.
    if (!std::ranges::all_of(hit | std::views::keys, [&](UnitId unit) { return turnLost.contains(unit); }))
        sentences << strengthSentences(telling, hit, side, use);
    if (!turnLost.empty())
        sentences << (sentences.isEmpty()
                          ? unitsLostSentence(telling, turnLost, side, use)
                          : Words::tr("That was the end of %1.")
                                .arg(datedNames(telling, turnLost, stage.first != stage.last)));
    if (!recovered.isEmpty())
        sentences << Words::tr("%1 won back some strength.").arg(someOf(recovered, mostUnitsNamed));
    return sentences;
}

} // namespace galloper

#include "ui/words/report/telling.h"

#include "core/match.h"

namespace galloper {

QString Telling::oneOf(const QStringList& ways, int use) const {
    return ways[(static_cast<int>(account.seed % 60) + use) % count(ways)];
}

QString Telling::ofTheOthers(SideId team, const std::function<QString(SideId)>& figure) const {
    QStringList parts;
    for (const SideId other : story.teams)
        if (other != team)
            parts << (story.teams.size() == 2 ? figure(other)
                                              : Words::tr("%1 for %2", "a figure and a side")
                                                    .arg(figure(other), teamName(forces, other)));
    return listed(parts);
}

QString Telling::withSide(UnitId unit) const {
    const QString name = named(forces[unit].name);
    const QString side = sideName(forces, sideOf(forces, unit));
    return name.contains(side) ? name : Words::tr("%1 (%2)").arg(name, side);
}

QString activationsText(int activations) {
    return Words::tr("%n activation(s)", "", activations);
}

QString pointsText(int points) {
    return Words::tr("%n strength point(s)", "", points);
}

QString someOf(QStringList names, int most) {
    if (const int more = count(names) - most; more > 1) {
        names.resize(most);
        names << Words::tr("%n more", "", more);
    }
    return listed(names);
}

QString turnsName(int first, int last) {
    return first == last ? Words::tr("Turn %1").arg(first) : Words::tr("Turns %1–%2").arg(first).arg(last);
}

} // namespace galloper

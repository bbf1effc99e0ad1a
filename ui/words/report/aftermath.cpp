#include "ui/words/report/aftermath.h"

#include "core/match.h"
#include "ui/words/names.h"
#include "ui/words/report/summary.h"

#include <QDateTime>

namespace galloper {

QString verdictText(const Forces& forces, const Result& result) {
    return result.winner && forces.has(*result.winner)
               ? Words::tr("Victory to %1").arg(teamName(forces, *result.winner))
               : Words::tr("A draw");
}

QStringList casualtiesText(const Forces& forces, SideId side) {
    const Casualties casualties = casualtiesOf(forces, side);
    QStringList lines;
    if (casualties.strengthLost == 0)
        lines << Words::tr("No losses were recorded.");
    else
        lines << Words::tr("Strength lost: %1 of %2").arg(casualties.strengthLost).arg(casualties.strength);
    QStringList units;
    for (const UnitId unit : casualties.unitsLost)
        units << named(forces[unit].name);
    if (!units.isEmpty())
        lines << labelled(Words::tr("Units lost, %1 of %2").arg(units.size()).arg(casualties.units),
                          listed(units));
    for (const General& general : casualties.fallen)
        lines << labelled(named(general.name), fateName(general.fall->fate));
    return lines;
}

QString recoveryName(Recovery recovery) {
    const std::array names{Words::tr("None"),
                           Words::tr("A roll for each: %1+ on a D%2").arg(recoveryNeeds).arg(recoveryDie),
                           Words::tr("Half, rounded down"), Words::tr("All")};
    return names[static_cast<std::size_t>(recovery)];
}

Forces withService(const Account& account) {
    Forces forces = *account.view.forces;
    for (Side& side : account.view.result.ended ? std::span(forces.sides) : std::span<Side>()) {
        QStringList enemies;
        for (const SideId other : forces.sideIds())
            if (!areAllies(forces, other, side.id))
                enemies << unfenced(sideName(forces, other));
        Service service = serviceOf(forces, side.id, account.view.result.winner);
        service.battle = account.title;
        service.date = QDateTime::fromMSecsSinceEpoch(account.began.time_since_epoch().count())
                           .date()
                           .toString(Qt::ISODate)
                           .toStdString();
        service.enemy = listed(enemies).toStdString();
        side.record.push_back(std::move(service));
    }
    return atListedStrengths(std::move(forces), account.listedStrengths);
}

QList<QStringList> recordRows(const std::vector<Service>& record) {
    const std::array outcomes{Words::tr("Won"), Words::tr("Drawn"), Words::tr("Lost")};
    QList<QStringList> rows{{Words::tr("Battle"), Words::tr("Date"), Words::tr("Against"),
                             Words::tr("Result"), Words::tr("Strength lost"), Words::tr("Units lost"),
                             Words::tr("Generals lost")}};
    for (const Service& service : record) {
        QStringList generals;
        std::ranges::transform(service.generalsLost, std::back_inserter(generals), named);
        rows << QStringList{
            qs(service.battle),
            QLocale().toString(QDate::fromString(qs(service.date), Qt::ISODate), QLocale::ShortFormat),
            qs(service.enemy),
            outcomes[static_cast<std::size_t>(service.outcome)],
            num(service.strengthLost) + u'/' + num(service.strength),
            num(service.unitsLost),
            listed(generals)};
    }
    return rows;
}

QString recordText(const std::vector<Service>& record) {
    using enum Service::Outcome;
    const auto times = [&](Service::Outcome outcome) {
        return std::ranges::count(record, outcome, &Service::outcome);
    };
    return record.empty()
               ? QString()
               : Words::tr("Won %1, drawn %2, lost %3").arg(times(Won)).arg(times(Drawn)).arg(times(Lost));
}

} // namespace galloper

#include "core/match.h"
#include "ui/words/campaign/campaign.h"

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

constexpr int mostFightsTold = 6;

/// 0 for a fight that changed nothing but who stood in a county.
int importanceOf(const CampaignView& war, const Engagement& fought) {
    constexpr int foughtOnTheTable = 100;
    constexpr int townTaken = 10;
    constexpr int troopDestroyed = 2;
    constexpr int townHeld = 1;
    int importance = troopDestroyed * count(fought.destroyed);
    if (fought.fight.combat.strikes.empty())
        importance += foughtOnTheTable;
    if (war.atlas()[fought.fight.area].resource)
        importance += fought.fight.winner == fought.fight.combat.attacker ? townTaken : townHeld;
    return importance;
}

QString engagementText(const CampaignView& war, const Engagement& fought, int place, bool sameTurn) {
    const Combat& combat = fought.fight.combat;
    const std::array carried{Words::tr("In turn %1, %2 drove %3 out of %4."),
                             Words::tr("%4 fell to %2 in turn %1, and %3 had to fall back."),
                             Words::tr("In turn %1, %2 attacked %3 at %4, and won.")};
    const std::array held{Words::tr("In turn %1, %3 held %4 against %2."),
                          Words::tr("An attack by %2 on %4 was thrown back by %3 in turn %1."),
                          Words::tr("In turn %1, %2 attacked %3 at %4, and lost.")};
    const std::array carriedToo{Words::tr("That same turn, %1 drove %2 out of %3."),
                                Words::tr("%3 was lost by %2 to %1 in the same turn.")};
    const std::array heldToo{Words::tr("That same turn, %2 held %3 against %1."),
                             Words::tr("%1 failed against %2 at %3 in the same turn.")};
    const bool won = fought.fight.winner == combat.attacker;
    const QString pattern = sameTurn ? (won ? carriedToo : heldToo)[place % count(heldToo)]
                                     : (won ? carried : held)[place % count(held)].arg(fought.turn);
    QStringList text{pattern.arg(powerName(war, combat.attacker), powerName(war, combat.defender),
                                 areaName(war, fought.fight.area))};
    if (combat.strikes.empty())
        text << Words::tr("It was fought out on the table.");
    for (const Power power : war.powers()) {
        TroopIds lost = fought.destroyed;
        std::erase_if(lost, [&](TroopId id) { return war[id].power != power; });
        if (!lost.empty())
            text << Words::tr("%1 lost %2 there.").arg(powerName(war, power), troopsText(war, lost));
    }
    return text.join(u' ');
}

QStringList fightsText(const CampaignView& war, const DiaryPart& part) {
    std::vector<Engagement> fights;
    for (const DiaryTurn& turn : part.turns)
        std::ranges::copy(turn.engagements, std::back_inserter(fights));
    std::ranges::stable_sort(fights, std::greater(),
                             [&](const Engagement& one) { return importanceOf(war, one); });
    // One fight is told as quickly as it is counted.
    const int told = count(fights) <= mostFightsTold + 1 ? count(fights) : mostFightsTold;
    std::ranges::stable_sort(fights.begin(), fights.begin() + told, {}, &Engagement::turn);
    QStringList text;
    for (int place = 0; place < told; ++place)
        text << engagementText(war, fights[place], place,
                               place > 0 && fights[place - 1].turn == fights[place].turn);
    QStringList wins;
    for (const Power power : war.powers())
        if (const auto won = std::ranges::count(fights.begin() + told, fights.end(), power,
                                                [](const Engagement& one) { return one.fight.winner; }))
            wins << Words::tr("%1 won %2").arg(powerName(war, power), QString::number(won));
    if (!wins.isEmpty())
        text << Words::tr("Of %n lesser fight(s), %1.", "", count(fights) - told).arg(listed(wins));
    return text;
}

QStringList marchesText(const CampaignView& war, const DiaryPart& part) {
    QStringList text;
    ByPower<QStringList> entered;
    int rulings = 0;
    for (const DiaryTurn& turn : part.turns) {
        for (const Marched& landing : turn.landings)
            text << Words::tr("In turn %1, %2 made a first landing, at %3.")
                        .arg(num(turn.turn), powerName(war, war[landing.troops.front()].power),
                             areaName(war, landing.to));
        for (const Capture& capture : turn.captures)
            // In fog, a town that comes into sight may have been the enemy's for a long time.
            if (war.knowsAllOf(capture.by) &&
                std::ranges::none_of(turn.engagements,
                                     [&](const Engagement& one) { return one.fight.area == capture.town; }))
                entered[capture.by]
                    << Words::tr("%1 (turn %2)").arg(areaName(war, capture.town), num(turn.turn));
        for (const Power power : turn.concessions)
            text << Words::tr("In turn %1, %2 conceded and left the war.")
                        .arg(num(turn.turn), powerName(war, power));
        rulings += turn.rulings;
    }
    for (const Power power : war.powers())
        if (!entered[power].isEmpty())
            text << Words::tr("Without a fight, %1 took %2.")
                        .arg(powerName(war, power), listed(entered[power]));
    if (rulings > 0)
        text << Words::tr("The umpire stepped in %n time(s).", "", rulings);
    return text;
}

QString gistOf(const DiaryPart& part) {
    if (std::ranges::all_of(part.turns, [](const DiaryTurn& turn) { return turn.engagements.empty(); }))
        return Words::tr("The armies march");
    if (part.gainer)
        return Words::tr("Gains for %1").arg(allianceName(part.end, *part.gainer));
    if (const std::optional<Power> leader = leaderOf(part.end))
        return Words::tr("The lead is with %1").arg(allianceName(part.end, *leader));
    return Words::tr("Nobody gets ahead");
}

} // namespace

QStringList diaryOpening(const CampaignView& start) {
    QStringList sides;
    QStringList forces;
    for (const Power power : start.powers()) {
        if (start.teamOf(power) == power)
            sides << allianceName(start, power);
        std::vector<Troop> troops = start.troops;
        std::erase_if(troops, [&](const Troop& troop) {
            return troop.power != power || troop.fate == Troop::Fate::Removed;
        });
        if (!start.knowsAllOf(power) || troops.empty())
            continue;
        forces << (start[power].computer ? Words::tr("%1, played by the computer, had %2.")
                                         : Words::tr("%1 had %2."))
                      .arg(powerName(start, power), armsText(troops));
    }
    const int towns = count(start.atlas().resources());
    forces.prepend(Words::tr("The sides were %1 against %2, with %n resource town(s) at stake.", "", towns)
                       .arg(sides.front(), sides.mid(1).join(Words::tr(" against "))));
    return forces;
}

QString diaryHeading(const DiaryPart& part) {
    const int first = part.turns.front().turn;
    const int last = part.turns.back().turn;
    return labelled(first == last ? Words::tr("Turn %1").arg(first)
                                  : Words::tr("Turns %1 to %2").arg(first).arg(last),
                    gistOf(part));
}

QStringList diaryText(const CampaignView& war, const DiaryPart& part) {
    QStringList towns;
    for (const Power power : war.powers())
        if (war.knowsAllOf(power) && !part.end.go.conceded[power])
            towns << powerName(war, power) + u' ' + num(resourcesHeld(part.end, power));
    QStringList marches = marchesText(war, part);
    if (!towns.isEmpty())
        marches << Words::tr("Towns held after that: %1.").arg(listed(towns));
    return {fightsText(war, part).join(u' '), marches.join(u' ')};
}

QStringList diaryClose(const CampaignView& war, const std::vector<Engagement>& engagements) {
    QStringList text{standingText(war) + u'.'};
    const auto victories = [&](const Troop& troop) {
        return isStand(troop.arm)
                   ? static_cast<int>(std::ranges::count_if(engagements,
                                                            [&](const Engagement& fought) {
                                                                return fought.sideOf(troop.id) ==
                                                                       fought.fight.winner;
                                                            }))
                   : 0;
    };
    const auto best = std::ranges::max_element(war.troops, {}, victories);
    if (best != war.troops.end() && victories(*best) > 1)
        text << Words::tr("No regiment won more often than %1 (%2), with %n victory(s).", "",
                          victories(*best))
                    .arg(troopName(*best), powerName(war, best->power));
    return text;
}

} // namespace galloper

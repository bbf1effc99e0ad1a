#include "ui/words/report/narrative.h"

#include "core/match.h"
#include "ui/words/play/solo.h"
#include "ui/words/report/telling.h"

#include <ranges>
#include <set>

namespace galloper {
namespace {

/// "9 units (36 strength points) under Col. Pearson".
QString armyPhrase(const Telling& telling, SideId side) {
    const Forces& forces = telling.forces;
    const std::vector<UnitId> units = unitsOf(forces, side);
    const auto late =
        std::ranges::count_if(units, [&](UnitId unit) { return forces[unit].arrival.has_value(); });
    QStringList details;
    if (late > 0)
        details << Words::tr("%n still to arrive", "", static_cast<int>(late));
    if (usesStrength(forces))
        details << pointsText(strengthOf(forces, side));
    QString army = Words::tr("%n unit(s)", "", count(units));
    if (!details.isEmpty())
        army = Words::tr("%1 (%2)").arg(army, details.join(u"; "));
    const std::vector<Spell<General>> commanders = commandersOf(telling.account, side);
    return commanders.empty() || commanders.front().first > 1
               ? army
               : Words::tr("%1 under %2").arg(army, named(commanders.front().thing.name));
}

std::vector<Sentence> openingOf(const Telling& telling) {
    const Forces& forces = telling.forces;
    const QStringList ways{
        telling.oneOf({Words::tr("%1 took the field with %2."), Words::tr("%1 brought %2 to the battle.")},
                      0),
        telling.oneOf({Words::tr("Opposite stood %1, with %2."), Words::tr("%1 answered with %2."),
                       Words::tr("On the other side came %1, with %2.")},
                      0),
        Words::tr("Against them all stood %1, with %2."),
        Words::tr("The fourth army, also on its own, came from %1: %2.")};
    std::vector<Sentence> sentences;
    for (int place = 0; const SideId team : telling.story.teams) {
        for (const SideId side : sidesWith(forces, team)) {
            const QString text =
                side == team
                    ? ways[place].arg(sideName(forces, side), armyPhrase(telling, side))
                    : Words::tr("Beside %1 stood %2, with %3.")
                          .arg(sideName(forces, team), sideName(forces, side), armyPhrase(telling, side));
            sentences.push_back({text, "opening " + num(indexOf(side))});
        }
        ++place;
    }
    return sentences;
}

/// What the figures say for the winner, or against him.
QString victoryText(const Telling& telling, SideId winner, const QString& turns) {
    const Story& story = telling.story;
    const QString name = teamName(telling.forces, winner);
    const auto againstAll = [&](auto holds) {
        return std::ranges::all_of(story.teams, [&](SideId team) { return team == winner || holds(team); });
    };
    if (story.whole.hasLosses()) {
        const auto share = [&](SideId team) {
            return qRound(100 * shareLost(telling.forces, story.whole, team));
        };
        const auto shareText = [&](SideId team) { return Words::tr("%1%").arg(share(team)); };
        const QString way =
            againstAll([&](SideId team) { return share(team) < share(winner); })
                ? Words::tr("%1 won after %2, in spite of the heavier losses: %3 of the army against %4.")
                : Words::tr("%1 won after %2, for the loss of %3 of the army against %4.");
        return way.arg(name, turns, shareText(winner), telling.ofTheOthers(winner, shareText));
    }
    if (!story.activationsVary)
        return Words::tr("%1 won after %2.").arg(name, turns);
    const BySide<int>& had = story.whole.activations;
    return Words::tr("%1 won after %2. No losses were recorded, and in activations it was %3 against %4.")
        .arg(name, turns, num(had[winner]),
             telling.ofTheOthers(winner, [&](SideId team) { return num(had[team]); }));
}

std::vector<Sentence> verdictOf(const Telling& telling) {
    const View& view = telling.account.view;
    const QString turns = Words::tr("%n turn(s)", "after so many", view.turn);
    if (view.turn == 0)
        return {};
    if (const std::optional<SideId> winner = winningTeam(view))
        return {{victoryText(telling, *winner, turns), "verdict"}};
    return {{view.result.ended
                 ? Words::tr("After %1 the battle was drawn.").arg(turns)
                 : Words::tr("The battle stands in turn %1, with no result yet.").arg(view.turn),
             "verdict"}};
}

QString crisisText(const Telling& telling, const Crisis& crisis) {
    const QString team = teamName(telling.forces, crisis.side);
    const bool decided = winningTeam(telling.account.view).has_value();
    const auto lost = [&](SideId side) {
        return std::max(0, telling.story.turns[crisis.turn - 1].lost[side]);
    };
    if (crisis.kind == Crisis::Kind::Comeback)
        return Words::tr("The tide turned in turn %1. %2 began it the harder hit, but lost %3 in it against "
                         "%4, and never fell behind again.")
            .arg(num(crisis.turn), team, pointsText(lost(crisis.side)),
                 telling.ofTheOthers(crisis.side, [&](SideId other) { return num(lost(other)); }));
    if (crisis.kind == Crisis::Kind::WorstTurn)
        return (decided
                    ? Words::tr("The turning point was turn %1, the worst of the day for %2, with %3 lost.")
                    : Words::tr("The hardest turn was turn %1 for %2, with %3 lost."))
            .arg(num(crisis.turn), team, pointsText(lost(crisis.side)));
    if (crisis.turn == 1)
        return Words::tr("%1 led in activations at the end of the first turn, and of every turn after it.")
            .arg(team);
    return Words::tr("In turn %1, %2 took the lead in activations, and kept it.").arg(num(crisis.turn), team);
}

std::vector<Sentence> fatesOf(const Telling& telling) {
    const Forces& forces = telling.forces;
    QStringList fallen;
    bool othersServed = false;
    for (const General& general : forces.generals) {
        const std::optional<SideId> side = general.fall ? sideOf(forces, general.fall->post) : std::nullopt;
        othersServed = othersServed || (!general.fall && general.post != Post{});
        if (!general.fall)
            continue;
        const std::array fates{Words::tr("%1 was wounded"), Words::tr("%1 was killed"),
                               Words::tr("%1 was captured"), Words::tr("%1 fled")};
        fallen << fates[static_cast<std::size_t>(general.fall->fate)].arg(
            side ? Words::tr("%1 (%2)").arg(named(general.name), sideName(forces, *side))
                 : named(general.name));
    }
    // Where nobody kept the losses, nothing is known of the generals either.
    if (fallen.isEmpty())
        return othersServed && telling.story.whole.hasLosses()
                   ? std::vector<Sentence>{{Words::tr("No general fell."), "fates"}}
                   : std::vector<Sentence>{};
    return {{(othersServed ? Words::tr("Of the generals, %1; the rest came through.")
                           : Words::tr("Of the generals, %1."))
                 .arg(listed(fallen)),
             "fates"}};
}

std::vector<Sentence> mentionsOf(const Telling& telling) {
    const Story& story = telling.story;
    std::vector<Sentence> sentences;
    if (story.unitOfTheDay)
        sentences.push_back({Words::tr("The unit of the day was %1, in action %n time(s).", "",
                                       story.whole.acts.at(*story.unitOfTheDay))
                                 .arg(telling.withSide(*story.unitOfTheDay)),
                             "unit of the day"});
    QStringList idle;
    for (const UnitId unit : story.neverActed)
        idle << telling.withSide(unit);
    if (!idle.isEmpty())
        sentences.push_back({Words::tr("%1 never got a go.").arg(someOf(idle, 4)), "never acted"});
    return sentences;
}

std::vector<Sentence> luckSentences(const Telling& telling) {
    if (!telling.story.luck)
        return {};
    if (telling.story.luck->empty())
        return {{Words::tr("Luck was fairly even: no side did much better or worse for activations than "
                           "these rules usually allow."),
                 "fortune"}};
    const bool cards = std::ranges::all_of(telling.account.turns, [](const TurnLog& turn) {
        return std::ranges::all_of(
            turn.plays, [](const Play& play) { return (play.card || !play.spent.empty()) && !play.roll; });
    });
    std::vector<Sentence> sentences;
    for (const auto& [side, beyond] : *telling.story.luck) {
        const std::array kind{
            Words::tr("Luck was kind to %1, with about %2 more than these rules usually give."),
            Words::tr("The cards were kind to %1, with about %2 more than these rules usually give.")};
        const std::array hard{
            Words::tr("Luck was hard on %1, with about %2 fewer than these rules usually give."),
            Words::tr("The cards were hard on %1, with about %2 fewer than these rules usually give.")};
        sentences.push_back({(beyond > 0 ? kind : hard)[cards ? 1 : 0].arg(sideName(telling.forces, side),
                                                                           activationsText(std::abs(beyond))),
                             "fortune " + num(indexOf(side))});
    }
    return sentences;
}

std::vector<Narrative::Mark> marksOf(const Telling& telling) {
    using About = Narrative::Mark::About;
    constexpr int mostMarks = 6;
    // Each of a kind counts for less than the one before, so that a chart is not all lost units.
    std::multimap<double, const Incident*, std::greater<>> ranked;
    std::map<std::size_t, int> seen;
    std::set<std::pair<int, QString>> labels;
    for (const Incident& incident : telling.story.incidents)
        if (labels.emplace(incident.spot.turn, incidentLabel(telling, incident)).second)
            ranked.emplace(weightOf(incident) / (1 + (0.6 * seen[incident.what.index()]++)), &incident);
    std::vector<Incident> incidents;
    for (const Incident* incident : ranked | std::views::values | std::views::take(mostMarks))
        incidents.push_back(*incident);
    std::ranges::stable_sort(incidents, {}, &Incident::spot);
    std::vector<Narrative::Mark> marks;
    for (const Incident& incident : incidents) {
        const bool ofStrength =
            is<Incident::UnitLost>(incident.what) || is<Incident::Exhausted>(incident.what);
        marks.push_back(
            {incident.spot,
             ofStrength ? About::Strength : About::Activations,
             {labelled(turnsName(incident.spot.turn, incident.spot.turn), incidentLabel(telling, incident)) +
                  u'.',
              "mark " + num(incident.spot.turn) + u'.' + num(count(marks))}});
    }
    return marks;
}

} // namespace

Narrative narrativeOf(const Account& account) {
    Narrative narrative{storyOf(account)};
    const Telling telling{account, narrative.story, *account.view.forces};
    narrative.opening = openingOf(telling);
    if (const auto& onset = account.view.countdown.onset)
        narrative.countdown = {
            {Words::tr("The countdown gave the attack to %1.").arg(sideName(telling.forces, onset->attacker)),
             "onset"}};
    narrative.chapters = chaptersOf(telling);
    narrative.marks = marksOf(telling);
    narrative.verdict = verdictOf(telling);
    if (account.view.mission && account.view.turn > 0 && !account.view.mission->holders.empty())
        narrative.verdict.push_back({standingOnObjectives(account.view), "score"});
    if (narrative.story.crisis)
        narrative.crisis = {{crisisText(telling, *narrative.story.crisis), "crisis"}};
    narrative.fates = fatesOf(telling);
    narrative.mentions = mentionsOf(telling);
    narrative.luck = luckSentences(telling);
    return narrative;
}

} // namespace galloper

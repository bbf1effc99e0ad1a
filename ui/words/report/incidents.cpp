#include "core/match.h"
#include "ui/words/report/telling.h"
#include "ui/words/rules/statement.h"

namespace galloper {
namespace {

QString nameOfFallen(const Forces& forces, const Incident::Fell& fell) {
    return named(findGeneral(forces, fell.general)->name);
}

QString fallSentence(const Forces& forces, const Incident::Fell& fell, int turn) {
    const std::array fates{Words::tr("%1 was wounded in turn %2."), Words::tr("%1 was killed in turn %2."),
                           Words::tr("%1 was captured in turn %2."),
                           Words::tr("%1 fled the field in turn %2.")};
    QString who = nameOfFallen(forces, fell);
    if (const std::optional<SideId> side = sideOf(forces, fell.fall.post))
        who = (is<SideId>(fell.fall.post) ? Words::tr("%1, in command of %2,")
                                          : Words::tr("%1, a general of %2,"))
                  .arg(who, sideName(forces, *side));
    return fates[static_cast<std::size_t>(fell.fall.fate)].arg(who, num(turn)) +
           (fell.successor ? u' ' + Words::tr("%1 took over.").arg(named(fell.successor->name)) : QString());
}

QString newRulesSentence(const Account& account, Spot spot, const Incident::NewRules& change) {
    const int turn =
        spot.turn + (spot.plays > 0 && spot.plays >= count(account.turns[spot.turn].plays) ? 1 : 0);
    if (turn > account.view.turn)
        return {};
    if (change.before->name != change.after->name)
        return withOneStop(Words::tr("From turn %1 the game went on under other rules: %2.")
                               .arg(num(turn), ruleText(change.after->name)));
    return (Words::tr("The rules were changed for turn %1.").arg(turn) + u' ' +
            changeText(*change.before, *change.after))
        .trimmed();
}

QString headingOf(const Telling& telling, const Incident& incident) {
    const Forces& forces = telling.forces;
    return match(
        incident.what,
        [&](const Incident::Exhausted& spent) {
            return Words::tr("Exhaustion overtakes %1").arg(sideName(forces, spent.side));
        },
        [&](const Incident::Fell& fell) {
            const std::array fates{Words::tr("%1 is wounded"), Words::tr("The death of %1"),
                                   Words::tr("The capture of %1"), Words::tr("The flight of %1")};
            return fates[static_cast<std::size_t>(fell.fall.fate)].arg(nameOfFallen(forces, fell));
        },
        [&](const Incident::UnitLost& lost) {
            return Words::tr("The end of %1").arg(named(forces[lost.unit].name));
        },
        [&](const Incident::Blundered& blunder) {
            return Words::tr("A blunder by %1").arg(sideName(forces, forces[blunder.plan.command].side));
        },
        [](const Incident::ObjectiveWon& won) {
            return Words::tr("“%1” changes hands").arg(ruleText(won.name));
        },
        [&](const Incident::Arrived& arrival) {
            return Words::tr("Fresh troops for %1").arg(sideName(forces, sideOf(forces, arrival.unit)));
        },
        [&](const Incident::TookCommand& post) {
            return Words::tr("%1 takes command").arg(named(post.general.name));
        },
        [](const auto&) { return QString(); });
}

QStringList headingsByCourse(const Telling& telling, const StoryStage& stage) {
    const Story& story = telling.story;
    QStringList headings;
    if (stage.worstHit) {
        const QString team = teamName(telling.forces, *stage.worstHit);
        headings << Words::tr("Hard going for %1").arg(team) << Words::tr("More losses for %1").arg(team);
    } else if (std::ranges::count_if(story.teams, [&](SideId team) {
                   return shareLost(telling.forces, stage.course, team) > 0.05;
               }) > 1) {
        headings << Words::tr("Losses all round");
    }
    if (stage.busiest) {
        const QString team = teamName(telling.forces, *stage.busiest);
        headings << Words::tr("%1 to the fore").arg(team) << Words::tr("A good spell for %1").arg(team);
    }
    if (story.whole.hasLosses() && !stage.course.hasLosses())
        headings << Words::tr("A lull");
    if (stage.level)
        headings << Words::tr("Neck and neck");
    return headings;
}

} // namespace

QString incidentSentence(const Telling& telling, const Incident& incident, int use) {
    const Forces& forces = telling.forces;
    const QString turn = num(incident.spot.turn);
    return match(
        incident.what,
        [&](const Run& run) {
            return telling
                .oneOf({Words::tr("In turn %1 came the best run of the day for %2: %3 without reply."),
                        Words::tr("In turn %1, %2 strung together %3 without reply.")},
                       use)
                .arg(turn, teamName(forces, *run.side), activationsText(run.activations));
        },
        [&](const Incident::ObjectiveWon& won) {
            return telling
                .oneOf({Words::tr("In turn %1, %2 took the objective “%3”."),
                        Words::tr("“%3” passed to %2 in turn %1.")},
                       use)
                .arg(turn, teamName(forces, won.side), ruleText(won.name));
        },
        [&](const Incident::Fell& fell) { return fallSentence(forces, fell, incident.spot.turn); },
        [&](const Incident::TookCommand& post) {
            return Words::tr("In turn %1, %2 took command of %3.")
                .arg(turn, named(post.general.name), postName(forces, post.general.post));
        },
        [&](const Incident::Exhausted& spent) {
            return telling
                .oneOf({Words::tr("In turn %1, %2 reached the point of exhaustion."),
                        Words::tr("By turn %1 the losses had left %2 exhausted.")},
                       use)
                .arg(turn, sideName(forces, spent.side));
        },
        [&](const Incident::Blundered& blunder) {
            const std::array ways{Words::tr("In turn %1 a blunder sent %2 into the attack."),
                                  Words::tr("In turn %1 a blunder sent %2 back."),
                                  Words::tr("In turn %1 a blunder kept %2 standing.")};
            return ways[static_cast<std::size_t>(blunder.plan.blunder)].arg(
                turn, postName(forces, blunder.plan.command));
        },
        [&](const Incident::LimitReached& limit) {
            return Words::tr("In turn %1 the counter “%2” reached its limit.")
                .arg(turn, meterName(*limit.rules, forces, limit.meter));
        },
        [&](const Incident::NewRules& change) {
            return newRulesSentence(telling.account, incident.spot, change);
        },
        [](const auto&) { return QString(); });
}

QString incidentLabel(const Telling& telling, const Incident& incident) {
    const Forces& forces = telling.forces;
    return match(
        incident.what,
        [&](const Run& run) {
            return Words::tr("A run of %1 for %2")
                .arg(activationsText(run.activations), teamName(forces, *run.side));
        },
        [&](const Incident::UnitLost& lost) {
            return Words::tr("The end of %1").arg(telling.withSide(lost.unit));
        },
        [&](const Incident::Chanced& chance) {
            return Words::tr("Chance brings “%1”").arg(ruleText(chance.title));
        },
        [&](const Incident::LimitReached& limit) {
            return Words::tr("The counter “%1” reaches its limit")
                .arg(meterName(*limit.rules, forces, limit.meter));
        },
        [](const Incident::NewRules&) { return Words::tr("The rules change"); },
        [&](const auto&) { return headingOf(telling, incident); });
}

QStringList headingsFor(const Telling& telling, const StoryStage& stage) {
    const Story& story = telling.story;
    if (story.stages.size() == 1)
        return {Words::tr("The battle")};
    std::vector<Incident> incidents = stage.incidents;
    std::ranges::stable_sort(incidents, std::greater{}, weightOf);
    QStringList headings;
    if (story.crisis && story.crisis->turn == stage.first && story.crisis->kind == Crisis::Kind::Comeback)
        headings << Words::tr("The tide turns");
    // Only the first unit to be lost is worth a heading.
    const auto firstLost = std::ranges::find_if(
        story.incidents, [](const Incident& incident) { return is<Incident::UnitLost>(incident.what); });
    for (const Incident& incident : incidents)
        if (!is<Incident::UnitLost>(incident.what) || firstLost->spot.turn >= stage.first)
            headings << headingOf(telling, incident);
    if (stage.first == 1)
        headings << Words::tr("Opening moves");
    headings << headingsByCourse(telling, stage);
    if (stage.last == telling.account.view.turn && telling.account.view.result.ended)
        headings << Words::tr("To the finish");
    headings << Words::tr("The fight goes on");
    headings.removeAll(QString());
    return headings;
}

} // namespace galloper

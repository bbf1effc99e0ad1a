#include "core/match.h"
#include "ui/words/report/telling.h"

namespace galloper {
namespace {

/// Puts one stage into a paragraph: the pace, who acted, what turned up, and what it cost.
class ChapterWriter {
public:
    ChapterWriter(const Telling& telling, int place)
        : telling_(telling), forces_(telling.forces), story_(telling.story), stage_(story_.stages[place]),
          place_(place) {}

    std::vector<Sentence> write() {
        say("pace", story_.activationsVary ? pace() : firstGoes());
        sayEach([](const Incident& incident) { return is<Run>(incident.what); });
        for (const SideId side : forces_.sideIds())
            say("acts " + num(indexOf(side)), actors(side));
        for (const SideId side : forces_.sideIds())
            say("arrivals " + num(indexOf(side)), arrivals(side));
        say("chance", chances());
        sayEach([](const Incident& incident) { return !is<Run>(incident.what) && !isGrave(incident); });
        say("quiet", quiet());
        std::vector<SideId> sides(forces_.sideIds().begin(), forces_.sideIds().end());
        std::ranges::stable_sort(sides, {},
                                 [&](SideId side) { return stage_.course.lost[teamOf(forces_, side)]; });
        for (int use = place_; const SideId side : sides)
            for (int part = 0; const QString& text : lossSentences(telling_, stage_, side, use++))
                say("losses " + num(indexOf(side)) + u'.' + num(part++), text);
        sayEach(isGrave);
        if (sentences_.empty())
            say("quiet", Words::tr("The sides took their goes in order, and nothing more was recorded."));
        return sentences_;
    }

private:
    static bool isGrave(const Incident& incident) {
        return is<Incident::Fell>(incident.what) || is<Incident::Exhausted>(incident.what) ||
               is<Incident::TookCommand>(incident.what);
    }

    void say(const QString& key, const QString& text) {
        if (!text.isEmpty())
            sentences_.push_back({text, "stage " + num(stage_.first) + u' ' + key});
    }

    void sayEach(bool (*wanted)(const Incident&)) {
        std::map<Spot, int> atOneSpot;
        for (int use = place_; const Incident& incident : stage_.incidents) {
            const int nth = ++atOneSpot[incident.spot];
            if (const QString text =
                    wanted(incident) ? incidentSentence(telling_, incident, use++) : QString();
                !text.isEmpty())
                sentences_.push_back(
                    {text,
                     QString("incident %1.%2.%3").arg(incident.spot.turn).arg(incident.spot.plays).arg(nth)});
        }
    }

    QString pace() const {
        const auto had = [&](SideId team) { return num(stage_.course.activations[team]); };
        if (!stage_.busiest) {
            QStringList figures;
            for (const SideId team : story_.teams)
                figures
                    << Words::tr("%1 for %2", "a figure and a side").arg(had(team), teamName(forces_, team));
            return (stage_.level
                        ? telling_.oneOf({Words::tr("There was little to choose in activations: %1."),
                                          Words::tr("The sides kept pace in activations, with %1."),
                                          Words::tr("Activations were evenly shared: %1.")},
                                         place_)
                        : Words::tr("Activations came to %1."))
                .arg(listed(figures));
        }
        QString way = telling_.oneOf({Words::tr("%1 set the pace, with %2 against %3."),
                                      Words::tr("%1 made the running, with %2 against %3."),
                                      Words::tr("%1 got more done, with %2 against %3.")},
                                     place_);
        if (stage_.worstHit == stage_.busiest)
            way = telling_.oneOf({Words::tr("%1 had %2 against %3, but came off worse."),
                                  Words::tr("It did %1 little good to have %2 against %3.")},
                                 place_);
        else if (stage_.busiestInEveryTurn && stage_.last > stage_.first + 1 && place_ % 2 == 0)
            way = Words::tr("%1 had the better of every turn, with %2 in all against %3.");
        return way.arg(teamName(forces_, *stage_.busiest),
                       activationsText(stage_.course.activations[*stage_.busiest]),
                       telling_.ofTheOthers(*stage_.busiest, had));
    }

    /// Where every unit acts in every turn, what chance decides is who goes first.
    QString firstGoes() const {
        const int turns = stage_.last - stage_.first + 1;
        const SideId team =
            std::ranges::max(story_.teams, {}, [&](SideId one) { return stage_.course.firstGoes[one]; });
        const int times = stage_.course.firstGoes[team];
        if (times * 2 <= turns || (place_ > 0 && story_.whole.firstGoes[team] == count(story_.turns)))
            return {};
        if (times == turns)
            return (turns == 1 ? Words::tr("%1 had the first go.")
                               : Words::tr("%1 had the first go in every turn."))
                .arg(teamName(forces_, team));
        return Words::tr("%1 had the first go in %2 turns out of %3.")
            .arg(teamName(forces_, team), num(times), num(turns));
    }

    struct Actors {
        QStringList all;
        QStringList busiest;
    };
    Actors actorsIn(const StoryStage& stage, SideId side) const {
        Actors found;
        int most = 0;
        for (const auto& [unit, times] : stage.course.acts) {
            if (sideOf(forces_, unit) != side)
                continue;
            if (times > most)
                found.busiest.clear();
            most = std::max(most, times);
            found.all << named(forces_[unit].name);
            if (times == most)
                found.busiest << found.all.back();
        }
        return found;
    }

    QString actors(SideId side) const {
        constexpr int mostNamed = 3;
        const auto [all, busiest] = actorsIn(stage_, side);
        const QString name = sideName(forces_, side);
        const int use = place_ + indexOf(side);
        if (all.isEmpty() || (place_ > 0 && actorsIn(story_.stages[place_ - 1], side).busiest == busiest))
            return {};
        if (all.size() <= mostNamed)
            return telling_
                .oneOf({Words::tr("%1 brought %2 into action."), Words::tr("%1 called on %2.")}, use)
                .arg(name, listed(all));
        if (busiest.size() <= mostNamed)
            return telling_
                .oneOf({Words::tr("%1 called most often on %2."), Words::tr("%1 leaned hardest on %2."),
                        Words::tr("%1 made most use of %2.")},
                       use)
                .arg(name, listed(busiest));
        return place_ > 0 ? QString()
                          : Words::tr("%1 brought %2 into action, among others.")
                                .arg(name, listed(busiest.first(mostNamed)));
    }

    QString arrivals(SideId side) const {
        std::map<int, QStringList> byTurn;
        for (const Incident& incident : stage_.incidents)
            if (const auto* arrival = std::get_if<Incident::Arrived>(&incident.what);
                arrival && sideOf(forces_, arrival->unit) == side)
                byTurn[incident.spot.turn] << named(forces_[arrival->unit].name);
        QStringList parts;
        for (const auto& [turn, names] : byTurn)
            parts << Words::tr("%1 in turn %2").arg(someOf(names, 4), num(turn));
        return parts.isEmpty()
                   ? QString()
                   : Words::tr("Fresh troops reached %1: %2.").arg(sideName(forces_, side), listed(parts));
    }

    QString chances() const {
        QStringList parts;
        for (const Incident& incident : stage_.incidents) {
            if (const auto* chance = std::get_if<Incident::Chanced>(&incident.what)) {
                const QString title = Words::tr("“%1”").arg(ruleText(chance->title));
                parts << Words::tr("%1 in turn %2")
                             .arg(chance->side ? Words::tr("%1 for %2", "a figure and a side")
                                                     .arg(title, sideName(forces_, *chance->side))
                                               : title,
                                  num(incident.spot.turn));
            }
        }
        return parts.isEmpty()
                   ? QString()
                   : telling_
                         .oneOf({Words::tr("Chance brought %1."), Words::tr("The chance deck turned up %1.")},
                                place_)
                         .arg(someOf(parts, 3));
    }

    QString quiet() const {
        const int last = stage_.first + stage_.quietTurns - 1;
        if (!story_.whole.hasLosses() || stage_.quietTurns == 0)
            return {};
        if (last == stage_.last)
            return telling_.oneOf(
                {Words::tr("All this passed without loss."), Words::tr("No side lost any strength.")},
                place_);
        return stage_.quietTurns > 1
                   ? Words::tr("The first %n of these turns passed without loss.", "", stage_.quietTurns)
                   : QString();
    }

    const Telling& telling_;
    const Forces& forces_;
    const Story& story_;
    const StoryStage& stage_;
    int place_;
    std::vector<Sentence> sentences_;
};

} // namespace

std::vector<Narrative::Chapter> chaptersOf(const Telling& telling) {
    std::vector<Narrative::Chapter> chapters;
    QStringList used;
    for (const StoryStage& stage : telling.story.stages) {
        const QStringList headings = headingsFor(telling, stage);
        const auto fresh =
            std::ranges::find_if(headings, [&](const QString& heading) { return !used.contains(heading); });
        used << (fresh == headings.end() ? headings.back() : *fresh);
        chapters.push_back({{used.back(), "stage " + num(stage.first) + " heading"},
                            stage.first,
                            stage.last,
                            ChapterWriter(telling, count(chapters)).write()});
    }
    return chapters;
}

} // namespace galloper

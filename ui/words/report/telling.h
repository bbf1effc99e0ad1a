#pragma once

#include "ui/words/names.h"
#include "ui/words/report/narrative.h"

namespace galloper {

// What the parts of a narrative share.

struct Telling {
    const Account& account;
    const Story& story;
    const Forces& forces;

    /// One of some ways to say a thing. The seed picks the first, and each further use takes the next.
    QString oneOf(const QStringList& ways, int use) const;
    /// The figures of all the teams but one: "12", or with more, "12 for Zulus and 9 for Boers".
    QString ofTheOthers(SideId team, const std::function<QString(SideId)>& figure) const;
    /// "uVe (Zulus)".
    QString withSide(UnitId unit) const;
};

QString activationsText(int activations);
QString pointsText(int points);
/// The first few, and how many more there are.
QString someOf(QStringList names, int most);

std::vector<Narrative::Chapter> chaptersOf(const Telling& telling);
/// A stage's losses of strength and of units, for one side.
QStringList lossSentences(const Telling& telling, const StoryStage& stage, SideId side, int use);
/// Empty for the kinds that are told together: chance cards, arrivals and lost units.
QString incidentSentence(const Telling& telling, const Incident& incident, int use);
/// A few words, for a chart's key.
QString incidentLabel(const Telling& telling, const Incident& incident);
/// Headings that would suit a stage, the best first.
QStringList headingsFor(const Telling& telling, const StoryStage& stage);

} // namespace galloper

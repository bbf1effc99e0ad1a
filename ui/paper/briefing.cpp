#include "ui/paper/briefing.h"

#include "ui/art/table_sketch.h"
#include "ui/words/play/solo.h"

namespace galloper {

QStringList briefingText(const View& view) {
    const solo::Scenario& scenario = *view.mission->scenario;
    QStringList parts;
    for (const Edge edge : bothEdges)
        parts << labelled(ruleText(scenario[edge].name), sidesIn(view)[static_cast<int>(edge)]) + u'.';
    QStringList text{ruleText(scenario.briefing), parts.join(u' '),
                     conditionsOf(scenario, sidesIn(view)).join(u' ')};
    if (scenario.lastTurnDie > 0 && view.mission->lastTurn)
        text.back() += u' ' + Words::tr("The die makes turn %1 the last.").arg(*view.mission->lastTurn);
    text.removeAll(QString());
    return text;
}

Document::Picture briefingPicture(const View& view, qreal tallest) {
    return {sketchSize(*view.mission->scenario, {Document::width, tallest}),
            [scenario = view.mission->scenario, sides = sidesIn(view)](QPainter& painter, const QRectF& box) {
                drawScenario(painter, box, *scenario, sides);
            },
            ruleText(view.mission->scenario->title)};
}

Document briefingSheets(const View& room, const std::vector<View>& seats) {
    Document document{ruleText(room.mission->scenario->title)};
    document.heading(document.title, 1);
    document.blocks.emplace_back(briefingPicture(room, 440));
    for (const QString& paragraph : briefingText(room))
        document.say(paragraph);
    for (const View& seat : seats) {
        const std::optional<Edge> edge =
            seat.seat.side ? seat.mission->edgeOf(*seat.forces, *seat.seat.side) : std::nullopt;
        if (!edge)
            continue;
        const solo::Part& part = (*seat.mission->scenario)[*edge];
        document.heading(Words::tr("Only for %1").arg(teamName(*seat.forces, *seat.seat.side)), 1, true);
        document.say(dotted({document.title, ruleText(part.name)}), Document::Paragraph::Style::Aside);
        document.say(ruleText(part.secret), Document::Paragraph::Style::Lead);
        Document::Table units{
            {{Words::tr("Unit"), Words::tr("Arrives")}}, Document::Table::Style::Text, {60, 40}};
        for (const UnitId id : unitsOf(*seat.forces, *seat.seat.side)) {
            const Unit& unit = (*seat.forces)[id];
            units.rows << QStringList{named(unit.name),
                                      unit.arrival ? arrivalName(*unit.arrival) : Words::tr("At the start")};
        }
        document.blocks.emplace_back(std::move(units));
        document.blocks.emplace_back(briefingPicture(room, 260));
    }
    return document;
}

} // namespace galloper

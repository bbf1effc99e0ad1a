#include "ui/paper/handouts.h"

#include "core/activation/deck.h"
#include "core/activation/problems.h"
#include "core/match.h"
#include "ui/art/card_row_art.h"
#include "ui/art/odds_chart.h"
#include "ui/words/play/friction.h"
#include "ui/words/play/objections.h"
#include "ui/words/report/summary.h"
#include "ui/words/rules/statement.h"

namespace galloper {

namespace {

using Table = Document::Table;
using Style = Document::Paragraph::Style;

Document aboutRules(const RuleSet& rules, const Forces& forces) {
    constexpr int inARow = 9;
    Document document{ruleText(rules.name)};
    document.heading(document.title, 1);
    document.say(ruleText(rules.designer), Style::Aside);
    const std::vector<CountedFace> faces = pictureOf(rules, forces, buildPiles(rules, forces));
    for (int first = 0; first < count(faces); first += inARow) {
        const std::vector<CountedFace> row(faces.begin() + first,
                                           faces.begin() + std::min(first + inARow, count(faces)));
        document.blocks.emplace_back(Document::Picture{{Document::width, 56},
                                                       [row](QPainter& painter, const QRectF& box) {
                                                           drawCardRow(painter, box.adjusted(2, 1, 0, -1),
                                                                       row, Qt::black);
                                                       },
                                                       Words::tr("The cards")});
    }
    for (const QString& paragraph : statementOf(rules))
        document.say(paragraph);
    Table texts{{{Words::tr("Card"), Words::tr("What it does")}}, Table::Style::Text, {26, 74}};
    for (const CardRule& card : rules.cards)
        if (const QStringList row{ruleText(card.title), ruleText(card.text)};
            !card.text.empty() && !texts.rows.contains(row))
            texts.rows << row;
    for (const ChanceEvent& event : rules.chance ? rules.chance->events : std::vector<ChanceEvent>{})
        texts.rows << QStringList{ruleText(event.title), ruleText(event.text)};
    for (const Blunder blunder : std::span(allBlunders).first(rules.blunders ? allBlunders.size() : 0))
        texts.rows << QStringList{Words::tr("Blunder: %1").arg(blunderName(blunder)), blunderEffect(blunder)};
    if (texts.rows.size() > 1)
        document.blocks.emplace_back(texts);
    return document;
}

QString boxesFor(const Unit& unit) {
    constexpr int mostBoxes = 60;
    if (strengthOf(unit) > mostBoxes)
        return strengthText(unit);
    return QString("☐ ").repeated(strengthLeft(unit)) +
           QString("☒ ").repeated(strengthOf(unit) - strengthLeft(unit));
}

} // namespace

Document rulesReference(const RuleSet& rules, const Forces& forces) {
    Document document = aboutRules(rules, forces);
    document.fit = Document::Fit::OnePageIfLegible;
    if (!rules.countdown)
        return document;
    Table table{{{Words::tr("Ferocity"), Words::tr("Difference"), Words::tr("Depletion dice")}}};
    for (const Ferocity& band : rules.countdown->ferocity)
        table.rows << QStringList{ruleText(band.name),
                                  num(band.from) + (band.to ? u'–' + num(*band.to) : "+"), num(band.dice)};
    document.heading(sectionName(Section::Countdown), 3);
    document.blocks.emplace_back(table);
    return document;
}

Document deckWriteUp(const RuleSet& rules, const Forces& forces, std::vector<Tested> compared) {
    Document document = aboutRules(rules, forces);
    if (const std::vector<Problem> problems = problemsOf(rules, forces); !problems.empty()) {
        document.say(problemText(rules, problems.front()), Style::Lead);
        return document;
    }
    if (const QStringList lines = packingList(rules, forces); !lines.isEmpty()) {
        document.heading(Words::tr("Making the deck"));
        document.say(lines.join(u'\n'));
    }
    if (compared.empty())
        compared.push_back({document.title, rules, forces, oddsOf({rules, forces}, Depth::AllButBiggestRun)});
    document.heading(Words::tr("How it behaves"));
    QList<QStringList> rows = comparisonOf(compared);
    rows.removeIf([](const QStringList& row) { return row.contains("…"); });
    document.blocks.emplace_back(Table{rows});
    for (const Tested& one : compared)
        document.say(Words::tr("%1: %2").arg(one.name, methodText(one.odds)), Style::Aside);
    const Chart chart = chartOf(compared, alternates(rules) ? Figure::Lead : Figure::LongestRun, false);
    document.blocks.emplace_back(Document::Picture{
        {Document::width, 250},
        [chart](QPainter& painter, const QRectF& box) { drawChart(painter, box, chart, Ground::Paper); },
        chart.title});
    document.heading(Words::tr("Sample turns"));
    document.blocks.emplace_back(Table{sampleTurns(rules, forces, 8, 2), Table::Style::Text, {26, 74}});
    return document;
}

Document rosterSheets(const Account& account) {
    const View& view = account.view;
    const Forces& forces = *view.forces;
    Document document{qs(account.title)};
    for (const SideId side : forces.sideIds()) {
        const std::optional<int> point = exhaustedAt(view, side);
        document.heading(sideTitle(forces, side), 1, side != SideId::Red);
        document.say(dotted({commanderName(forces, side), gradeLine(*view.rules, starsOf(forces, side)),
                             Words::tr("strength %1").arg(strengthOf(forces, side)),
                             point ? Words::tr("exhausted at %1").arg(*point) : QString()}));
        for (const CommandId command : commandsOf(forces, side)) {
            const General* general = generalAt(forces, command);
            Table table{{{Words::tr("Unit"), Words::tr("Type"), Words::tr("Strength"), Words::tr("Notes")}},
                        Table::Style::Roomy,
                        {30, 13, 27, 30}};
            for (const UnitId unit : unitsOf(forces, command))
                table.rows << QStringList{qs(forces[unit].name), typeName(forces[unit].type),
                                          boxesFor(forces[unit]), unitDetails(forces[unit])};
            document.heading(dotted({sideName(forces, side), commandName(forces, command),
                                     general ? generalLine(*general) : QString()}),
                             3);
            table.name = dotted({sideTitle(forces, side), commandName(forces, command)});
            document.blocks.emplace_back(table);
        }
    }
    return document;
}

} // namespace galloper

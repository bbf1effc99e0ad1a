#include "ui/paper/series_report.h"

#include "core/match.h"
#include "ui/paper/battle_figures.h"
#include "ui/paper/battle_report.h"
#include "ui/paper/battle_tables.h"
#include "ui/paper/markup.h"
#include "ui/paper/wordings.h"
#include "ui/words/report/aftermath.h"
#include "ui/words/report/summary.h"

namespace galloper {
namespace {

QString scoreText(const std::vector<Account>& battles) {
    const Forces& forces = *battles.back().view.forces;
    QStringList parts;
    for (const SideId side : forces.sideIds())
        if (teamOf(forces, side) == side)
            parts << Words::tr("%1 for %2", "a figure and a side")
                         .arg(num(static_cast<int>(std::ranges::count_if(
                                  battles,
                                  [&](const Account& battle) { return winningTeam(battle.view) == side; }))),
                              teamName(forces, side));
    const auto drawn = std::ranges::count_if(
        battles, [](const Account& battle) { return battle.view.result.ended && !winningTeam(battle.view); });
    return Words::tr("Victories: %1.").arg(listed(parts)) +
           (drawn > 0 ? u' ' + Words::tr("Drawn: %1.").arg(drawn) : QString());
}

Document::Table battlesTable(const std::vector<Account>& battles) {
    Document::Table table{{{Words::tr("Battle"), Words::tr("Date"), Words::tr("Result")}},
                          Document::Table::Style::Text};
    for (const Account& battle : battles)
        table.rows << QStringList{num(count(table.rows)) + ". " + qs(battle.title), dateText(battle.began),
                                  battle.view.result.ended
                                      ? verdictText(*battle.view.forces, battle.view.result)
                                      : progressText(battle.view)};
    return table;
}

/// Two points to a battle: as it began, and as it ended.
Chart wearAndTear(const std::vector<Account>& battles) {
    Chart chart{Words::tr("Strength before and after each battle"),
                Words::tr("Battle"),
                {},
                Chart::Shape::Lines,
                false};
    const Forces& last = *battles.back().view.forces;
    for (const SideId side : last.sideIds()) {
        Chart::Series series{sideName(last, side), {}, lookOf(last, side).ink};
        for (int place = 0; place < count(battles); ++place) {
            const Forces& forces = *battles[place].view.forces;
            const double before = forces.has(side) ? strengthOf(forces, side) : 0;
            const double after = forces.has(side) ? strengthLeft(forces, side) : 0;
            series.points.insert({{2 * place, before}, {(2 * place) + 1, after}});
            chart.names[2 * place] = chart.names[(2 * place) + 1] = num(place + 1);
        }

        chart.series.push_back(std::move(series));
    }
    return chart;
}

void addBattle(Document& document, const Account& battle) {
    const Narrative narrative = narrativeOf(battle);
    const auto words = [&](const std::vector<Sentence>& sentences) {
        return plainText({reworded(sentences, battle.annotations)});
    };
    document.blocks.emplace_back(Document::Heading{{qs(battle.title)}, 2, datelineOf(battle)});
    document.say(words({{resultText(battle.view), "result"}}), Document::Paragraph::Style::Lead);
    document.say(QStringList{words(narrative.opening), words(narrative.verdict), words(narrative.crisis),
                             words(narrative.fates), words(narrative.mentions)}
                     .join(u' ')
                     .simplified());
    if (narrative.story.whole.hasLosses())
        document.blocks.emplace_back(lossesTable(*battle.view.forces, LossesBy::Side));
    if (std::optional<Document::Picture> photo = leadPhoto(battle)) {
        photo->caption.key.clear();
        document.blocks.emplace_back(std::move(*photo));
    }
}

} // namespace

Document seriesReport(const std::vector<Account>& battles) {
    const Account& first = battles.front();
    Document document{battles.size() == 1 ? qs(first.title)
                                          : Words::tr("%1, and what followed").arg(qs(first.title)),
                      {},
                      sideColours(*battles.back().view.forces)};
    document.heading(document.title, 1);
    document.say(Words::tr("A series of %n battle(s)", "", count(battles)),
                 Document::Paragraph::Style::Aside);
    document.say(scoreText(battles), Document::Paragraph::Style::Lead);
    document.blocks.emplace_back(battlesTable(battles));
    if (std::ranges::any_of(battles, [](const Account& battle) { return usesStrength(*battle.view.forces); }))
        document.blocks.emplace_back(chartsPicture({wearAndTear(battles)}));
    for (const Account& battle : battles)
        addBattle(document, battle);
    return document;
}

} // namespace galloper

#include "ui/paper/campaign_report.h"

#include "core/match.h"
#include "ui/art/army_art.h"
#include "ui/words/campaign.h"
#include "ui/words/summary.h"

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

using Holders = std::vector<std::vector<std::optional<Power>>>;
constexpr qreal rowHeight = 17;
constexpr qreal nameWidth = 84;
constexpr int townsAtOnce = 30;

/// A row for each town and a column for each turn. Each spell is lettered, so that it reads in greyscale.
void drawHolders(QPainter& painter, const QRectF& box, const Campaign& war, const std::vector<AreaId>& towns,
                 const Holders& turns) {
    const qreal step = std::min(40.0, (box.width() - nameWidth) / count(turns));
    const int every = static_cast<int>(std::ceil(20 / step));
    const Type small{theme::sans(10), theme::blackInk, Qt::AlignHCenter};
    for (int turn = every; turn <= count(turns); turn += every)
        drawLine(painter,
                 centredAt({box.x() + nameWidth + ((turn - 0.5) * step), box.y() + (rowHeight / 2)},
                           {24, rowHeight}),
                 num(turn), small);
    qreal top = box.y();
    for (const AreaId town : towns) {
        top += rowHeight;
        drawLine(painter, {box.x(), top, nameWidth - 4, rowHeight}, areaName(war, town),
                 {theme::sans(11), theme::blackInk});
        for (int from = 0, to = 0; from < count(turns); from = to) {
            const std::optional<Power> holder = turns[from][static_cast<int>(town)];
            while (to < count(turns) && turns[to][static_cast<int>(town)] == holder)
                ++to;
            const QRectF spell(box.x() + nameWidth + (from * step), top + 1, ((to - from) * step) - 1,
                               rowHeight - 2);
            fillRounded(painter, spell, 2, holder ? powerColour(*holder) : theme::chalk);
            if (holder)
                drawLine(painter, spell, powerName(*holder).left(spell.width() > 36 ? 9 : 1),
                         {theme::sans(10, QFont::Bold), Qt::white, Qt::AlignHCenter});
        }
    }
}

Document::Table sidesOf(const Campaign& war) {
    Document::Table table{{{Words::tr("Side"), Words::tr("Resource towns"), Words::tr("Stands in play"),
                            Words::tr("Stands lost"), Words::tr("Points unspent")}}};
    for (const Power power : powers) {
        const auto stands = [&](Troop::Fate fate) {
            return QString::number(std::ranges::count_if(war.troops, [&](const Troop& troop) {
                return troop.power == power && isStand(troop.arm) && troop.fate == fate;
            }));
        };
        table.rows << QStringList{powerName(power), num(resourcesHeld(war, power)),
                                  stands(Troop::Fate::InPlay), stands(Troop::Fate::Lost),
                                  num(war.go.points[power])};
    }
    return table;
}

} // namespace

Document campaignReport(const History& history) {
    using Style = Document::Paragraph::Style;
    const Campaign& war = history.campaign();
    const std::optional<Power> computer = history.opening().computer;
    Document document{qs(history.title())};
    document.heading(document.title, 1);
    document.say(
        dotted({dateText(history.opening().at),
                computer ? Words::tr("The computer played %1").arg(powerName(*computer)) : QString()}),
        Style::Aside);
    document.say(standingText(war), Style::Lead);
    const QSizeF size = LandArt(war.atlas())
                            .bounds()
                            .size()
                            .scaled(Document::width, 560, Qt::KeepAspectRatio)
                            .expandedTo({100, 100});
    document.blocks.emplace_back(Document::Picture{
        size, [war](QPainter& painter, const QRectF& box) { drawCampaign(painter, box, war); },
        qs(war.atlas().map().name)});
    document.blocks.emplace_back(sidesOf(war));

    const QString caption = Words::tr("Who held the resources, turn by turn");
    const std::vector<AreaId>& all = war.atlas().resources();
    document.heading(caption);
    for (int first = 0; first < count(all); first += townsAtOnce) {
        const std::vector towns(all.begin() + first, all.begin() + std::min(first + townsAtOnce, count(all)));
        document.blocks.emplace_back(Document::Picture{
            {Document::width, rowHeight * (count(towns) + 1)},
            [war, towns, turns = history.holdersByTurn()](QPainter& painter, const QRectF& box) {
                drawHolders(painter, box, war, towns, turns);
            },
            caption});
    }
    if (const QList<QStringList> battles = battlesOf(history); battles.size() > 1) {
        document.heading(Words::tr("The battles"));
        document.blocks.emplace_back(
            Document::Table{battles, Document::Table::Style::Text, {8, 17, 14, 14, 17, 30}});
    }
    document.heading(sectionName(Section::Rules));
    document.say("Wally Simon, 2001", Style::Aside);
    document.say(statementOf(war.settings()).join(u' '));
    return document;
}

} // namespace galloper

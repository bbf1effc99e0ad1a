#include "ui/paper/campaign_report.h"

#include "core/match.h"
#include "ui/art/army_art.h"
#include "ui/words/campaign/campaign.h"
#include "ui/words/report/summary.h"

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

using Style = Document::Paragraph::Style;
constexpr qreal rowHeight = 17;
constexpr qreal nameWidth = 84;
constexpr int townsAtOnce = 30;

/// A row for each town and a column for each turn. Each spell is lettered, so that it reads in greyscale.
void drawHolders(QPainter& painter, const QRectF& box, const CampaignView& war,
                 const std::vector<AreaId>& towns, const std::vector<CampaignView>& turns) {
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
            const std::optional<Power> holder = turns[from].holder(town);
            while (to < count(turns) && turns[to].holder(town) == holder)
                ++to;
            const QRectF spell(box.x() + nameWidth + (from * step), top + 1, ((to - from) * step) - 1,
                               rowHeight - 2);
            fillRounded(painter, spell, 2, holder ? powerColour(war, *holder) : theme::chalk);
            if (holder)
                drawLine(painter, spell,
                         spell.width() > 36 ? powerName(war, *holder)
                                            : unfenced(powerName(war, *holder)).left(1),
                         {theme::sans(10, QFont::Bold), Qt::white, Qt::AlignHCenter});
        }
    }
}

/// Each power's colour and name, in a row.
void drawKey(QPainter& painter, const QRectF& box, const CampaignView& war) {
    const qreal wide = box.width() / std::max(3, count(war.powers()));
    for (const Power power : war.powers()) {
        const QRectF cell(box.x() + (indexOf(power) * wide), box.y() + 5, wide - 6, box.height() - 5);
        fillRounded(painter, cell, 4, powerColour(war, power));
        drawLine(painter, cell.adjusted(4, 0, -4, 0), powerName(war, power),
                 {theme::sans(11, QFont::Bold), Qt::white, Qt::AlignHCenter, 8});
    }
}

Document::Picture mapPicture(const CampaignView& view, qreal tallest, const QString& caption) {
    constexpr qreal keyHeight = 24;
    const QSizeF size = LandArt(view.atlas().map())
                            .bounds()
                            .size()
                            .scaled(Document::width, tallest, Qt::KeepAspectRatio)
                            .expandedTo({200, 100});
    return {.size = size + QSizeF(0, keyHeight),
            .draw =
                [view](QPainter& painter, const QRectF& box) {
                    drawCampaign(painter, box.adjusted(0, 0, 0, -keyHeight), view);
                    drawKey(painter, {box.x(), box.bottom() - keyHeight, box.width(), keyHeight}, view);
                },
            .description = caption,
            .caption = {caption}};
}

void addMainMap(Document& document, const CampaignView& view) {
    Document::Picture map = mapPicture(view, 470, {});
    map.description = qs(view.atlas().map().name);
    map.keyFollows = true;
    document.blocks.emplace_back(std::move(map));
    QStringList key{mapKeyText()};
    if (view.isInFog())
        key << Words::tr("What is grey lies out of sight.");
    document.say(key.join(u' '), Style::Aside);
}

/// Those whose secrets the onlookers share.
std::vector<Power> knownPowers(const CampaignView& view) {
    std::vector known(view.powers().begin(), view.powers().end());
    std::erase_if(known, [&](Power power) { return !view.knowsAllOf(power); });
    return known;
}

Document::Table sidesOf(const CampaignView& view, const std::vector<Engagement>& fights) {
    Document::Table table{{{Words::tr("Power"), Words::tr("Resource towns"), Words::tr("Battles won"),
                            Words::tr("Stands in play"), Words::tr("Stands lost")}}};
    for (const Power power : knownPowers(view)) {
        const auto stands = [&](Troop::Fate fate) {
            return QString::number(std::ranges::count_if(view.troops, [&](const Troop& troop) {
                return troop.power == power && isStand(troop.arm) && troop.fate == fate;
            }));
        };
        const auto won =
            std::ranges::count(fights, power, [](const Engagement& one) { return one.fight.winner; });
        table.rows << QStringList{powerName(view, power), num(resourcesHeld(view, power)),
                                  QString::number(won), stands(Troop::Fate::InPlay),
                                  stands(Troop::Fate::Lost)};
    }
    return table;
}

QString whereabouts(const CampaignView& view, const Troop& troop) {
    if (troop.inPlay())
        return areaName(view, troop.place.area);
    if (troop.fate == Troop::Fate::Unmustered)
        return Words::tr("Yet to muster");
    return troop.fate == Troop::Fate::Lost ? Words::tr("Destroyed") : Words::tr("Left the war");
}

Document::Table forcesOf(const CampaignView& view, Power power, const std::vector<Engagement>& fights) {
    Document::Table table{
        .rows = {{Words::tr("Name"), Words::tr("State"), Words::tr("Where"), Words::tr("Service record")}},
        .style = Document::Table::Style::Text,
        .widths = {24, 22, 18, 36},
        .name = powerName(view, power)};
    for (const Arm arm : {Arm::General, Arm::Infantry, Arm::Cavalry, Arm::Battery}) {
        for (const Troop& troop : view.troops) {
            if (troop.power != power || troop.arm != arm)
                continue;
            table.rows << QStringList{troopName(troop),
                                      troop.fate == Troop::Fate::Lost ? QString() : troopState(view, troop),
                                      whereabouts(view, troop), serviceText(view, fights, troop.id)};
        }
    }
    return table;
}

void addHolders(Document& document, const CampaignView& view, std::vector<CampaignView> turns) {
    const QString caption = Words::tr("Who held the resources, turn by turn");
    const std::vector<AreaId>& all = view.atlas().resources();
    turns.erase(turns.begin());
    document.heading(caption);
    for (int first = 0; first < count(all); first += townsAtOnce) {
        const std::vector towns(all.begin() + first, all.begin() + std::min(first + townsAtOnce, count(all)));
        document.blocks.emplace_back(
            Document::Picture{{Document::width, rowHeight * (count(towns) + 1)},
                              [view, towns, turns](QPainter& painter, const QRectF& box) {
                                  drawHolders(painter, box, view, towns, turns);
                              },
                              caption});
    }
}

Document blankFor(const std::string& title, const CampaignView& view) {
    Document document{qs(title)};
    for (const Power power : view.powers())
        document.colours.push_back(powerColour(view, power));
    return document;
}

void addParts(Document& document, const CampaignView& view, const std::vector<DiaryPart>& parts) {
    for (const DiaryPart& part : parts) {
        document.heading(diaryHeading(part));
        for (const QString& paragraph : diaryText(view, part))
            document.say(paragraph);
        if (part.turns.back().turn < parts.back().turns.back().turn)
            document.blocks.emplace_back(
                mapPicture(part.end, 340, Words::tr("At the end of turn %1").arg(part.turns.back().turn)));
    }
}

} // namespace

Document warDiary(const History& history, const Onlookers& onlookers) {
    const CampaignAccount account = history.accountFor(onlookers);
    const CampaignView& view = account.view;
    const std::vector<CampaignView> turns = history.turns(onlookers);
    const std::vector<Engagement> fights = engagementsIn(account.goes);
    const bool forOnePower = view.isInFog() && onlookers.size() == 1;
    Document document = blankFor(history.title(), view);
    document.heading(document.title, 1);
    document.say(
        dotted({Words::tr("A war diary"), dateText(history.opening().at),
                forOnePower ? Words::tr("As far as it is known to %1").arg(powerName(view, onlookers.front()))
                            : QString()}),
        Style::Aside);
    document.say(standingText(view), Style::Lead);
    document.say(diaryOpening(turns.front()).join(u' '));
    addMainMap(document, view);
    if (history.canUndo())
        addParts(document, view, diaryOf(history, onlookers));
    document.heading(view.go.ending ? Words::tr("How it ended") : Words::tr("How it stands"));
    document.say(diaryClose(view, fights).join(u' '));
    document.blocks.emplace_back(sidesOf(view, fights));
    addHolders(document, view, turns);
    if (const QList<QStringList> battles = battlesOf(history, onlookers); battles.size() > 1) {
        document.heading(Words::tr("The battles"));
        document.blocks.emplace_back(Document::Table{battles, Document::Table::Style::Text,
                                                     battles.front().size() > 6
                                                         ? std::vector{7, 15, 13, 13, 13, 14, 25}
                                                         : std::vector{8, 17, 14, 14, 17, 30}});
    }
    for (const Power power : knownPowers(view)) {
        document.heading(Words::tr("The forces of %1").arg(powerName(view, power)));
        document.blocks.emplace_back(forcesOf(view, power, fights));
    }
    document.heading(sectionName(Section::Rules));
    document.say("Wally Simon, 2001", Style::Aside);
    for (const QString& rule : statementOf(view.terms()))
        document.say(rule);
    return document;
}

Document powersMaps(const History& history) {
    // The names and colours of the powers, and who plays them, are no secret.
    const CampaignView open = viewFor(history.campaign(), {Power::Alpha});
    Document document = blankFor(history.title(), open);
    for (const Power power : open.powers()) {
        if (open[power].computer || open.go.conceded[power])
            continue;
        const CampaignAccount account = history.accountFor({power});
        const CampaignView& view = account.view;
        document.heading(powerName(view, power), 1, !document.blocks.empty());
        document.say(
            dotted({document.title, standingText(view), Words::tr("%n point(s)", "", view.go.points[power])}),
            Style::Aside);
        addMainMap(document, view);
        document.blocks.emplace_back(forcesOf(view, power, engagementsIn(account.goes)));
    }
    return document.blocks.empty() ? warDiary(history) : document;
}

} // namespace galloper

#include "ui/campaign/score_board.h"

#include "core/match.h"
#include "ui/art/land_art.h"
#include "ui/session/campaign_session.h"
#include "ui/words/campaign/campaign.h"

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

constexpr int nameLine = 26;
constexpr int detailLine = 18;
constexpr int betweenPowers = 4;

QString meansOf(const CampaignView& war, Power power) {
    const auto stands = [&](Troop::Fate fate) {
        return static_cast<int>(std::ranges::count_if(war.troops, [&](const Troop& troop) {
            return troop.power == power && troop.fate == fate && isStand(troop.arm);
        }));
    };
    const int coming = stands(Troop::Fate::Unmustered);
    const std::optional<int> transports = transportsOf(war, power);
    return dotted(
        {Words::tr("%n stand(s)", "", stands(Troop::Fate::InPlay)),
         coming > 0 ? ScoreBoard::tr("%1 to come").arg(coming) : QString(),
         Words::tr("%n point(s)", "", war.go.points[power]),
         war[power].ships && transports
             ? ScoreBoard::tr("%n ship(s) free", "", std::max(0, *transports - transportsAtSea(war, power)))
             : QString()});
}

QString townsOf(const CampaignView& war, Power power) {
    if (war.go.conceded[power])
        return ScoreBoard::tr("conceded");
    if (!war.knowsAllOf(power))
        return ScoreBoard::tr("in the fog");
    return ScoreBoard::tr("%n town(s)", "", resourcesHeld(war, power));
}

} // namespace

ScoreBoard::ScoreBoard(CampaignSession& session) : session_(session) {
    connect(&session, &CampaignSession::changed, this, &ScoreBoard::refresh);
    refresh();
}

// Among many powers, there is room for the means of only the one whose go it is.
bool ScoreBoard::showsMeansOf(Power power) const {
    const CampaignView& war = session_.view();
    return war.knowsAllOf(power) && !war.go.conceded[power] &&
           (count(war.powers()) <= 3 || power == war.go.power);
}

void ScoreBoard::refresh() {
    const CampaignView& war = session_.view();
    int tall = 0;
    QStringList spoken;
    for (const Power power : war.powers()) {
        tall += nameLine + (showsMeansOf(power) ? detailLine : 0) + betweenPowers;
        if (war.knowsAllOf(power))
            spoken << labelled(powerName(war, power), dotted({tr("%n town(s)", "", resourcesHeld(war, power)),
                                                              meansOf(war, power)}));
    }
    setFixedHeight(tall);
    setAccessibleName(spoken.join(u'\n'));
    update();
}

void ScoreBoard::paintEvent(QPaintEvent*) {
    const CampaignView& war = session_.view();
    Brush painter(this);
    qreal top = 0;
    for (const Power power : war.powers()) {
        const QRectF box(0, top, width(), nameLine + (showsMeansOf(power) ? detailLine : 0));
        top = box.bottom() + betweenPowers;
        fillRounded(painter, box, 7, powerColour(war, power));
        if (war.go.ending ? war.go.ending->winner == war.teamOf(power) : war.go.power == power)
            outlineRounded(painter, box, 6, QPen(theme::brass, 3));
        const QString towns = townsOf(war, power);
        QRectF line(box.x() + 10, box.y() + 1, box.width() - 20, nameLine - 1);
        drawLine(painter, line, towns, {theme::sans(14, QFont::Bold), Qt::white, Qt::AlignRight});
        line.setWidth(line.width() - painter.fontMetrics().horizontalAdvance(towns) - 8);
        const std::optional<Power> ally = war[power].ally;
        drawLine(painter, line,
                 ally ? tr("%1, with %2").arg(powerName(war, power), powerName(war, *ally))
                      : powerName(war, power),
                 {theme::serif(17), Qt::white, Qt::AlignLeft, 12});
        if (showsMeansOf(power))
            drawLine(painter, {line.x(), line.bottom() - 3, box.width() - 20, detailLine},
                     meansOf(war, power), {theme::sans(13), Qt::white, Qt::AlignLeft, 9});
    }
}

} // namespace galloper

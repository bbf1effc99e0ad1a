#include "ui/paper/forum_picture.h"

#include "core/match.h"
#include "ui/paper/battle_figures.h"
#include "ui/paper/markup.h"
#include "ui/paper/wordings.h"
#include "ui/words/report/summary.h"

namespace galloper {

QPixmap forumPicture(const Account& account) {
    // It is drawn at the size of a page's type, and enlarged to 1200 by 630.
    constexpr QRectF whole(0, 0, 800, 420);
    const Narrative narrative = narrativeOf(account);
    const auto words = [&](const std::vector<Sentence>& sentences) {
        return plainText({reworded(sentences, account.annotations)});
    };
    const std::vector<QColor> colours = sideColours(*account.view.forces);
    const std::vector<Chart> charts = battleCharts(account, narrative.story, {});
    const Document::Picture commanders = commandersPicture(account);
    const QString result = words({{resultText(account.view), "result"}});
    QPixmap picture = painted(whole.size(), 1.5, [&](QPainter& painter) {
        painter.fillRect(whole, Qt::white);
        painter.fillRect(QRectF(0, 0, whole.width(), 98), theme::night);
        const qreal each = whole.width() / count(colours);
        for (int place = 0; const QColor& colour : colours)
            painter.fillRect(QRectF(each * place++, 98, each, 6), colour);
        drawLine(painter, {24, 10, 560, 42}, qs(account.title),
                 {theme::serif(30), theme::chalk, Qt::AlignLeft, 14});
        drawLine(painter, {590, 22, 186, 24}, words({{datelineOf(account), "dateline"}}),
                 {theme::sans(12), theme::chalk, Qt::AlignRight, 9});
        drawWrapped(painter, {24, 52, 752, 40},
                    result.isEmpty() && !account.view.result.ended ? words(narrative.verdict) : result,
                    {theme::sans(19, QFont::DemiBold), theme::brass, Qt::AlignVCenter, 10});
        const bool many = colours.size() > 2;
        const qreal height = commanderHeight * (many ? count(colours) : 1);
        commanders.draw(painter, many ? QRectF(24, 116, 230, height) : QRectF(24, 114, 752, height));
        const QRectF rest = many ? QRectF(260, 120, 524, 288) : QRectF(24, 190, 752, 224);
        if (charts.empty())
            drawWrapped(painter, rest, words(narrative.opening),
                        {theme::sans(20), Qt::black, Qt::AlignVCenter, 10});
        else
            drawCharts(painter, rest, charts);
    });
    picture.setDevicePixelRatio(1);
    return picture;
}

} // namespace galloper

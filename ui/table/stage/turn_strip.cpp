#include "ui/table/stage/turn_strip.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/art/play_art.h"
#include "ui/art/theme.h"
#include "ui/report/notes.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"
#include "ui/words/play/happenings.h"

#include <QHelpEvent>
#include <QToolTip>

namespace galloper {
namespace {

void drawBracket(QPainter& painter, const QRectF& under, const Run& run, Alarm alarm) {
    const QColor colour = alarm == Alarm::Banner ? theme::caution : theme::pale;
    const qreal top = under.bottom() + 4;
    painter.setPen(QPen(colour, 1.5));
    painter.drawPolyline(QPolygonF{{{under.left() + 1, top},
                                    {under.left() + 1, top + 5},
                                    {under.right() - 1, top + 5},
                                    {under.right() - 1, top}}});
    const QFont font = theme::sans(12, QFont::DemiBold);
    const QString words = Readout::tr("%n activation(s)", "", run.activations);
    const bool room = QFontMetricsF(font).horizontalAdvance(words) <= under.width();
    drawLine(painter, {under.left(), top + 8, under.width(), 16}, room ? words : num(run.activations),
             {font, colour, Qt::AlignHCenter});
}

/// What has happened since the last card, unless it is already said above.
QString lastRemark(const View& view) {
    const TurnLog& turn = view.log.turn;
    if (turn.remarks.empty() || turn.remarks.back().afterPlays != count(turn.plays) ||
        isAnyOf<ChanceStruck, ChanceDrawn, BlunderEnded>(turn.remarks.back().event) ||
        freshLoss(view) == &turn.remarks.back())
        return {};
    const QString text = remarkText(*view.forces, turn.remarks.back());
    return announcementsOf(view).contains(text) ? QString() : text;
}

} // namespace

TurnStrip::TurnStrip(Viewer& viewer) : Readout(viewer, usualHeight), editable_(viewer) {}

// Cards close up as the turn grows, and then the oldest drop off the left.
int TurnStrip::firstShown() const {
    constexpr int narrowest = 22;
    return std::max(0, count(viewer().view().log.turn.plays) - (width() / narrowest));
}

QRectF TurnStrip::placeOf(int play) const {
    const int first = firstShown();
    const qreal step = std::min(38.0, static_cast<qreal>(width()) /
                                          std::max(1, count(viewer().view().log.turn.plays) - first));
    return QRect(qRound((std::max(play, first) - first) * step), 20, qRound(step * 0.86), 44);
}

std::optional<int> TurnStrip::playAt(QPointF point) const {
    for (int play = firstShown(); play < count(viewer().view().log.turn.plays); ++play)
        if (placeOf(play).contains(point))
            return play;
    return std::nullopt;
}

std::vector<Note> TurnStrip::notesOn(int play) const {
    std::vector<Note> notes = viewer().annotations().notesOf(viewer().view().turn, false);
    std::erase_if(notes, [play](const Note& note) { return std::max(1, note.spot.plays) != play + 1; });
    return notes;
}

QString TurnStrip::tipAt(QPointF point) const {
    const std::optional<int> play = playAt(point);
    if (!play)
        return {};
    QStringList lines{playName(viewer().forces(), viewer().view().log.turn.plays[*play])};
    for (const Note& note : notesOn(*play))
        lines << (note.text.empty() ? Words::tr("A photo") : qs(note.text));
    return lines.join(u'\n');
}

bool TurnStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return Readout::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

void TurnStrip::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> play = playAt(event->position()); play && !notesOn(*play).empty())
        editNote(this, editable_, notesOn(*play).back());
}

void TurnStrip::paintEvent(QPaintEvent*) {
    const TurnLog& turn = viewer().view().log.turn;
    Brush painter(this);
    const QString label = turn.ending ? Readout::tr("Turn %1").arg(turn.number) : Readout::tr("This turn");
    if (!turn.plays.empty())
        drawLine(painter, QRectF(0, 0, 120, 16), label, {theme::sans(13, QFont::Medium), theme::pale});
    drawLine(painter, QRectF(124, 0, width() - 124, 16), lastRemark(viewer().view()),
             {theme::sans(13), theme::pale, Qt::AlignRight});

    for (int play = firstShown(); play < count(turn.plays); ++play) {
        drawSmallPlay(painter, placeOf(play), viewer().forces(), turn.plays[play]);
        if (!notesOn(play).empty())
            drawNoteMark(painter, squareAt(placeOf(play).topRight() + QPointF(-4, 3), 16));
    }
    painter.setPen(QPen(theme::accent, 2));
    for (const Remark& remark : turn.remarks)
        if (is<PhaseBegan>(remark.event) && remark.afterPlays > firstShown() &&
            remark.afterPlays < count(turn.plays))
            painter.drawLine(QLineF(placeOf(remark.afterPlays).topLeft() - QPointF(1, 3),
                                    placeOf(remark.afterPlays).bottomLeft() + QPointF(-1, 3)));
    for (const RunSpan& span : runsOf(turn))
        if (span.last > span.first && span.last >= firstShown() && span.run.activations > 0)
            drawBracket(painter, placeOf(span.first) | placeOf(span.last), span.run,
                        alarmFor(viewer().rules().runs, span.run));
}

} // namespace galloper

#include "ui/table/field/score_plate.h"

#include "ui/art/drawing.h"
#include "ui/session/viewer.h"
#include "ui/table/solo/solo_forms.h"
#include "ui/table/stage/readouts.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace galloper {
namespace {

class ScorePlate : public QPushButton {
public:
    explicit ScorePlate(Viewer& viewer) : viewer_(viewer) {
        setFixedSize(66, HeadlineView::headlineHeight);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(Readout::tr("The briefing"));
        hide();
        connect(this, &QPushButton::clicked, this, [this] { showBriefing(this, viewer_); });
        connect(&viewer, &Viewer::changed, this, [this] { refresh(); });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QPushButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override {
        const std::optional<solo::Mission>& mission = viewer_.view().mission;
        Brush painter(this);
        fillRounded(painter, rect(), 12, theme::card);
        if (!mission || mission->holders.empty())
            drawArt(painter, "scroll", squareAt(QRectF(rect()).center(), 40), theme::softInk);
        else
            for (const SideId side : contenders)
                drawScore(painter, {6, 5 + (40.0 * indexOf(side)), width() - 12.0, 40}, side);
        if (hasFocus())
            outlineRounded(painter, rect(), 11, QPen(theme::darkBrass, 3));
    }

private:
    void drawScore(QPainter& painter, const QRectF& line, SideId side) const {
        const SideLook look = lookOf(viewer_.forces(), side);
        drawEmblem(painter, squareAt({line.left() + 11, line.center().y()}, 20), look, look.ink);
        drawLine(painter, line.adjusted(23, 0, 0, 0), num(scoreOf(*viewer_.view().mission, side)),
                 {theme::serif(32), look.ink, Qt::AlignHCenter, 12});
    }

    void refresh() {
        const Prompt& prompt = viewer_.prompt();
        setVisible(prompt.battlefield && prompt.scenario);
        if (isHidden())
            return;
        const QString score = prompt.scenario->objectives.empty() ? QString() : prompt.scenario->score;
        setTip(this, dotted({score, Readout::tr("Click for the briefing")}));
        update();
    }

    Viewer& viewer_;
};

} // namespace

QWidget* newScorePlate(Viewer& viewer) {
    return new ScorePlate(viewer);
}

} // namespace galloper

#pragma once

#include "core/battle/game/view.h"
#include "ui/art/card_art.h"

#include <QWidget>

namespace galloper {

class Viewer;

void drawHeadline(QPainter& painter, qreal width, const Viewer& viewer);
void drawRunWarning(QPainter& painter, const QRectF& box, const Viewer& viewer);

/// A part of the table that only shows the battle. It keeps nothing: each paint reads the viewer.
class Readout : public QWidget {
    Q_OBJECT

public:
    Readout(Viewer& viewer, int height);

protected:
    const Viewer& viewer() const { return viewer_; }

private:
    const Viewer& viewer_;
};

class HeadlineView : public Readout {
public:
    static constexpr int headlineHeight = 90;

    explicit HeadlineView(Viewer& viewer);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The run warning. Its room is kept when there is none, so that the card never jumps.
class RunBanner : public Readout {
public:
    explicit RunBanner(Viewer& viewer);

protected:
    void paintEvent(QPaintEvent* event) override;
};

class OddsBar : public Readout {
public:
    explicit OddsBar(Viewer& viewer);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace galloper

#pragma once

#include "core/battle/game/view.h"
#include "ui/art/card_art.h"
#include "ui/words/play/headline.h"

#include <QWidget>

namespace galloper {

class Session;

void drawHeadline(QPainter& painter, qreal width, const View& view, Hands hands);
void drawRunWarning(QPainter& painter, const QRectF& box, const Session& session);

/// A part of the table that only shows the battle. It keeps nothing: each paint reads the session.
class Readout : public QWidget {
    Q_OBJECT

public:
    Readout(Session& session, int height);

protected:
    const Session& session() const { return session_; }

private:
    const Session& session_;
};

class HeadlineView : public Readout {
public:
    static constexpr int headlineHeight = 90;

    explicit HeadlineView(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The run warning. Its room is kept when there is none, so that the card never jumps.
class RunBanner : public Readout {
public:
    explicit RunBanner(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
};

class OddsBar : public Readout {
public:
    explicit OddsBar(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace galloper

#pragma once

#include "core/battle/events/events.h"
#include "ui/art/card_art.h"
#include "ui/table/stage/showing.h"

#include <QVariantAnimation>
#include <QWidget>

namespace galloper {

class Viewer;

/// The deck, the card that is showing, and the die. The battle has already changed when an animation
/// starts, so any key works at any frame.
class Stage : public QWidget {
    Q_OBJECT

public:
    enum class For { Player, Room };
    static constexpr int usualLeastHeight = 190;
    explicit Stage(Viewer& viewer, For audience = For::Player);

    /// Adds a widget that stands in the deck's place whenever it is visible.
    void addPad(QWidget* pad);
    /// Beside the opponent's orders there is room only for the card, or for a pad that is being used.
    void setBesideOrders(bool isBeside) { isBesideOrders_ = isBeside; }
    QRectF deckRect() const;
    QRectF cardRect() const;
    QRectF trayRect() const;
    /// Empty where there is no chance deck.
    QRectF chanceRect() const;
    bool isMoving() const { return clock_.state() == QAbstractAnimation::Running; }

signals:
    void deckClicked();
    void chanceClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// What the last step gives to animate.
    struct Cues {
        std::optional<QRectF> flipFrom;
        bool tumble = false;
        std::optional<int> shuffledPile;
    };

    void refresh(const Events& fresh);
    void layOut();
    bool padShowing() const;
    bool showsOnlyCard() const;
    /// Beside a battlefield, the card stands above the deck.
    bool isUpright() const;
    /// Where a pad or a tray goes.
    QRectF roomBesideCard() const;
    /// A hand that has been turned up needs all the room, to be read.
    bool padFills() const;

    QRectF deckArea() const;
    void pickUp(QPointF point);
    /// Returns whether the click was the board's, or its dice's.
    bool clickBoard(QPointF point);
    QRectF pileRect(int pile) const;
    /// How far the animation is from one time to another: 0 before, and 1 after or at rest.
    qreal progress(int from, int to) const;

    void drawCaption(QPainter& painter) const;
    void drawPiles(QPainter& painter) const;
    void drawPile(QPainter& painter, int index) const;
    void drawChanceDeck(QPainter& painter) const;
    void drawDiscards(QPainter& painter) const;
    void drawStill(QPainter& painter) const;
    void drawFlip(QPainter& painter) const;
    void drawWorking(QPainter& painter) const;
    void drawRolls(QPainter& painter) const;
    void drawRoll(QPainter& painter, const DieRolled& roll, QPointF rest, qreal size) const;

    Viewer& viewer_;
    For audience_;
    bool isBesideOrders_ = false;
    QVariantAnimation clock_{this};
    Cues cues_;
    Showing showing_;
    QPixmap face_;
    QPixmap faceBefore_;
    QPixmap back_;
    QPixmap still_; ///< All that lies still while a card turns, drawn once for all its frames.
    QList<QWidget*> pads_;
};

} // namespace galloper

#pragma once

#include "ui/art/card_art.h"

#include <QWidget>

#include <algorithm>
#include <ranges>
#include <set>

namespace galloper {

/// Cards to choose from. None that is face up covers another, and a large hand is shown a page at a time.
class Fan : public QWidget {
    Q_OBJECT

public:
    Fan();
    /// A card with no face lies face down.
    void present(std::vector<std::optional<CardFace>> cards, std::set<int> raised,
                 std::optional<SideLook> back);
    QRectF placeOf(int card) const;

signals:
    void picked(int card);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    static constexpr int mostInSight = 24;
    /// A dozen backs are enough to show that a hand is large.
    int atOnce() const { return cards_.empty() || cards_.front() ? mostInSight : mostInSight / 2; }
    /// The cards that are in sight.
    auto shown() const {
        return std::views::iota(first_, std::min(first_ + atOnce(), static_cast<int>(cards_.size())));
    }
    /// Where the pages are turned. Empty if there is only one.
    QRectF pager() const;
    void turnPage(int pages);
    std::optional<int> cardAt(QPointF point) const;
    /// Whether the cards would be too small to read, and are laid out as wide slips instead.
    bool isTiled() const;
    void drawTile(QPainter& painter, int card) const;
    void drawOne(QPainter& painter, int card) const;

    int first_ = 0;
    std::vector<std::optional<CardFace>> cards_;
    std::set<int> raised_;
    std::optional<SideLook> back_;
    std::optional<int> hovered_;
};

} // namespace galloper

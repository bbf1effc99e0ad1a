#pragma once

#include "core/campaign/history.h"
#include "ui/art/army_art.h"

#include <QWidget>

namespace galloper {

class CampaignSession;

/// The map, on which armies are chosen and marched. It can be zoomed and panned.
class MapView : public QWidget {
    Q_OBJECT
public:
    explicit MapView(CampaignSession& session);

    /// The troops that the next march would move.
    const campaign::Troops& chosen() const { return chosen_; }
    /// The army that they belong to.
    std::optional<campaign::Place> army() const { return army_; }
    /// Chooses as much of an army as can march together.
    void choose(std::optional<campaign::Place> army);
    void toggle(campaign::TroopId troop);
    void zoomBy(qreal factor, std::optional<QPointF> about = {});
    void showAll();
    QPointF pointOf(campaign::AreaId area) const { return view().map(land_->centre(area)); }
    std::vector<ArmyMark> marks() const;

signals:
    void choiceChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Grip { None, Army, Map };
    /// What the picture of the land was drawn from.
    struct Drawn {
        QTransform view;
        QSize pixels;
        std::vector<std::optional<campaign::Power>> holders;
        bool operator==(const Drawn&) const = default;
    };

    void open();
    void refresh();
    bool playerMarches() const;
    QTransform view() const;
    void centreOn(QPointF centre);
    std::optional<campaign::AreaId> areaAt(QPointF point) const;

    // map_view_paint.cpp
    void drawLand(QPainter& painter);
    void drawInvitations(QPainter& painter) const;
    void drawMarches(QPainter& painter) const;
    void drawArmies(QPainter& painter) const;
    void drawTags(QPainter& painter) const;

    CampaignSession& session_;
    std::optional<LandArt> land_;
    qreal zoom_ = 1;
    QPointF centre_;
    std::optional<campaign::Place> army_;
    campaign::Troops chosen_;
    std::vector<campaign::Dispatches> lastGoes_;
    Grip grip_ = Grip::None;
    bool dragged_ = false;
    QPointF mouse_;
    Drawn drawn_;
    QPixmap picture_;
};

} // namespace galloper

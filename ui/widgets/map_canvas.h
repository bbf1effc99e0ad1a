#pragma once

#include "ui/art/land_art.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace galloper {

/// A map that can be zoomed and panned.
class MapCanvas : public QWidget {
    Q_OBJECT
public:
    void zoomBy(qreal factor, std::optional<QPointF> about = {});
    void showAll();
    QPointF pointOf(campaign::AreaId area) const { return view().map(land_->centre(area)); }

protected:
    MapCanvas();
    void wheelEvent(QWheelEvent* event) override;

    void setMap(const campaign::Map& map);
    const LandArt& land() const { return *land_; }
    QTransform view() const;
    void panBy(QPointF pixels) { centreOn(centre_ - (pixels / view().m11())); }
    void bringIntoSight(campaign::AreaId area);
    void drawLand(QPainter& painter, const Shadings& shadings);
    /// Says something by the pointer, for a few seconds.
    void hint(QPointF where, const QString& text);
    void hideHint();

private:
    /// What the picture of the land was drawn from.
    struct Drawn {
        QTransform view;
        QSize pixels;
        Shadings shadings;
        bool operator==(const Drawn&) const = default;
    };

    void centreOn(QPointF centre);

    std::optional<LandArt> land_;
    qreal zoom_ = 1;
    QPointF centre_;
    Drawn drawn_;
    QPixmap picture_;
    QLabel* hint_;
    QTimer hintsTime_;
};

} // namespace galloper

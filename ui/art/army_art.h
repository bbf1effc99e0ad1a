#pragma once

#include "ui/art/land_art.h"

namespace galloper {

/// An army as it stands on the map.
struct ArmyMark {
    campaign::Power power;
    campaign::Place place;
    campaign::TroopIds troops;
    QRectF box;
    std::optional<QPointF> tether; ///< Its area's centre, if it has had to stand away from that.

    /// Where its general is drawn, if it has one.
    QRectF roundel() const { return {box.topLeft(), QSizeF(box.height() * 0.86, box.height())}; }
};

ArmyMark markOf(const campaign::CampaignView& war, const campaign::TroopIds& troops, QPointF centre,
                qreal scale);
/// Each stands as near its area as it can without hiding another, or a name.
std::vector<ArmyMark> marksOf(const campaign::CampaignView& war, const LandArt& land, const QTransform& view);
/// Before the armies, so that no line crosses a counter.
void drawTethers(QPainter& painter, const campaign::CampaignView& war, const std::vector<ArmyMark>& marks);
void drawArmy(QPainter& painter, const campaign::CampaignView& war, const ArmyMark& mark);
/// Each sea's empty transports, as a hull with their number.
void drawEmptyShips(QPainter& painter, const campaign::CampaignView& war, const LandArt& land,
                    const QTransform& view);
/// Dotted, the way of each army that has been sent far.
void drawRoutes(QPainter& painter, const campaign::CampaignView& war, const LandArt& land,
                const QTransform& view);
void drawMarch(QPainter& painter, const QLineF& way, const QColor& colour, qreal scale);
/// The whole map with its armies, as for paper.
void drawCampaign(QPainter& painter, const QRectF& box, const campaign::CampaignView& war);

} // namespace galloper

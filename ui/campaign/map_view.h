#pragma once

#include "ui/art/army_art.h"
#include "ui/campaign/march_replay.h"
#include "ui/widgets/map_canvas.h"

namespace galloper {

class CampaignSession;

/// The map, on which armies are chosen and marched.
class MapView : public MapCanvas {
    Q_OBJECT
public:
    explicit MapView(CampaignSession& session);

    struct Army {
        campaign::Power power;
        campaign::Place place;
        bool operator==(const Army&) const = default;
    };
    /// The troops that the next march would move.
    const campaign::TroopIds& chosen() const { return chosen_; }
    /// The army that they belong to.
    std::optional<Army> army() const { return army_; }
    /// Those that the player could choose now.
    std::vector<Army> armiesAtHand() const;
    /// Chooses as much of an army as can march together.
    void choose(std::optional<Army> army);
    void toggle(campaign::TroopId troop);
    /// Those of the chosen army that could be sent far, which a halted one can.
    campaign::TroopIds toSend() const;
    const std::vector<ArmyMark>& marks() const;
    MarchReplay& replay() { return replay_; }

signals:
    void choiceChanged();
    /// The umpire wants to add troops there.
    void troopsWanted(galloper::campaign::AreaId area);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Grip { None, Army, Map };

    void open();
    void refresh();
    /// While marches are being replayed, the campaign as far as they have got.
    const campaign::CampaignView& shown() const;
    bool playerMarches() const;
    bool mayChoose(campaign::Power power) const;
    std::optional<campaign::AreaId> areaAt(QPointF point) const;
    /// Gives the order, or says by the pointer why it cannot be.
    bool attempt(const campaign::Order& order, QPointF pointer);
    void drop(campaign::AreaId area, QPointF pointer);

    // map_view_paint.cpp
    void drawScreen(QPainter& painter, campaign::Power awaited) const;
    void drawInvitations(QPainter& painter, const Shadings& shadings) const;
    void drawMarches(QPainter& painter) const;
    void drawArmies(QPainter& painter) const;
    void drawOdds(QPainter& painter) const;

    CampaignSession& session_;
    MarchReplay replay_;
    std::optional<Army> army_;
    campaign::TroopIds chosen_;
    std::vector<campaign::Marched> lastMarches_;
    /// With the view that they were laid out for.
    mutable std::optional<std::pair<QTransform, std::vector<ArmyMark>>> marks_;
    Grip grip_ = Grip::None;
    bool dragged_ = false;
    bool toldOfLimit_ = false;
    QPointF mouse_;
};

} // namespace galloper

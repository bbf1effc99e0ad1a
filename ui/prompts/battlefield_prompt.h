#pragma once

#include "ui/prompts/solo_play.h"

namespace galloper {

/// The units of one command that stand in one zone.
struct TroopCounter {
    Zone zone;
    SideId side = SideId::Red;
    std::vector<UnitId> units;
    QString name; ///< Its command's, or that of a unit on its own.
    bool isOpponents = false;
    bool mayMove = false;
    bool showsStrength = false;
};

/// One of the opponent's, that has yet to be seen.
struct MarkerPrompt {
    Zone zone;
    SideId side = SideId::Red;
    int marker = 0;
    QString name;
    Choice reveal;
    bool mayMove = false;
};

/// One move of an order. For troops that stay, and for a fight within one zone, `to` is `from`.
struct OrderArrow {
    int line = 0; ///< Among the orders.
    solo::Verb verb = solo::Verb::Move;
    Zone from;
    Zone to;
    bool isPartWay = false;       ///< The troops do not get there yet.
    std::optional<TablePoint> by; ///< A bridge or ford that it must turn aside for.
    std::optional<UnitId> target;
    std::vector<UnitId> units; ///< None, for a marker.
};

/// An objective has changed hands since the last card.
struct ObjectivePassed {
    int objective = 0;
    QString text;
    Choice overrule;
};

/// What stands on the battlefield. A counter, or any of its units, is moved by MoveTroops, and a marker by
/// MoveMarker.
struct BattlefieldPrompt {
    Edge edge = Edge::Near; ///< From which it is drawn.
    ZoneNames zones;
    std::vector<TroopCounter> counters;
    std::vector<MarkerPrompt> markers;
    std::vector<OrderArrow> arrows;
    std::set<Zone> engaged;
    std::vector<ObjectivePassed> passed;
    QString hint;
};
/// The view must have a sketch. The objectives and their holders are in the ScenarioPrompt.
BattlefieldPrompt battlefieldFor(const Audience& audience, ZoneNames zones, const OrdersPrompt& orders);

/// "Left Horn, on the Crest, engaged: uVe and uMcijo".
QString counterText(const Forces& forces, const BattlefieldPrompt& field, const TroopCounter& counter);
/// What a marker that has just been seen turned out to be.
QString revealedText(const View& view, SideId side, int marker);

} // namespace galloper

#pragma once

#include "ui/words/play/zone_names.h"

// The opponent's orders and its deployment, in words.
namespace galloper {

/// What a unit is to do with one move, without its name.
QString orderText(const View& view, const UnitOrdered& order);
/// The same, for many orders of one view.
QString orderText(const View& view, const ZoneNames& zones, const UnitOrdered& order);
QString reasonText(solo::Reason reason);

/// Some units or markers that have the same order, or a command and where it stands.
struct OrderGroup {
    std::vector<UnitId> units;
    QString who;
    QString what;
    QString why;                      ///< Empty where that is a secret.
    std::vector<MarkerMoved> markers; ///< In place of units.
};
/// The orders of one card. Each unit's moves are read as one, and units under markers are left out.
std::vector<OrderGroup> orderGroups(const View& view, const std::vector<UnitOrdered>& orders);
std::vector<OrderGroup> orderGroups(const View& view, const ZoneNames& zones,
                                    const std::vector<UnitOrdered>& orders);
std::vector<OrderGroup> markerGroups(const ZoneNames& zones, const std::vector<MarkerMoved>& moves);
std::vector<OrderGroup> deploymentOf(const View& view, const ZoneNames& zones,
                                     const solo::Opponent& opponent);

/// "Marker 2", "Markers 1 and 3".
QString markersText(const std::vector<int>& places);

} // namespace galloper

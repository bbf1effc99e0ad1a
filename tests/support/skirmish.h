#pragma once

#include "tests/support/solo_battle.h"

namespace galloper {

/// "C2".
Zone zoneNamed(const char* reference);
/// A piece that counts in one zone of the usual grid.
Terrain terrainIn(TerrainKind kind, const char* zone);
solo::Objective objectiveIn(const char* zone, int points, std::optional<Edge> heldBy = {});

/// A small battle whose troops stand where the test says. Galloper has Black, at the far edge.
class Skirmish : public SoloBattle {
public:
    struct Body {
        const char* zone;
        UnitType type = UnitType::Infantry;
        int strength = 4;
    };
    struct Table {
        std::vector<Body> red;
        std::vector<Body> black;
        Battlefield field;
        std::vector<solo::Objective> objectives;
        solo::SideRole role = solo::SideRole::Attack;
        int lastTurn = 10;
        const char* rules = "alternating";
        std::vector<solo::OrderRow> rows;
        std::vector<solo::Fighting> fighting; ///< Where it differs from the age of horse and musket.
    };
    explicit Skirmish(const Table& table, Seed seed = 1);

    UnitId black(int place) const { return unitsOf(forces(), SideId::Black).at(place); }
    QString whereIs(UnitId unit) const;
    /// The order that the opponent would give that unit now, such as "attack C2".
    QString orderFor(int blackUnit) const;
};

} // namespace galloper

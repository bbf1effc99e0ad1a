#pragma once

#include "core/battle/game/view.h"

#include <QString>

namespace galloper {

/// All that a roster's row shows of the play, as against the unit itself. While it stays the same, the row
/// need not be painted again.
struct UnitStatus {
    struct Tag {
        enum class Kind { Warning, Quiet, Card, Idle };
        QString text;
        Kind kind = Kind::Quiet;
        bool operator==(const Tag&) const = default;
    };
    struct Tick {
        bool onThisCard = false;
        bool failed = false;
        bool spent = false; ///< Otherwise it only recalls that the unit acted earlier, and it may act again.
        int acts = 0;
        bool operator==(const Tick&) const = default;
    };

    bool wanted = false; ///< It may be named now, or the card calls for it.
    QString needs;
    std::optional<Tick> tick;
    std::optional<PlayingCard> dealt;
    std::optional<Tag> order; ///< Or the card that it last turned.
    std::optional<Tag> tag;   ///< Only the most pressing has room.

    std::optional<Morale> morale; ///< In place of a secret strength.
    Flank section = Flank::Any;
    bool isCause = false; ///< Of the loss that has just been entered.
    bool mayBeCause = false;
    bool operator==(const UnitStatus&) const = default;
};

/// Those of a side that its roster lists.
std::vector<UnitId> unitsInSight(const View& view, SideId side);
QString moraleName(Morale morale);
/// "3/4", or "Shaken" where its strength is a secret.
QString strengthShown(const View& view, const Unit& unit);
/// That a player may enter as one loss. He is not told how many a unit of secret strength has left.
int mostPointsToLose(const View& view, const Unit& unit);

/// Whether the loss that has just been entered could be put down to it instead.
bool couldBeCause(const View& view, UnitId unit);
UnitStatus statusOf(const View& view, const Unit& unit);

/// Those of a unit's or a command's meters that have moved: "Pins 2".
QString metersText(const View& view, const std::function<bool(const MeterId&)>& isOwn);

} // namespace galloper

#include "tests/support/released_keys.h"

#include "core/battle/game/annotations.h"
#include "core/match.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/working.h"

#include <algorithm>

namespace galloper {
namespace {

struct TurningPoint {
    Spot spot;
    std::variant<Run, Remark> what;
};

std::vector<TurningPoint> turningPoints(const std::vector<TurnLog>& turns, const Forces& forces) {
    std::vector<TurningPoint> points;
    BySide<std::optional<TurningPoint>> biggest;
    BySide<bool> hurt;
    BySide<bool> bereft;
    const auto isTurning = [&](const Remark& remark) {
        return match(
            remark.event,
            [&](const LossRecorded& loss) {
                const SideId side = sideOf(forces, loss.unit);
                const int left = loss.removed ? 0 : strengthOf(forces[loss.unit]) - loss.lost;
                const bool firstUnit = left <= 0 && !std::exchange(bereft[side], true);
                return (left < remark.strengthBefore && !std::exchange(hurt[side], true)) || firstUnit;
            },
            [](const BlunderEnded& ended) { return ended.how == BlunderEnded::How::Forced; },
            [](const ExhaustionChanged& change) { return change.exhausted; },
            [](const GeneralFell& fell) { return fell.fall.has_value(); },
            [](const MeterMoved& moved) { return moved.reachedLimit; },
            [](const Mustered& mustered) { return is<SideId>(std::get<General>(mustered.change).post); },
            [](const auto&) { return false; });
    };
    for (const TurnLog& turn : turns) {
        for (const RunSpan& span : runsOf(turn)) {
            std::optional<TurningPoint>& best = biggest[*span.run.side];
            if (span.last > span.first &&
                span.run.activations > (best ? std::get<Run>(best->what).activations : 1))
                best = {{turn.number, span.last + 1}, span.run};
        }
        for (const Remark& remark : turn.remarks)
            if (isTurning(remark))
                points.push_back({{turn.number, remark.afterPlays}, remark});
    }
    for (const std::optional<TurningPoint>& run : biggest.values)
        if (run)
            points.push_back(*run);
    std::ranges::stable_sort(points, {}, &TurningPoint::spot);
    return points;
}

QString keyOf(const Event& turningPoint) {
    return match(
        turningPoint,
        [](const LossRecorded& loss) -> QString {
            return "loss " + num(static_cast<int>(loss.unit)) + u'.' + num(loss.lost);
        },
        [](const GeneralFell& fell) -> QString { return "general " + num(static_cast<int>(fell.general)); },
        [](const Mustered&) { return num(23); }, [](const ExhaustionChanged&) { return num(28); },
        [](const MeterMoved&) { return num(30); }, [](const BlunderEnded&) { return num(44); },
        [](const auto&) { return QString(); });
}

} // namespace

QStringList releasedKeys(const TurnLog& turn, const Forces& forces) {
    std::multimap<int, QString> keys;
    const QString key = "turn " + num(turn.number);
    const auto interrupted = [&](int plays) {
        return std::ranges::any_of(turn.remarks, [plays](const Remark& remark) {
            return remark.afterPlays == plays && !is<DieRolled>(remark.event);
        });
    };
    for (int first = 0, last = 1; first < count(turn.plays); first = last++) {
        const auto joins = [&](const Play& play) {
            return !isEveryones(play) && play.side == turn.plays[first].side &&
                   (!play.card || !isJoker(*play.card));
        };
        while (last < count(turn.plays) && joins(turn.plays[first]) && joins(turn.plays[last]) &&
               !interrupted(last))
            ++last;
        keys.emplace(last, key + " card " + num(first + 1));
    }
    QString previous;
    for (int index = 0; index < count(turn.remarks); ++index)
        if (const QString text = remarkText(forces, turn.remarks[index]);
            !text.isEmpty() &&
            (std::exchange(previous, text) != text || !is<Shuffled>(turn.remarks[index].event)))
            keys.emplace(turn.remarks[index].afterPlays, key + " remark " + num(index + 1));
    QStringList inOrder;
    for (const auto& [plays, one] : keys)
        inOrder << one;
    return inOrder;
}

QStringList releasedPointKeys(const std::vector<TurnLog>& turns, const Forces& forces) {
    QStringList keys;
    for (const TurningPoint& point : turningPoints(turns, forces)) {
        const auto* remark = std::get_if<Remark>(&point.what);
        keys << QString("point %1.%2 %3")
                    .arg(num(point.spot.turn), num(point.spot.plays), remark ? keyOf(remark->event) : "run");
    }
    return keys;
}

} // namespace galloper

#pragma once

#include "ui/table/stage/readouts.h"

namespace galloper {

// Two bands that only some rules have. The table and the room's display both draw them.

inline constexpr int bandHeight = 36;

bool hasPhaseStrip(const RuleSet& rules);
/// The turn's phases, with the present one lit.
void drawPhaseStrip(QPainter& painter, const QRectF& box, const View& view);

bool hasHoldings(const RuleSet& rules);
/// What each side has to spend: points, flags and the like.
void drawHoldings(QPainter& painter, const QRectF& box, const View& view);

class Band : public Readout {
public:
    using Draw = void (*)(QPainter&, const QRectF&, const View&);

    Band(Viewer& viewer, bool (*applies)(const RuleSet&), Draw draw);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Draw draw_;
};

} // namespace galloper

#pragma once

#include "core/forces/forces.h"

#include <QMimeData>

namespace galloper {

/// A unit on its way from a roster to the battlefield.
class DraggedUnit : public QMimeData {
    Q_OBJECT
public:
    explicit DraggedUnit(UnitId unit) : unit_(unit) { setData("application/x-galloper-unit", {}); }
    UnitId unit() const { return unit_; }

private:
    UnitId unit_;
};

} // namespace galloper

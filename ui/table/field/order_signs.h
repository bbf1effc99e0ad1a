#pragma once

#include "ui/table/field/field_layout.h"

#include <QPainterPath>

namespace galloper {

/// Where the orders are drawn on the battlefield. Each sign has its order's line.
struct OrderSigns {
    struct Arrow {
        QPainterPath way;
        solo::Verb verb = solo::Verb::Move;
        int line = 0;
    };
    struct Mark {
        enum class Kind { Outline, Number, Target, Hold, Rally };
        Kind kind = Kind::Number;
        QRectF box;
        int line = 0;
    };
    std::vector<Arrow> arrows;
    std::vector<Mark> marks;
    qreal scale = 1;
};

/// Each unit has its order's number, and its target the same in a ring. Troops that hold have a shield, and
/// those that rally a flag.
OrderSigns signsOfOrders(const FieldLayout& layout, const BattlefieldPrompt& field);

} // namespace galloper

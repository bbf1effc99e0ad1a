#include "ui/widgets/card_row.h"

#include <algorithm>

namespace galloper {

CardRow::CardRow(int height) {
    setFixedHeight(height);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void CardRow::present(std::vector<CountedFace> cards) {
    cards_ = std::move(cards);
    update();
}

void CardRow::paintEvent(QPaintEvent*) {
    Brush painter(this);
    drawCardRow(painter, rect().adjusted(1, 0, 0, 0), cards_);
}

} // namespace galloper

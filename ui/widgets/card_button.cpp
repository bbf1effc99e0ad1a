#include "ui/widgets/card_button.h"

namespace galloper {

CardButton::CardButton(CardFace face, QString caption, QSize size)
    : face_(std::move(face)), caption_(std::move(caption)) {
    setFixedSize(size);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void CardButton::paintEvent(QPaintEvent*) {
    Brush painter(this);
    const qreal captionHeight = caption_.isEmpty() ? 0 : 16;
    const QRectF card = cardIn(QRectF(rect()).adjusted(3, 3, -3, -3 - captionHeight)).toRect();
    painter.setOpacity(spent_ ? 0.4 : 1);
    drawSmallCard(painter, card, face_);
    painter.setOpacity(1);
    if (underMouse() || hasFocus() || isChecked())
        outlineRounded(painter, card.adjusted(-3, -3, 3, 3), 7, QPen(theme::accent, 2));
    drawLine(painter, QRectF(0, height() - captionHeight, width(), captionHeight), caption_,
             {theme::sans(12), theme::pale, Qt::AlignHCenter, 10});
}

// One card for a double-click, as on the deck.
void CardButton::mouseDoubleClickEvent(QMouseEvent*) {}

} // namespace galloper

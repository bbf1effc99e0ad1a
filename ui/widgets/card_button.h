#pragma once

#include "ui/art/card_art.h"

#include <QAbstractButton>

namespace galloper {

/// A small card that can be clicked, with a caption under it.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    CardButton(CardFace face, QString caption, QSize size);
    /// A spent card is dimmed, and can still be clicked.
    void setSpent(bool spent) { spent_ = spent; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    CardFace face_;
    QString caption_;
    bool spent_ = false;
};

} // namespace galloper

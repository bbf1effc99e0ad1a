#pragma once

#include "core/activation/pile.h"
#include "ui/art/card_art.h"
#include "ui/art/card_row_art.h"

#include <QWidget>

namespace galloper {

class CardRow : public QWidget {
public:
    explicit CardRow(int height);
    void present(std::vector<CountedFace> cards);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<CountedFace> cards_;
};

} // namespace galloper

#pragma once

#include "core/battle/game/view.h"
#include "core/friction/chance_deck.h"
#include "ui/widgets/list_model.h"

#include <QColor>

namespace galloper {

struct KeptCardLine {
    int place = 0; ///< Among all the cards in force.
    KeptCard card;
    QString title;
    QString text; ///< Left out while the card itself is showing.
    QColor colour;

    bool isSpent() const { return card.uses > 0 && card.used >= card.uses; }
    bool operator==(const KeptCardLine&) const = default;
};

/// The cards in force for one side. The newest come first, since those are the likeliest to be forgotten.
class KeptCardModel : public ListModel<KeptCardLine> {
    Q_OBJECT
public:
    using ListModel::ListModel;
    void present(const View& view, std::optional<SideId> side);

protected:
    QVariant datum(const KeptCardLine& line, int role) const override;
};

} // namespace galloper

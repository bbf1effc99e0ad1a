#include "ui/table/sides/kept_card_model.h"

#include "core/match.h"
#include "ui/art/side_look.h"
#include "ui/art/theme.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"
#include "ui/words/play/friction.h"

namespace galloper {

void KeptCardModel::present(const View& view, std::optional<SideId> side) {
    const std::vector<KeptCard>& inForce = view.inForce;
    const QColor colour = side ? lookOf(*view.forces, *side).banner : theme::brass;
    std::vector<KeptCardLine> lines;
    for (int place = count(inForce) - 1; place >= 0; --place) {
        const KeptCard& kept = inForce[place];
        const bool showing =
            kept.since == view.cardsTurned && kept.from != KeptCard::From::Countdown && !isAtTurnsEnd(view);
        if (kept.side == side)
            lines.push_back({place, kept, keptCardTitle(*view.forces, kept),
                             showing ? QString() : keptCardText(kept), colour});
    }
    updateRows(std::move(lines));
}

QVariant KeptCardModel::datum(const KeptCardLine& line, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString text = dotted({line.title, keptCardText(line.card), keptCardTerms(line.card),
                                 line.isSpent() ? tr("used") : QString()});
    return role == Qt::ToolTipRole ? plainTip(text) : text;
}

} // namespace galloper

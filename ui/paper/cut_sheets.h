#pragma once

#include "core/activation/rule_set.h"
#include "core/match.h"
#include "ui/paper/pages.h"

#include <QPainter>

namespace galloper {

struct Piece {
    using Side = std::function<void(QPainter&, const QRectF&)>;
    Side face;
    Side back;
};

struct PieceSet {
    QSizeF millimetres;
    std::vector<Piece> pieces;
};

enum class Backs { None, Duplex };

/// Pieces to cut out, with crop marks and a scale bar. Backs follow each page, mirrored for a flip on the
/// long edge.
class CutSheets : public Pages {
public:
    CutSheets(QString title, std::vector<PieceSet> sets, Backs backs,
              const QPageSize& size = usualPageSize());

    int pageCount() const override { return std::max(1, count(sheets_)); }
    void paint(QPainter& painter, int page) const override;

private:
    struct Sheet {
        int set = 0;
        int first = 0;
        bool backs = false;
    };
    QSize gridOf(const PieceSet& set) const;

    std::vector<PieceSet> sets_;
    std::vector<Sheet> sheets_;
};

enum class CardSize { Poker, Small, Chit };
inline constexpr int mostCardsToCut = 5000;

/// The forces with every unit back on the table, so that the deck has the cards of lost and waiting units
/// too.
Forces withEveryUnit(Forces forces);
/// Every card of the piles and of the chance deck. Throws FileError past the limit.
std::vector<PieceSet> deckPieces(const RuleSet& rules, const Forces& forces, CardSize size);
/// Each side's sticks, posture counters and army card.
std::vector<PieceSet> countdownPieces(const Forces& forces);

} // namespace galloper

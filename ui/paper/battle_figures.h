#pragma once

#include "ui/art/chart.h"
#include "ui/paper/document.h"
#include "ui/words/report/narrative.h"

namespace galloper {

// The pictures in a battle's report.

std::vector<QColor> sideColours(const Forces& forces);

inline constexpr qreal commanderHeight = 72;
/// Each side's first commander, with what became of him.
Document::Picture commandersPicture(const Account& account);

/// The ebb and flow of activations and the armies' strength, each only where it has something to show.
/// Marks are numbered from 1.
std::vector<Chart> battleCharts(const Account& account, const Story& story,
                                const std::vector<Narrative::Mark>& marks);
/// Side by side, or one above the other in a narrow box.
void drawCharts(QPainter& painter, const QRectF& box, const std::vector<Chart>& charts);
Document::Picture chartsPicture(const std::vector<Chart>& charts);

/// A turn's cards, in rows.
std::vector<Document::Picture> cardStrips(const Shared<Forces>& forces, const TurnLog& turn);
/// Nothing, if the album has no such photo.
std::optional<Document::Picture> photoPicture(const Note& note);

} // namespace galloper

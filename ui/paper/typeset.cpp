#include "ui/paper/typeset.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/words/names.h"

#include <QTextLayout>

#include <numeric>

namespace galloper {
namespace {

using Lines = std::shared_ptr<const QTextLayout>;
constexpr QColor hairline{0xd4, 0xd4, 0xd4};

struct Face {
    QFont font;
    QColor colour = Qt::black;
    Qt::Alignment align = Qt::AlignLeft;
    qreal leading() const { return font.pixelSize() * 1.42; }
};

QFont weighted(QFont font, QFont::Weight weight) {
    font.setWeight(weight);
    return font;
}

Lines broken(QString text, const Face& face, qreal width,
             const QList<QTextLayout::FormatRange>& formats = {}) {
    QFont font = searchable(face.font, text);
    font.setHintingPreference(QFont::PreferNoHinting);
    auto layout = std::make_shared<QTextLayout>(text.replace(u'\n', QChar::LineSeparator), font);
    QTextOption option(face.align);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTextDirection(Qt::LeftToRight);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine())
        line.setLineWidth(width);
    layout->endLayout();
    return layout;
}

void paintLine(QPainter& painter, QPointF corner, const Lines& lines, int number, const Face& face) {
    if (number >= lines->lineCount())
        return;
    const QTextLine line = lines->lineAt(number);
    painter.setPen(face.colour);
    line.draw(&painter, corner + QPointF(0, (face.font.pixelSize() * 1.05) - line.ascent()));
}

/// Each column has what its widest cell needs. If that is too much, the widest columns give way.
std::vector<qreal> naturalWidths(const Document::Table& table, qreal width) {
    const QFontMetricsF metrics(theme::sans(13, QFont::DemiBold));
    std::vector<qreal> widths(table.rows.front().size());
    for (const QStringList& row : table.rows)
        for (int column = 0; column < std::min(count(row), count(widths)); ++column)
            widths[column] = std::max(widths[column], metrics.horizontalAdvance(row[column]) + 12);
    const auto total = [&] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (total() > width)
        *std::ranges::max_element(widths) *= 0.97;
    const qreal spare = (width - total()) / count(widths);
    for (qreal& one : widths)
        one += spare;
    return widths;
}

class Typesetter {
public:
    Typesetter(const Document& document, qreal width) : document_(document), width_(width) {}

    std::vector<Slice> all() {
        for (const Document::Block& block : document_.blocks)
            std::visit([this](const auto& one) { set(one); }, block);
        return std::move(slices_);
    }

private:
    struct Column {
        qreal left = 0;
        qreal width = 0;
    };

    /// A slice for each line. A paragraph leaves no single line behind, and sends none ahead.
    std::span<Slice> setLines(const std::vector<Sentence>& sentences, const QString& tag, const Face& face,
                              Column column, qreal gap) {
        QString text = tag.isEmpty() ? QString() : tag + "  ";
        QTextCharFormat tagged;
        tagged.setFont(searchable(theme::sans(11, QFont::Bold), tag));
        tagged.setForeground(theme::softInk);
        std::vector<int> starts;
        for (const Sentence& sentence : sentences) {
            starts.push_back(count(text));
            text += sentence.text + u' ';
        }
        const Lines lines = broken(text.chopped(1), face, column.width, {{0, count(tag), tagged}});
        const int total = lines->lineCount();
        for (int number = 0; number < total; ++number) {
            Slice slice{.gap = number == 0 ? std::max(gap, std::exchange(gapBelow_, 0)) : 0,
                        .height = face.leading(),
                        .keepWithNext = number + 1 < total && (number == 0 || number + 2 == total)};
            slice.paint = [=](QPainter& painter, const QRectF& box) {
                paintLine(painter, box.topLeft() + QPointF(column.left, 0), lines, number, face);
            };
            const QTextLine line = lines->lineAt(number);
            for (int place = 0; place < count(sentences); ++place) {
                const int from = std::max(starts[place], line.textStart());
                const int to = std::min(starts[place] + count(sentences[place].text),
                                        line.textStart() + line.textLength());
                if (from < to && !sentences[place].key.isEmpty())
                    slice.editable.push_back(
                        {sentences[place], QRectF(QPointF(column.left + line.cursorToX(from), 0),
                                                  QPointF(column.left + line.cursorToX(to), slice.height))
                                               .normalized()});
            }
            slices_.push_back(std::move(slice));
        }
        return std::span(slices_).last(total);
    }

    static void alsoPaint(Slice& slice, const std::function<void(QPainter&, const QRectF&)>& more) {
        slice.paint = [first = std::move(slice.paint), more](QPainter& painter, const QRectF& box) {
            first(painter, box);
            more(painter, box);
        };
    }

    void setRule(const std::vector<QColor>& colours, qreal thickness) {
        const auto paint = [colours](QPainter& painter, const QRectF& box) {
            const qreal each = box.width() / count(colours);
            for (int place = 0; const QColor& colour : colours)
                painter.fillRect(QRectF(box.left() + (each * place++), box.top(), each, box.height()),
                                 colour);
        };
        slices_.push_back({.gap = 1, .height = thickness, .keepWithNext = true, .paint = paint});
        gapBelow_ = 7;
    }

    void set(const Document::Heading& heading) {
        const Face face{theme::serif(std::array{30, 19, 14}[heading.level - 1])};
        const Type aside{theme::sans(12, QFont::DemiBold), theme::softInk, Qt::AlignRight};
        const qreal room =
            heading.aside.isEmpty() ? 0 : QFontMetricsF(aside.font).horizontalAdvance(heading.aside) + 16;
        const std::span<Slice> lines =
            setLines({heading.words}, {}, face, {0, width_ - std::min(room, width_ * 0.7)},
                     std::array{36, 16, 10}[heading.level - 1]);
        for (Slice& line : lines)
            line.keepWithNext = true;
        lines.front().newPage = heading.newPage;
        if (lines.size() == slices_.size())
            lines.front().gap = 0;
        if (room > 0)
            alsoPaint(lines.back(), [aside, text = heading.aside](QPainter& painter, const QRectF& box) {
                drawLine(painter, box.adjusted(box.width() * 0.3, box.height() - 20, 0, 0), text, aside);
            });
        if (heading.level == 1 && !document_.colours.empty())
            setRule(document_.colours, 5);
        else if (heading.level == 2)
            setRule(document_.colours.empty() ? std::vector{hairline} : document_.colours, 1);
    }

    void set(const Document::Paragraph& paragraph) {
        using enum Document::Paragraph::Style;
        const std::array faces{Face{theme::sans(13)}, Face{theme::sans(17, QFont::DemiBold)},
                               Face{theme::sans(12), theme::softInk},
                               Face{weighted(theme::serif(15), QFont::Normal)}};
        const qreal indent = paragraph.style == Note ? 14 : 0;
        const std::span<Slice> lines =
            setLines(paragraph.sentences, paragraph.tag, faces[static_cast<std::size_t>(paragraph.style)],
                     {indent, width_ - indent}, paragraph.style == Note ? 8 : 5);
        if (paragraph.style != Note)
            return;
        for (Slice& line : lines)
            alsoPaint(line, [](QPainter& painter, const QRectF& box) {
                painter.fillRect(QRectF(box.topLeft(), QSizeF(3, box.height() + 0.5)), theme::brass);
            });
        gapBelow_ = 8;
    }

    void set(const Document::Picture& picture) {
        const bool ornament = picture.use == Document::Picture::Use::Ornament;
        const bool photo = !picture.photo.empty();
        const qreal gap = ornament ? 4 : 10;
        Slice slice{.gap = std::max(gap, gapBelow_),
                    .height = picture.size.height(),
                    .give = photo ? picture.size.height() * 0.4 : 0,
                    .keepWithNext = !picture.caption.text.isEmpty() || picture.keyFollows};
        slice.paint = [picture, photo](QPainter& painter, const QRectF& box) {
            const bool whole = !photo && picture.size.width() == Document::width;
            painter.save();
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            picture.draw(
                painter,
                whole ? box : centredAt(box.center(), picture.size.scaled(box.size(), Qt::KeepAspectRatio)));
            painter.restore();
        };
        if (!picture.caption.key.isEmpty())
            slice.editable.push_back({picture.caption});
        slices_.push_back(std::move(slice));
        gapBelow_ = 0;
        if (!picture.caption.text.isEmpty())
            setLines({picture.caption}, {}, {theme::sans(12), theme::softInk, Qt::AlignHCenter},
                     {20, width_ - 40}, 4);
        gapBelow_ = photo ? 12 : 4;
    }

    void setRow(const Document::Table& table, int row, const std::vector<qreal>& widths) {
        struct Cell {
            Lines lines;
            Face face;
            qreal left = 0;
        };
        auto cells = std::make_shared<std::vector<Cell>>();
        int total = 1;
        qreal left = 0;
        for (int column = 0; column < std::min(count(table.rows[row]), count(widths));
             left += widths[column++]) {
            const Face face{theme::sans(row == 0 ? 12 : 13, row == 0 || table.bold.contains({row, column})
                                                                ? QFont::DemiBold
                                                                : QFont::Normal),
                            Qt::black, table.holdsFigures(column) ? Qt::AlignRight : Qt::AlignLeft};
            cells->push_back({broken(table.rows[row][column], face, widths[column] - 6), face, left + 3});
            total = std::max(total, cells->back().lines->lineCount());
        }
        const qreal padding = table.style == Document::Table::Style::Roomy ? 6 : 1.5;
        for (int number = 0; number < total; ++number) {
            const qreal above = number == 0 ? padding : 0;
            const bool last = number + 1 == total;
            const auto paint = [=](QPainter& painter, const QRectF& box) {
                for (const Cell& cell : *cells)
                    paintLine(painter, box.topLeft() + QPointF(cell.left, above), cell.lines, number,
                              cell.face);
                if (last)
                    painter.fillRect(QRectF(box.left(), box.bottom() - 0.8, box.width(), 0.8),
                                     row == 0 ? QColor(Qt::black) : hairline);
            };
            slices_.push_back(
                {.height = above + 18 + (last ? padding : 0), .keepWithNext = !last, .paint = paint});
        }
    }

    void set(const Document::Table& table) {
        // A table no longer than this is not worth parting.
        constexpr int fewRows = 8;
        std::vector<qreal> widths =
            table.widths.empty() ? naturalWidths(table, width_) : std::vector<qreal>{};
        for (const int percent : table.widths)
            widths.push_back(width_ * percent / 100);
        Typesetter head(document_, width_);
        if (!table.name.isEmpty())
            head.set(Document::Heading{{table.name}, 3, Words::tr("continued")});
        head.setRow(table, 0, widths);
        const auto runningHead = std::make_shared<const std::vector<Slice>>(std::move(head.slices_));
        const int rows = count(table.rows);
        for (int row = 0; row < rows; ++row) {
            const std::size_t first = slices_.size();
            setRow(table, row, widths);
            if (row == 0)
                slices_[first].gap = std::max(6.0, gapBelow_);
            for (Slice& slice : std::span(slices_).subspan(first))
                slice.runningHead = row == 0 ? nullptr : runningHead;
            slices_.back().keepWithNext =
                row + 1 < rows && (rows <= fewRows || row < 2 || row + 2 == rows ||
                                   table.bold.lower_bound({row, 0}) != table.bold.lower_bound({row + 1, 0}));
        }
        gapBelow_ = 10;
    }

    const Document& document_;
    qreal width_;
    qreal gapBelow_ = 0;
    std::vector<Slice> slices_;
};

} // namespace

std::vector<Slice> typeset(const Document& document, qreal width) {
    return Typesetter(document, width).all();
}

} // namespace galloper

#pragma once

#include "ui/words/report/chronicle.h"

#include <QPainter>

namespace galloper {

/// Something to be read, apart from how it is laid out: on paper, as HTML, Markdown or BBCode. All its text
/// is plain.
struct Document {
    struct Heading {
        Sentence words;
        int level = 2;
        QString aside; ///< In small type beside it.
        bool newPage = false;
    };
    struct Paragraph {
        enum class Style { Plain, Lead, Aside, Note };
        std::vector<Sentence> sentences;
        Style style = Style::Plain;
        QString tag; ///< A word or two that it opens with, set apart.
    };
    /// Its first row is the header.
    struct Table {
        enum class Style { Figures, Text, Pairs, Roomy };
        QList<QStringList> rows;
        Style style = Style::Figures;
        std::vector<int> widths;            ///< Per cent.
        std::set<std::pair<int, int>> bold; ///< Cells, by row and column.
        QString name;                       ///< Heads each later page that it runs on to.

        bool holdsFigures(int column) const {
            return (style == Style::Figures && column > 0) || (style == Style::Pairs && column % 3 == 1);
        }
    };
    struct Picture {
        /// Where pictures have to be uploaded, an ornament gives way to its description.
        enum class Use { Figure, Ornament };
        QSizeF size; ///< At 96 to the inch.
        std::function<void(QPainter&, const QRectF&)> draw;
        QString description;
        Use use = Use::Figure;
        std::optional<QSizeF> onPhones; ///< Another shape that it can be drawn in.
        std::string photo;              ///< Its hash, if it is one.
        Sentence caption;
        bool keyFollows = false; ///< The next paragraph explains it.
    };
    using Block = std::variant<Heading, Paragraph, Table, Picture>;

    enum class Fit {
        Flow,
        OnePageIfLegible, ///< Shrunk to one page, unless it could then not be read.
        OnePage,
    };

    /// The width of the text on the narrower paper, and on a phone.
    static constexpr qreal width = 660;
    static constexpr qreal phoneWidth = 340;

    QString title;
    std::vector<Block> blocks;
    std::vector<QColor> colours; ///< Of the band under the title.
    Fit fit = Fit::Flow;

    void heading(const QString& text, int level = 2, bool newPage = false) {
        blocks.emplace_back(Heading{{text}, level, {}, newPage});
    }
    void say(const QString& text, Paragraph::Style style = Paragraph::Style::Plain) {
        if (!text.isEmpty())
            blocks.emplace_back(Paragraph{{{text}}, style});
    }
};

} // namespace galloper

#pragma once

#include "ui/words/chronicle.h"

#include <QPainter>

namespace galloper {

/// Something to be read, apart from how it is laid out: on paper, as HTML or as Markdown. All its text is
/// plain.
struct Document {
    struct Heading {
        QString text;
        int level = 2;
        bool newPage = false;
    };
    struct Paragraph {
        enum class Style { Plain, Lead, Aside, Note };
        std::vector<Sentence> sentences;
        Style style = Style::Plain;
    };
    /// Its first row is the header.
    struct Table {
        enum class Style { Figures, Text, Pairs, Roomy };
        QList<QStringList> rows;
        Style style = Style::Figures;
        std::vector<int> widths;            ///< Per cent.
        std::set<std::pair<int, int>> bold; ///< Cells, by row and column.
    };
    struct Picture {
        QSizeF size; ///< At 96 to the inch.
        std::function<void(QPainter&, const QRectF&)> draw;
        QString description;
        std::string photo; ///< Its hash, if it is one.
        QString key;
    };
    using Block = std::variant<Heading, Paragraph, Table, Picture>;

    /// The width of the text on the narrower paper.
    static constexpr qreal width = 660;

    QString title;
    std::vector<Block> blocks;

    void heading(const QString& text, int level = 2, bool newPage = false) {
        blocks.emplace_back(Heading{text, level, newPage});
    }
    void say(const QString& text, Paragraph::Style style = Paragraph::Style::Plain) {
        if (!text.isEmpty())
            blocks.emplace_back(Paragraph{{{text}}, style});
    }
};

} // namespace galloper

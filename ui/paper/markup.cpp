#include "ui/paper/markup.h"

#include "core/match.h"

#include <QRegularExpression>

namespace galloper {

namespace {

QString literal(const QString& text) {
    static const QRegularExpression anywhere(R"(([\\`*_\[\]<>&|~#$]))");
    static const QRegularExpression opening(R"(^(\d*)([-+=]|(?<=\d)[.)]))");
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = line.trimmed().replace(anywhere, R"(\\1)").replace(opening, R"(\1\\2)");
    lines.removeAll(QString());
    return lines.join(u"<br/>");
}

QString tableMarkdown(const Document::Table& table) {
    QStringList lines;
    for (int row = 0; row < table.rows.size(); ++row) {
        QStringList cells;
        QStringList rules;
        for (int column = 0; column < table.rows[row].size(); ++column) {
            const QString text = literal(table.rows[row][column]);
            cells << (table.bold.contains({row, column}) && !text.isEmpty() ? "**" + text + "**" : text);
            rules << (table.holdsFigures(column) ? "--:" : "---");
        }
        lines << "| " + cells.join(u" | ") + " |";
        if (row == 0)
            lines << u'|' + rules.join(u'|') + u'|';
    }
    return lines.join(u'\n');
}

QString headingLine(const Document::Heading& heading) {
    return heading.aside.isEmpty() ? heading.words.text : heading.words.text + " · " + heading.aside;
}

/// BBCode has no escape, so an unseen word joiner keeps a player's bracket from opening a tag.
QString untagged(QString text) {
    return text.replace(u'[', QStringLiteral(u"[\u2060"));
}

QString tagged(const QString& tag, const QString& inside) {
    return u'[' + tag + u']' + inside + "[/" + tag.section(u'=', 0, 0) + u']';
}

/// Few forums have tables, so each row is a line.
QString tableBbCode(const Document::Table& table) {
    const bool pairs = table.style == Document::Table::Style::Pairs;
    QStringList lines;
    for (int first = 0; first < (pairs ? 4 : 1); first += 3) {
        for (int row = pairs ? 0 : 1; row < table.rows.size(); ++row) {
            QStringList cells = pairs ? table.rows[row].mid(first, 2) : table.rows[row];
            for (int column = 1; !pairs && column < cells.size(); ++column)
                if (!cells[column].isEmpty())
                    cells[column].prepend(table.rows.front().value(column) + ": ");
            cells.removeAll(QString());
            const QString line = untagged(cells.join(u" · "));
            if (!line.isEmpty())
                lines << (row == 0 || table.bold.contains({row, first}) ? tagged("b", line) : line);
        }
        lines << QString();
    }
    return lines.join(u'\n').trimmed();
}

} // namespace

Document withoutOrnaments(Document document) {
    for (Document::Block& block : document.blocks)
        if (const auto* picture = std::get_if<Document::Picture>(&block);
            picture && picture->use == Document::Picture::Use::Ornament)
            block = Document::Paragraph{{{picture->description}}, Document::Paragraph::Style::Aside};
    return document;
}

QString plainText(const Document::Paragraph& paragraph) {
    QStringList parts;
    for (const Sentence& sentence : paragraph.sentences)
        parts << sentence.text;
    return parts.join(u' ');
}

QString markdownOf(const Document& document, const PictureSource& source) {
    QStringList blocks;
    for (const Document plain = withoutOrnaments(document); const Document::Block& block : plain.blocks) {
        blocks << match(
            block,
            [](const Document::Heading& heading) -> QString {
                return QString(heading.level, u'#') + u' ' + literal(headingLine(heading));
            },
            [](const Document::Paragraph& paragraph) -> QString {
                return (paragraph.style == Document::Paragraph::Style::Note ? "> " : "") +
                       (paragraph.tag.isEmpty() ? QString() : "**" + literal(paragraph.tag) + "** ") +
                       literal(plainText(paragraph));
            },
            [](const Document::Table& table) { return tableMarkdown(table); },
            [&](const Document::Picture& picture) -> QString {
                return "![" + literal(picture.description.simplified()) + "](" + source(picture) + u')' +
                       (picture.caption.text.isEmpty() ? QString()
                                                       : "\n\n*" + literal(picture.caption.text) + u'*');
            });
    }
    return blocks.join(u"\n\n") + u'\n';
}

QString bbCodeOf(const Document& document, const PictureSource& source) {
    QStringList blocks;
    for (const Document plain = withoutOrnaments(document); const Document::Block& block : plain.blocks) {
        blocks << match(
            block,
            [](const Document::Heading& heading) { return tagged("b", untagged(headingLine(heading))); },
            [](const Document::Paragraph& paragraph) -> QString {
                using enum Document::Paragraph::Style;
                const QString text =
                    (paragraph.tag.isEmpty() ? QString() : tagged("b", untagged(paragraph.tag)) + u' ') +
                    untagged(plainText(paragraph));
                if (paragraph.style == Note)
                    return tagged("quote", text);
                return paragraph.style == Lead ? tagged("b", text) : text;
            },
            [](const Document::Table& table) { return tableBbCode(table); },
            [&](const Document::Picture& picture) -> QString {
                return tagged("img", source(picture)) +
                       (picture.caption.text.isEmpty() ? QString()
                                                       : u'\n' + tagged("i", untagged(picture.caption.text)));
            });
    }
    return blocks.join(u"\n\n") + u'\n';
}

} // namespace galloper

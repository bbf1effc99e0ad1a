#include "ui/paper/markup.h"

#include "core/match.h"
#include "ui/art/theme.h"

#include <QFontInfo>
#include <QRegularExpression>
#include <QStringLiteral>

namespace galloper {

namespace {

using Heading = Document::Heading;
using Paragraph = Document::Paragraph;
using Table = Document::Table;
using Picture = Document::Picture;

QString escaped(const QString& text) {
    return text.toHtmlEscaped().replace(u'\n', "<br>");
}

QString element(const QString& tag, const QString& inside, const QString& attributes = {}) {
    return u'<' + tag + (attributes.isEmpty() ? "" : " ") + attributes + u'>' + inside + "</" + tag + u'>';
}

bool isFigure(const Table& table, int column) {
    return (table.style == Table::Style::Figures && column > 0) ||
           (table.style == Table::Style::Pairs && column % 3 == 1);
}

QString tableHtml(const Table& table) {
    QString html;
    for (int row = 0; row < table.rows.size(); ++row) {
        QString cells;
        for (int column = 0; column < table.rows[row].size(); ++column) {
            const QString text = escaped(table.rows[row][column]);
            cells += element(
                row == 0 ? "th" : "td", table.bold.contains({row, column}) ? element("b", text) : text,
                QString(isFigure(table, column) ? "align=\"right\"" : "align=\"left\"") +
                    (column < count(table.widths) ? QString(" width=\"%1%\"").arg(table.widths[column])
                                                  : QString()));
        }
        html += (row == 0 ? element("thead", element("tr", cells)) : element("tr", cells)) + u'\n';
    }
    return element("table", html,
                   QString(R"(width="100%" cellspacing="0" cellpadding="%1")")
                       .arg(table.style == Table::Style::Roomy ? 6 : 2));
}

QString literal(const QString& text) {
    static const QRegularExpression anywhere(R"(([\\`*_\[\]<>&|~#$]))");
    static const QRegularExpression opening(R"(^(\d*)([-+=]|(?<=\d)[.)]))");
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = line.trimmed().replace(anywhere, R"(\\1)").replace(opening, R"(\1\\2)");
    lines.removeAll(QString());
    return lines.join(u"<br>");
}

QString tableMarkdown(const Table& table) {
    QStringList lines;
    for (int row = 0; row < table.rows.size(); ++row) {
        QStringList cells;
        QStringList rules;
        for (int column = 0; column < table.rows[row].size(); ++column) {
            const QString text = literal(table.rows[row][column]);
            cells << (table.bold.contains({row, column}) && !text.isEmpty() ? "**" + text + "**" : text);
            rules << (isFigure(table, column) ? "--:" : "---");
        }
        lines << "| " + cells.join(u" | ") + " |";
        if (row == 0)
            lines << u'|' + rules.join(u'|') + u'|';
    }
    return lines.join(u'\n');
}

} // namespace

QString bodyHtml(const Document& document, const PictureSource& source, Links links) {
    const auto linked = [links](const QString& key, const QString& html) {
        return links == Links::None || key.isEmpty() ? html
                                                     : element("a", html, "href=\"" + escaped(key) + u'"');
    };
    QString html;
    for (const Document::Block& block : document.blocks) {
        html +=
            match(
                block,
                [](const Heading& heading) {
                    return element(
                        "h" + QString::number(heading.level),
                        element("span", escaped(heading.text), QString("class=\"h%1\"").arg(heading.level)),
                        heading.newPage ? "style=\"page-break-before: always\"" : "");
                },
                [&](const Paragraph& paragraph) {
                    constexpr std::array styles{"plain", "lead", "aside", "note"};
                    QStringList parts;
                    for (const Sentence& sentence : paragraph.sentences)
                        parts << linked(sentence.key, escaped(sentence.text));
                    return element(
                        "p", parts.join(u' '),
                        QString("class=\"%1\"").arg(styles[static_cast<std::size_t>(paragraph.style)]));
                },
                [](const Table& table) { return tableHtml(table); },
                [&](const Picture& picture) {
                    const QSize size = picture.size.toSize();
                    return element(
                        "p",
                        linked(picture.key, QString(R"(<img src="%1" width="%2" height="%3" alt="%4">)")
                                                .arg(escaped(source(picture)), QString::number(size.width()),
                                                     QString::number(size.height()),
                                                     picture.description.simplified().toHtmlEscaped())),
                        "class=\"picture\"");
                }) +
            u'\n';
    }
    return html;
}

QString paperStyle() {
    return QStringLiteral(R"(
h1 { margin: 0 } h2 { margin: 14px 0 3px 0 } h3 { margin: 12px 0 2px 0 }
.h1, .h2, .h3 { font-family: '%1', Georgia, serif; font-weight: 700 }
.h1 { font-size: 30px } .h2 { font-size: 18px } .h3 { font-size: 15px }
p { margin: 3px 0 4px 0 }
a { color: black; text-decoration: none }
.lead { font-size: 16px; font-weight: 600 }
.aside { color: %2; font-size: 12px }
.note { font-style: italic; margin-left: 18px }
table { border-collapse: collapse }
th { font-size: 12px; font-weight: 600; border-bottom: 1px solid black }
td { border-bottom: 1px solid #d8d8d8 }
)")
        .arg(QFontInfo(theme::serif(12)).family(), theme::softInk.name());
}

QString markdownOf(const Document& document, const PictureSource& source) {
    QStringList blocks;
    for (const Document::Block& block : document.blocks) {
        blocks << match(
            block,
            [](const Heading& heading) {
                return QString(heading.level, u'#') + u' ' + literal(heading.text);
            },
            [](const Paragraph& paragraph) {
                QStringList parts;
                for (const Sentence& sentence : paragraph.sentences)
                    parts << sentence.text;
                return (paragraph.style == Paragraph::Style::Note ? "> " : "") + literal(parts.join(u' '));
            },
            [](const Table& table) { return tableMarkdown(table); },
            [&](const Picture& picture) {
                return "![" + literal(picture.description.simplified()) + "](" + source(picture) + u')';
            });
    }
    return blocks.join(u"\n\n") + u'\n';
}

} // namespace galloper

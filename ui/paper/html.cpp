#include "core/match.h"
#include "ui/paper/markup.h"

#include <QLocale>

namespace galloper {

namespace {

constexpr const char* webStyle = R"(
body { max-width: 680px; margin: 24px auto; padding: 0 16px; color: black; background: white;
       font: 16px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2, h3, blockquote { font-family: 'Noto Serif', Georgia, serif }
h1, h2, h3 { line-height: 1.25 }
h1 { margin: 0 0 10px; padding-bottom: 10px; background: var(--band) bottom / 100% 5px no-repeat }
h1 ~ h1 { margin-top: 44px }
h2 { margin: 30px 0 10px; padding-bottom: 4px; background: var(--band) bottom / 100% 1px no-repeat }
h3 { margin: 18px 0 4px; font-size: 16px }
h2 small, h3 small, .tag { font: 600 13px Inter, system-ui, sans-serif; color: #55575c }
h2 small, h3 small { display: inline-block; margin-left: 6px }
p { margin: 8px 0 }
.lead { font-size: 19px; font-weight: 600 }
.aside, figcaption { color: #55575c; font-size: 14px }
blockquote { margin: 12px 0; padding-left: 12px; border-left: 3px solid #d9b25f; font-size: 17px }
figure { margin: 14px 0; text-align: center }
img { max-width: 100%; height: auto }
table { width: 100%; margin: 10px 0; border-collapse: collapse; font-size: 14px; overflow-wrap: break-word }
th, td { padding: 3px; border-bottom: 1px solid #d4d4d4; vertical-align: top }
td:first-child, .pairs td:nth-child(4) { overflow-wrap: anywhere }
th { font-size: 13px; border-color: black }
@media (max-width: 520px) { h1 { font-size: 26px } table, th { font-size: 12px } }
)";

QString escaped(const QString& text) {
    return text.toHtmlEscaped().replace(u'\n', "<br>");
}

QString element(const QString& tag, const QString& inside, const QString& attributes = {}) {
    return u'<' + tag + (attributes.isEmpty() ? "" : " ") + attributes + u'>' + inside + "</" + tag + u'>';
}

QString tableHtml(const Document::Table& table) {
    QString html;
    for (int row = 0; row < table.rows.size(); ++row) {
        QString cells;
        for (int column = 0; column < table.rows[row].size(); ++column) {
            const QString text = escaped(table.rows[row][column]);
            cells += element(
                row == 0 ? "th" : "td", table.bold.contains({row, column}) ? element("b", text) : text,
                QString(table.holdsFigures(column) ? R"(align="right")" : R"(align="left")") +
                    (column < count(table.widths) ? QString(R"( width="%1%")").arg(table.widths[column])
                                                  : QString()));
        }
        html += (row == 0 ? element("thead", element("tr", cells)) : element("tr", cells)) + u'\n';
    }
    return element("table", html,
                   table.style == Document::Table::Style::Pairs ? R"(width="100%" class="pairs")"
                                                                : R"(width="100%")");
}

QString paragraphHtml(const Document::Paragraph& paragraph) {
    constexpr std::array styles{"plain", "lead", "aside", "note"};
    const QString tag =
        paragraph.tag.isEmpty() ? QString() : element("b", escaped(paragraph.tag), R"(class="tag")") + u' ';
    return element(paragraph.style == Document::Paragraph::Style::Note ? "blockquote" : "p",
                   tag + escaped(plainText(paragraph)),
                   QString(R"(class="%1")").arg(styles[static_cast<std::size_t>(paragraph.style)]));
}

enum class Screens { Any, PhonesToo };

QString pictureHtml(const Document::Picture& picture, const PictureSource& source, Screens screens) {
    const auto sized = [](QSizeF size) {
        return QString(R"(width="%1" height="%2")").arg(qRound(size.width())).arg(qRound(size.height()));
    };
    QString html = QString(R"(<img src="%1" %2 alt="%3">)")
                       .arg(escaped(source(picture)), sized(picture.size),
                            picture.description.simplified().toHtmlEscaped());
    if (picture.onPhones && screens == Screens::PhonesToo) {
        Document::Picture narrow = picture;
        narrow.size = *picture.onPhones;
        html = element("picture", QString(R"html(<source media="(max-width: 520px)" srcset="%1" %2>)html")
                                          .arg(escaped(source(narrow)), sized(narrow.size)) +
                                      html);
    }
    return element("figure", picture.caption.text.isEmpty()
                                 ? html
                                 : html + element("figcaption", escaped(picture.caption.text)));
}

QString bodyHtml(const Document& document, const PictureSource& source, Screens screens) {
    QString html;
    for (const Document::Block& block : document.blocks) {
        html += match(
            block,
            [](const Document::Heading& heading) {
                return element("h" + QString::number(heading.level),
                               escaped(heading.words.text) +
                                   (heading.aside.isEmpty()
                                        ? QString()
                                        : u' ' + element("small", escaped(heading.aside))));
            },
            [](const Document::Paragraph& paragraph) { return paragraphHtml(paragraph); },
            [](const Document::Table& table) { return tableHtml(table); },
            [&](const Document::Picture& picture) { return pictureHtml(picture, source, screens); });
        html += u'\n';
    }
    return html;
}

QString bandStyle(std::vector<QColor> colours) {
    if (colours.empty())
        colours.emplace_back(Qt::lightGray);
    QStringList stops;
    for (int place = 0; place < count(colours); ++place)
        stops << QString("%1 %2% %3%")
                     .arg(colours[place].name())
                     .arg(100 * place / count(colours))
                     .arg(100 * (place + 1) / count(colours));
    return ":root { --band: linear-gradient(to right, " + stops.join(u", ") + ") }";
}

} // namespace

QString webPageOf(const Document& document, const PictureSource& source) {
    const QString language =
        QLocale().language() == QLocale::C ? "en" : QLocale::languageToCode(QLocale().language());
    return "<!doctype html>\n<html lang=\"" + language + R"("><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
)" + element("title", document.title.toHtmlEscaped()) +
           u'\n' + element("style", bandStyle(document.colours) + webStyle) + "</head>\n<body>\n" +
           bodyHtml(document, source, Screens::PhonesToo) + "</body></html>\n";
}

QString blogHtmlOf(const Document& document, const PictureSource& source) {
    return bodyHtml(withoutOrnaments(document), source, Screens::Any);
}

} // namespace galloper

#include "ui/paper/summary_html.h"

#include "ui/art/theme.h"

#include <QFontInfo>
#include <QStringLiteral>

namespace galloper {
namespace {

QString escaped(const QString& text) {
    return text.toHtmlEscaped().replace(u'\n', "<br>");
}

QString element(const QString& tag, const QString& inside, const QString& attributes = {}) {
    return u'<' + tag + u' ' + attributes + u'>' + inside + "</" + tag + u'>';
}

QString paragraph(const char* style, const QString& text) {
    return text.isEmpty() ? QString() : element("p", escaped(text), QStringLiteral("class=%1").arg(style));
}

QString inColour(SideId side, const QString& html) {
    return element("span", html, QStringLiteral("style='color:%1'").arg(theme::ink(side).name()));
}

QString table(const QString& rows) {
    return element("table", rows, "width=100% cellspacing=0 cellpadding=3");
}

QString figuresTable(const QList<QStringList>& rows) {
    QString html;
    for (const QStringList& row : rows) {
        const bool header = &row == &rows.front();
        QString cells;
        for (const QString& cell : row)
            cells += element(header ? "th" : "td", escaped(cell),
                             &cell == &row.front() ? "align=left" : "align=right");
        html += header ? element("thead", element("tr", cells)) : element("tr", cells);
    }
    return table(html);
}

struct Cells {
    QString html = "<td class=bare colspan=3></td>";
};

std::vector<Cells> forceCells(const Summary::Force& force) {
    const auto wide = [](const char* style, const QString& html) {
        return Cells{element("td", html, QStringLiteral("colspan=3 width=48% class=%1").arg(style))};
    };
    std::vector<Cells> rows{wide("side", inColour(force.side, escaped(force.title))),
                            wide("bare", escaped(force.commander))};
    for (const Summary::Group& command : force.commands) {
        rows.push_back(wide("command", escaped(command.name)));
        for (const QStringList& unit : command.units)
            rows.push_back({element("td", escaped(unit[0]), "width=32%") +
                            element("td", escaped(unit[1]), "class=soft width=11%") +
                            element("td", escaped(unit[2]), "align=right width=5%")});
    }
    return rows;
}

// Two sides to one table, row by row: nested tables would not break across pages.
QString forcesTable(const std::vector<Summary::Force>& forces) {
    QString html;
    for (std::size_t pair = 0; pair < forces.size(); pair += 2) {
        std::vector<Cells> left = forceCells(forces[pair]);
        std::vector<Cells> right =
            pair + 1 < forces.size() ? forceCells(forces[pair + 1]) : std::vector<Cells>{};
        left.resize(std::max(left.size(), right.size()));
        right.resize(left.size());
        QString rows;
        for (std::size_t row = 0; row < left.size(); ++row) {
            const QString line =
                element("tr", left[row].html + "<td class=bare width=4%></td>" + right[row].html);
            rows += row == 0 ? element("thead", line) : line;
        }
        html += table(rows);
    }
    return html;
}

QString turnRow(const Summary::Turn& turn) {
    QStringList cards;
    for (const Summary::Item& card : turn.cards) {
        QString html =
            escaped(card.text.size() < 24 ? QString(card.text).replace(u' ', QChar::Nbsp) : card.text);
        html = card.side ? inColour(*card.side, html) : element("i", html);
        cards << (card.inLongRun ? element("b", html) : html);
    }
    const QString played = cards.isEmpty() ? QString() : element("p", cards.join(", "), "class=cards");
    return element("tr", element("td", element("b", escaped(turn.title)), "width=12%") +
                             element("td", played + paragraph("aside", turn.figures) +
                                               paragraph("aside", turn.remarks.join(u' '))));
}

QString styleSheet() {
    return QStringLiteral(R"(
        .title { font-family: '%1'; font-size: 32px; font-weight: 700; margin: 0 }
        .heading { font-family: '%1'; font-size: 19px; font-weight: 700; margin: 20px 0 4px 0 }
        .side { font-family: '%1'; font-size: 15px; font-weight: 700; border-bottom: 1px solid black }
        .lead { color: %2; margin: 0 0 4px 0 }
        .text { margin: 0 0 5px 0 }
        .cards { margin: 0; line-height: 125% }
        .aside { color: %2; font-size: 12px; margin: 1px 0 2px 0 }
        .soft { color: %2 }
        table { border-collapse: collapse }
        th { font-size: 12px; font-weight: 600; border-bottom: 1px solid black }
        td { border-bottom: 1px solid #d8d8d8 }
        .bare { border-bottom: 0px solid white }
        .command { font-weight: 600; padding-top: 7px })")
        .arg(QFontInfo(theme::serif(12)).family(), theme::softInk.name());
}

} // namespace

QString summaryHtml(const Summary& summary) {
    QString html = element("style", styleSheet()) + paragraph("title", summary.title) +
                   paragraph("lead", summary.dateline);
    if (!summary.reminder.isEmpty())
        html += paragraph("text", Words::tr("Note for next time: %1").arg(summary.reminder));
    html += paragraph("heading", Words::tr("Totals")) + figuresTable(summary.totals) +
            paragraph("text", summary.luck.join(u'\n'));
    html += paragraph("heading", Words::tr("Forces")) + forcesTable(summary.forces);
    if (!summary.countdown.isEmpty())
        html += paragraph("heading", Words::tr("The countdown")) +
                paragraph("text", summary.countdown.join(u'\n'));
    html += paragraph("heading", Words::tr("Rules in force")) + paragraph("lead", summary.rulesName);
    for (const QString& rule : summary.rules)
        html += paragraph("text", rule);
    if (!summary.runs.isEmpty())
        html += paragraph("heading", Words::tr("Longest runs")) + figuresTable(summary.runs);
    if (summary.turns.empty())
        return html;
    QString rows;
    for (const Summary::Turn& turn : summary.turns)
        rows += turnRow(turn);
    return html +
           element("p", escaped(Words::tr("Turn by turn")),
                   "class=heading style='page-break-before:always'") +
           paragraph("lead", Words::tr("Runs that were long enough to be announced are in bold.")) +
           table(rows);
}

} // namespace galloper

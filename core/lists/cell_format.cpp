#include "core/lists/cell_format.h"

#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace galloper {

namespace {

using Pattern = QRegularExpression;

/// Its codes, and its literal text, which starts with a quotation mark.
QStringList partsOf(const QString& format) {
    static const Pattern part(
        R"re("([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(am/pm|general|y+|m+|d+|h+|s+|[0#?][0#?,.]*|[;%])|(.))re",
        Pattern::CaseInsensitiveOption);
    QStringList parts;
    for (const auto& found : part.globalMatch(format)) {
        if (found.captured(4) == u";")
            break;
        parts << (found.hasCaptured(4)
                      ? found.captured(4).toLower()
                      : u'"' + found.captured(1) + found.captured(2) + found.captured(3) + found.captured(5));
    }
    return parts;
}

QString dateAs(double days, const QStringList& parts, QDate dayZero) {
    constexpr int secondsInADay = 86'400;
    const QDateTime moment = dayZero.startOfDay(QTimeZone::utc()).addSecs(std::llround(days * secondsInADay));
    const QStringList codes = parts.filter(Pattern("^[ymdhs]"));
    const bool twelveHours = parts.contains("am/pm");
    QString shown;
    for (qsizetype place = 0; QString part : parts) {
        if (!codes.contains(part)) {
            shown += part == u"am/pm" ? QLocale::c().toString(moment, "AP") : part.mid(1);
            continue;
        }
        // "m" is minutes after hours or before seconds, and otherwise the month.
        if (!codes.value(place - 1).startsWith(u'h') && !codes.value(place + 1).startsWith(u's'))
            part.replace(u'm', u'M');
        ++place;
        shown += QLocale::c().toString(moment, twelveHours ? part + "|AP" : part).section(u'|', 0, 0);
    }
    return shown;
}

QString numberAs(double value, const QString& digits) {
    const auto decimals = static_cast<int>(std::min<qsizetype>(digits.section(u'.', 1).count(u'0'), 15));
    const double scale = std::pow(10, decimals);
    // A spreadsheet rounds a half away from zero.
    const QString text = QLocale(digits.contains(u',') ? QLocale::English : QLocale::C)
                             .toString(std::round(std::abs(value) * scale) / scale, 'f', decimals);
    const qsizetype width = digits.section(u'.', 0, 0).count(u'0') + (decimals > 0 ? decimals + 1 : 0);
    return (value < 0 ? "-" : "") + text.rightJustified(width, u'0');
}

} // namespace

QString shownAs(double value, const QString& format, QDate dayZero) {
    constexpr double lastDay = 3e6;
    const QStringList parts = partsOf(format);
    QString general = QString::number(value, 'g', 11);
    const QStringList digits = parts.filter(Pattern("^[0#?]|^general$"));
    if (digits.isEmpty() && !parts.filter(Pattern("^[ymdhs]")).isEmpty() && std::abs(value) < lastDay)
        return dateAs(value, parts, dayZero);
    // Fractions and exponents are rare in a list, and are left as plain numbers.
    if (digits.size() != 1)
        return general;
    QString shown;
    for (const QString& part : parts) {
        if (part == digits.front())
            shown += part == u"general" ? general : numberAs(parts.contains("%") ? value * 100 : value, part);
        else
            shown += part.startsWith(u'"') ? part.mid(1) : part;
    }
    return shown;
}

QString builtInFormat(int id) {
    static const QHash<int, QString> formats{{1, "0"},           {2, "0.00"},        {3, "#,##0"},
                                             {4, "#,##0.00"},    {9, "0%"},          {10, "0.00%"},
                                             {14, "yyyy-mm-dd"}, {15, "d-mmm-yy"},   {16, "d-mmm"},
                                             {17, "mmm-yy"},     {18, "h:mm AM/PM"}, {19, "h:mm:ss AM/PM"},
                                             {20, "h:mm"},       {21, "h:mm:ss"},    {22, "yyyy-mm-dd h:mm"},
                                             {37, "#,##0"},      {38, "#,##0"},      {39, "#,##0.00"},
                                             {40, "#,##0.00"},   {45, "mm:ss"}};
    return formats.value(id);
}

} // namespace galloper

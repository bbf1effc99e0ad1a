#include "ui/art/theme.h"

#include "core/files/disk.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPalette>

namespace galloper::theme {
namespace {

Look chosen;

void setColours(bool light) {
    const auto pick = [light](QRgb onDark, QRgb onLight) { return QColor(light ? onLight : onDark); };
    feltLight = pick(0x2b6b4b, 0xb4d3b8);
    feltDark = pick(0x143c2b, 0x94bb9e);
    bar = pick(0x141a18, 0xf8faf6);
    panel = pick(0x1d2522, 0xdce3da);
    row = pick(0x28322e, 0xeef2ec);
    raised = pick(0x37453f, 0xbfcabe);
    shade = QColor(0, 0, 0, light ? 24 : 60);
    text = pick(0xf3f1ea, 0x1b211e);
    quiet = pick(0xa9b5af, 0x434c47);
    pale = pick(0xd3e6da, 0x1f3a2b);
    faint = pick(0x6b7872, 0x858e87);
    accent = pick(0xd9b25f, 0x6e4a00);
    caution = pick(0xf2b63d, 0x9a4700);
    healthy = pick(0x8fc29c, 0x3d8553);
}

QFont fontOf(const QStringList& families, QFont::StyleHint hint, int pixels, QFont::Weight weight) {
    QFont font(families);
    font.setStyleHint(hint);
    font.setPixelSize(std::max(1, pixels));
    font.setWeight(weight);
    return font;
}

} // namespace

QColor ink(SideId side) {
    constexpr std::array inks{QColor(0xb3, 0x26, 0x2d), blackInk, QColor(0x1f, 0x5a, 0xb0),
                              QColor(0x3c, 0x74, 0x1c)};
    return inks[indexOf(side)];
}

QColor banner(SideId side) {
    // Black's own ink would vanish against the panels.
    return side == SideId::Black ? QColor(0x3c, 0x41, 0x50) : ink(side);
}

void addBundledFonts() {
    for (const QFileInfo& file :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

QFont sans(int pixels, QFont::Weight weight) {
    return fontOf({"Inter", "Segoe UI", "Helvetica Neue", "Noto Sans"}, QFont::SansSerif, pixels, weight);
}

QFont serif(int pixels) {
    return fontOf({"Noto Serif", "Cambria", "Times New Roman"}, QFont::Serif, pixels, QFont::Bold);
}

const Look& look() {
    return chosen;
}

QFont legible(QFont font) {
    constexpr int enough = 20;
    if (chosen.largeText && font.pixelSize() < enough)
        font.setPixelSize(std::min(enough, font.pixelSize() + 3));
    return font;
}

void choose(const Look& wanted) {
    chosen = wanted;
    setColours(wanted.light);
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setFont(legible(sans(14)));
    QPalette palette(text, raised, raised, bar, row, text, text, bar, panel);
    palette.setColor(QPalette::Highlight, brass);
    palette.setColor(QPalette::HighlightedText, blackInk);
    palette.setColor(QPalette::PlaceholderText, quiet);
    QApplication::setPalette(palette);
}

void dress() {

    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@bar", bar},          {"@panel", panel}, {"@row", row},         {"@raised", raised},
        {"@card", card},        {"@brass", brass}, {"@warning", warning}, {"@text", text},
        {"@quiet", quiet},      {"@pale", pale},   {"@faint", faint},     {"@accent", accent},
        {"@blackInk", blackInk}};
    QString sheet = QString::fromUtf8(readFile(":/style/window.qss"));
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    // A system may give its menus and tips a typeface of their own, unless the sheet names one.
    sheet.replace("@sans", u'"' + sans(1).families().join(R"(", ")") + u'"');
    for (const int pixels : {12, 13, 15})
        sheet.replace(QString::asprintf("@%dpx", pixels),
                      QString::asprintf("%dpx", legible(sans(pixels)).pixelSize()));
    if (sheet != qApp->styleSheet())
        qApp->setStyleSheet(sheet);
}

} // namespace galloper::theme

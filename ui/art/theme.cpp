#include "ui/art/theme.h"

#include "core/files/disk.h"

#include <QApplication>
#include <QPalette>

namespace galloper::theme {
namespace {

QFont fontOf(const QStringList& families, QFont::StyleHint hint, int pixels, QFont::Weight weight) {
    QFont font(families);
    font.setStyleHint(hint);
    font.setPixelSize(std::max(1, pixels));
    font.setWeight(weight);
    return font;
}

} // namespace

QColor ink(std::optional<SideId> side) {
    constexpr std::array inks{QColor(0xb3, 0x26, 0x2d), blackInk, QColor(0x1f, 0x5a, 0xb0),
                              QColor(0x3c, 0x74, 0x1c)};
    return side ? inks[indexOf(*side)] : cardBack;
}

QColor banner(SideId side) {
    // Black's own ink would vanish against the panels.
    return side == SideId::Black ? QColor(0x3c, 0x41, 0x50) : ink(side);
}

QFont sans(int pixels, QFont::Weight weight) {
    return fontOf({"Inter", "Segoe UI", "Helvetica Neue", "Noto Sans"}, QFont::SansSerif, pixels, weight);
}

QFont serif(int pixels) {
    return fontOf({"Noto Serif", "Cambria", "Times New Roman"}, QFont::Serif, pixels, QFont::Bold);
}

void apply() {
    if (!qApp->styleSheet().isEmpty())
        return;
    QApplication::setStyle("Fusion");
    QApplication::setFont(sans(14));
    QPalette palette(text, raised, raised, bar, row, text, text, bar, panel);
    palette.setColor(QPalette::Highlight, brass);
    palette.setColor(QPalette::HighlightedText, blackInk);
    palette.setColor(QPalette::PlaceholderText, quiet);
    QApplication::setPalette(palette);

    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@bar", bar},     {"@panel", panel}, {"@row", row},         {"@raised", raised},
        {"@card", card},   {"@brass", brass}, {"@warning", warning}, {"@text", text},
        {"@quiet", quiet}, {"@pale", pale},   {"@faint", faint},     {"@blackInk", blackInk}};
    QString sheet = QString::fromUtf8(readFile(":/style/window.qss"));
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
}

} // namespace galloper::theme

#pragma once

#include "core/forces/side.h"

#include <QColor>
#include <QFont>

#include <array>
#include <optional>

/// Every colour, typeface and timing in the window.
namespace galloper::theme {

inline constexpr QColor feltLight{0x2b, 0x6b, 0x4b};
inline constexpr QColor feltDark{0x14, 0x3c, 0x2b};
inline constexpr QColor bar{0x14, 0x1a, 0x18};
inline constexpr QColor panel{0x1d, 0x25, 0x22};
inline constexpr QColor row{0x28, 0x32, 0x2e};
inline constexpr QColor raised{0x37, 0x45, 0x3f};
inline constexpr QColor card{0xf7, 0xf2, 0xe6};
inline constexpr QColor cardEdge{0xdd, 0xd5, 0xc2};
inline constexpr QColor cardBack{0x27, 0x40, 0x6b};
inline constexpr QColor brass{0xd9, 0xb2, 0x5f};
inline constexpr QColor darkBrass{0x8f, 0x68, 0x10};
inline constexpr QColor warning{0xf2, 0xb6, 0x3d};
inline constexpr QColor glow{0xd9, 0xb2, 0x5f, 50};
inline constexpr QColor healthy{0x8f, 0xc2, 0x9c};
inline constexpr QColor shade{0, 0, 0, 60};

inline constexpr QColor text{0xf3, 0xf1, 0xea};
inline constexpr QColor quiet{0xa9, 0xb5, 0xaf}; ///< On panels.
inline constexpr QColor pale{0xd3, 0xe6, 0xda};  ///< On felt.
inline constexpr QColor faint{0x6b, 0x78, 0x72}; ///< Only for what is switched off.
inline constexpr QColor blackInk{0x23, 0x26, 0x2e};
inline constexpr QColor softInk{0x55, 0x57, 0x5c};

inline constexpr std::array seriesOnDark{warning, QColor(0x6f, 0xc3, 0xf0), QColor(0xf0, 0x8f, 0xb4),
                                         healthy};
inline constexpr std::array seriesOnPaper{QColor(0x1f, 0x3a, 0x6b), QColor(0xd9, 0x8a, 0x1f),
                                          QColor(0xa0, 0x2c, 0x5a), QColor(0x5f, 0xa8, 0x7a)};

/// A side's colour on a card or on paper. A card of no side is printed in the colour of the backs.
QColor ink(std::optional<SideId> side);
/// A side's colour behind white text.
QColor banner(SideId side);

QFont sans(int pixels, QFont::Weight weight = QFont::Normal);
QFont serif(int pixels);

inline constexpr qreal cardAspect = 5.0 / 7.0;
inline constexpr int gap = 12;

// In milliseconds from the press.
inline constexpr int flipEnds = 260;
inline constexpr int tumbleEnds = 560;
inline constexpr int gatherStarts = 620;
inline constexpr int gatherEnds = 1050;
inline constexpr int riffleEnds = 1650;

/// Gives the application its fonts, palette and style sheet.
void apply();

} // namespace galloper::theme

#pragma once

#include "core/forces/side.h"

#include <QColor>
#include <QFont>

#include <array>
#include <optional>

/// Every colour, typeface and timing in the window.
namespace galloper::theme {

// What is printed, or stands on a side's colour, is the same in every theme.
inline constexpr QColor card{0xf7, 0xf2, 0xe6};
inline constexpr QColor cardEdge{0xdd, 0xd5, 0xc2};
inline constexpr QColor cardBack{0x27, 0x40, 0x6b};
inline constexpr QColor brass{0xd9, 0xb2, 0x5f};
inline constexpr QColor darkBrass{0x8f, 0x68, 0x10};
inline constexpr QColor warning{0xf2, 0xb6, 0x3d};
inline constexpr QColor glow{0xd9, 0xb2, 0x5f, 50};
inline constexpr QColor night{0x14, 0x1a, 0x18};
inline constexpr QColor chalk{0xf3, 0xf1, 0xea};
inline constexpr QColor blackInk{0x23, 0x26, 0x2e};
inline constexpr QColor softInk{0x55, 0x57, 0x5c};
inline constexpr QColor land{0xef, 0xe6, 0xcb};
inline constexpr QColor sea{0xa9, 0xcb, 0xd8};
inline constexpr QColor seaInk{0x35, 0x64, 0x7a};
inline constexpr QColor lamplight{0xff, 0xf6, 0xa8};
inline constexpr QColor border{0x6d, 0x5a, 0x3c};

// choose() sets these.
inline QColor feltLight;
inline QColor feltDark;
inline QColor bar;
inline QColor panel;
inline QColor row;
inline QColor raised;
inline QColor shade;
inline QColor text;
inline QColor quiet; ///< On panels.
inline QColor pale;  ///< On felt.
inline QColor faint; ///< Only for what is switched off.
inline QColor accent;
inline QColor caution;
inline QColor healthy;

inline constexpr std::array seriesOnDark{warning, QColor(0x6f, 0xc3, 0xf0), QColor(0xf0, 0x8f, 0xb4),
                                         QColor(0x8f, 0xc2, 0x9c)};
inline constexpr std::array seriesOnPaper{QColor(0x1f, 0x3a, 0x6b), QColor(0xd9, 0x8a, 0x1f),
                                          QColor(0xa0, 0x2c, 0x5a), QColor(0x5f, 0xa8, 0x7a)};

/// A side's usual colour on a card or on paper. SideLook has the one that it has picked.
QColor ink(SideId side);
/// A side's colour behind white text.
QColor banner(SideId side);

/// Loads those in the folder `fonts` beside the program, for a system that does not have them.
void addBundledFonts();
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

// In milliseconds.
inline constexpr int marchLasts = 550;
inline constexpr int hintLasts = 5000;

/// What the player has chosen in the View menu.
struct Look {
    bool light = false;
    bool largeText = false;
    bool still = false; ///< Nothing is animated.
    bool operator==(const Look&) const = default;
};
const Look& look();
/// Sets the colours, the font and the palette.
void choose(const Look& wanted);
/// Gives the application the style sheet for that look.
void dress();
/// A font for the window, with small sizes enlarged if the player wants that.
QFont legible(QFont font);

} // namespace galloper::theme

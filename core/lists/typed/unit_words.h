#pragma once

#include "core/lists/ruling.h"
#include "core/lists/typed/entries.h"
#include "core/lists/typed/layout.h"

namespace galloper::typed {

// What the words for one kind of unit say: how many, its name, its strength and its price.

/// A number that may count units.
struct Count {
    enum class Written {
        Plainly, ///< "3 battalions of Foot", "two guns", "2 x 10 Marines"
        Times,   ///< "4 x Foot", "Foot x4"
        Bare     ///< "4 Knights", "20 Spearmen", "31 Foot"
    };
    int number = 1;
    QString name; ///< What is left without it.
    Written written = Written::Bare;
    bool isRange = false;
    bool mayBeName = false; ///< "1 Troop", "A Company"
};
std::optional<Count> countIn(const QString& text);
/// Whether it starts or ends with a number that is small or plain enough to count units.
bool isCounted(const QString& text);
/// "3rd Foot", "2e de ligne", "1/24"
bool isNumbered(const QString& text);

/// The dearest price in it, in points.
std::optional<int> priceIn(const QString& text);
QStringList takePrices(QString& text);
std::optional<int> strengthIn(const QString& detail);
/// Whether it only describes a unit: "30 figures", "elite", "shields".
bool isDetail(const QString& text);
/// "General" or "Warlord", said of a unit.
bool marksGeneral(const QString& detail);
bool namesGear(const QString& text);
/// Whether it has a count, a type, a regiment's number, a strength or a price.
bool looksLikeUnit(const QString& text);

/// What the rest of the list says about a unit's words.
struct UnitContext {
    bool amongCounts = false;
    bool ofElements = false; ///< "4Sp" is then spears, and not four strength points.
    std::optional<NumberIs> number;
};
ListEntry readUnits(const Passage& words, Layout& layout, const UnitContext& context);

} // namespace galloper::typed

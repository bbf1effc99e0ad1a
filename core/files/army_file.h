#pragma once

#include "core/activation/rule_set.h"
#include "core/forces/army.h"

#include <QByteArray>

namespace galloper {

inline constexpr const char* armySuffix = ".galloper-army";

struct SavedArmy {
    Army army;
    Pictures pictures;
};

SavedArmy parseArmy(const QByteArray& bytes);
QByteArray armyText(const SavedArmy& saved);

/// The generals that last between battles.
struct SavedGenerals {
    std::vector<General> generals;
    Pictures pictures;
};

SavedGenerals parseGenerals(const QByteArray& bytes);
QByteArray generalsText(const SavedGenerals& saved);

/// Four invented armies, with sticks and assets.
const std::vector<Army>& sampleArmies();

/// The side, with a sample army's sticks and assets if it has none of its own.
Side withSticks(Side side);

} // namespace galloper

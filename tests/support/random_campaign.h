#pragma once

#include "core/campaign/history.h"
#include "tests/support/random_play.h"

namespace galloper {

/// Some troops of an army, to somewhere that they may go. Nothing, if those picked can go nowhere.
std::optional<campaign::March> randomMarch(Whim& whim, const campaign::Campaign& war, campaign::Place army);
/// Seven areas in a row: Alpha's capital, a sea, and then land as far as Sigma's capital.
QByteArray smallMapText();

} // namespace galloper

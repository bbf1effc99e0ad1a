#pragma once

#include "core/battle/game/view.h"
#include "core/battle/requests/requests.h"

#include <QString>

namespace galloper {

// A card, a roll or a line of the record may be about a unit that the players have not seen. Its name is
// taken out of the view before any of them is worded.

/// What such units and their commands are called meanwhile.
QString hiddenTroopsName();
/// With no name, picture or symbol for unseen units, or for their commands and generals.
View withUnseenUnnamed(View view);
/// The same, and they are not listed or counted either.
Account withoutUnseen(Account account);
/// A change of muster that was made from such a view is given back what the view lacked.
Request withTrueNames(Request request, const Forces& forces);

} // namespace galloper

#pragma once

#include "core/battle/game/view.h"

#include <QPixmap>

namespace galloper {

/// The result, the commanders and the charts, in the shape that forums and chats show whole.
QPixmap forumPicture(const Account& account);

} // namespace galloper

#pragma once

#include "core/forces/side.h"

#include <QWidget>

namespace galloper {

class Session;

/// One side's commander, above its roster.
class SidePanel : public QWidget {
public:
    SidePanel(Session& session, SideId side);
};

} // namespace galloper

#pragma once

#include "core/system/system.h"

#include <QObject>

#include <utility>

namespace galloper {

/// Asks the desktop not to blank the screen or sleep. Where there is none to ask, it does nothing.
class Wakefulness : public QObject {
    Q_OBJECT
public:
    Wakefulness() = default;
    ~Wakefulness() override { keepAwake(false); }
    Q_DISABLE_COPY_MOVE(Wakefulness)

    void keepAwake(bool wanted) {
        if (std::exchange(awake_, wanted) != wanted)
            wanted ? host::stayAwake(tr("A game is being played")) : host::allowSleep();
    }

private:
    bool awake_ = false;
};

} // namespace galloper

#include "ui/widgets/key_hold.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace galloper {

KeyHold::KeyHold(std::function<void()> letGo) : letGo_(std::move(letGo)) {
    // X11 repeats a held key as a release and a press, which Qt does not always mark as repeats.
    constexpr int wait = 40;
    released_.setSingleShot(true);
    released_.setInterval(wait);
    connect(&released_, &QTimer::timeout, this, &KeyHold::end);
}

void KeyHold::begin(int key) {
    key_ = key;
    qApp->installEventFilter(this);
}

void KeyHold::end() {
    released_.stop();
    qApp->removeEventFilter(this);
    if (std::exchange(key_, std::nullopt))
        letGo_();
}

bool KeyHold::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate)
        end();
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != key_)
        return false;
    if (event->type() == QEvent::KeyPress)
        released_.stop();
    else
        released_.start();
    return true;
}

} // namespace galloper

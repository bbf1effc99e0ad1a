#include "ui/window/wakefulness.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>
#endif

namespace galloper {

// The desktop drops the request when its connection closes, so not even a crash leaves it standing.
void Wakefulness::keepAwake(bool wanted) {
    if (std::exchange(awake_, wanted) == wanted)
        return;
#ifdef QT_DBUS_LIB
    const QString name = "galloper-awake";
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    if (!wanted || address.isEmpty()) {
        QDBusConnection::disconnectFromBus(name);
        return;
    }
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit");
    call << "Galloper" << tr("A game is being played");
    QDBusConnection::connectToBus(address, name).asyncCall(call);
#endif
}

} // namespace galloper

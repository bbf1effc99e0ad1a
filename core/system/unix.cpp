#include "core/system/system.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>
#endif

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace galloper::host {
namespace {

constexpr const char* awakeName = "galloper-awake";

bool flushed(int handle) {
#ifdef Q_OS_MACOS
    // There fsync stops at the drive's own cache.
    if (fcntl(handle, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
}

} // namespace

bool flushToDisk(QFileDevice& file) {
    return file.flush() && flushed(file.handle());
}

void flushFolder(const QString& folder) {
    if (const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        flushed(handle);
        close(handle);
    }
}

bool isHeldByAnother(const QString&) {
    return false;
}

bool reservesDeviceNames() {
    return false;
}

std::optional<QString> decode(const QByteArray&, const QByteArray&) {
    return std::nullopt;
}

void prepareStandardStreams() {}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
#ifdef Q_OS_MACOS
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

void prepareToPaintUnseen() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

void stayAwake([[maybe_unused]] const QString& reason) {
#ifdef Q_OS_MACOS
    auto* process = new QProcess(QCoreApplication::instance());
    process->setObjectName(awakeName);
    process->start("/usr/bin/caffeinate", {"-di", "-w", QString::number(getpid())});
#elif defined(QT_DBUS_LIB)
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    if (address.isEmpty())
        return;
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit");
    call << "Galloper" << reason;
    QDBusConnection::connectToBus(address, awakeName).asyncCall(call);
#endif
}

void allowSleep() {
#ifdef Q_OS_MACOS
    delete QCoreApplication::instance()->findChild<QProcess*>(awakeName);
#elif defined(QT_DBUS_LIB)
    // The desktop drops the request when its connection closes.
    QDBusConnection::disconnectFromBus(awakeName);
#endif
}

} // namespace galloper::host

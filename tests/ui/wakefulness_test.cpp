#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusContext>
#include <QDBusMessage>
#include <QProcess>
#include <QTemporaryDir>

namespace galloper {

class ScreenSaver : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")
public:
    QString asker;

public slots:
    uint Inhibit(const QString&, const QString&) {
        asker = message().service();
        return 1;
    }
};

class WakefulnessTest : public QObject {
    Q_OBJECT
private slots:
    void theDesktopIsAskedOnlyWhileABattleIsPlayed() {
        const QTemporaryDir folder;
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address",
                                     "--address=unix:path=" + folder.filePath("bus")});
        QVERIFY(daemon.waitForReadyRead());
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        ScreenSaver saver;
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver") &&
                bus.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots));

        Desk desk;
        desk.key(Qt::Key_Space);
        QTRY_VERIFY(!saver.asker.isEmpty());
        QVERIFY(bus.interface()->isServiceRegistered(saver.asker).value());
        desk.viewer().submit(Result{true});
        QTRY_VERIFY(!bus.interface()->isServiceRegistered(saver.asker).value());
        daemon.kill();
        daemon.waitForFinished();
    }
};

static const Suite<WakefulnessTest> wakefulnessSuite("wakefulness");

} // namespace galloper

#include "wakefulness_test.moc"

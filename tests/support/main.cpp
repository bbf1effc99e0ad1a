#include "tests/support/suite.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QTemporaryDir>

namespace galloper {

std::map<std::string, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace galloper

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    // Exports are noted in the cache, and what is deleted goes to the bin.
    const QTemporaryDir home;
    qputenv("XDG_CACHE_HOME", QFile::encodeName(home.filePath("cache")));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    galloper::installTranslations();
    const auto suite = galloper::suites().find(argc > 1 ? argv[1] : "");
    if (suite == galloper::suites().end()) {
        qWarning("Usage: galloper_tests SUITE [Qt Test options]");
        return 2;
    }
    return QTest::qExec(suite->second().get(), QCoreApplication::arguments().mid(1));
}

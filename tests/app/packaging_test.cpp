#include "core/files/disk.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace galloper {

class PackagingTest : public QObject {
    Q_OBJECT

    static QString fileText(const QString& name) { return readFile(PROJECT_ROOT "/" + name); }

private slots:
    void theChangelogOpensWithThisVersion() {
        const QString version = runGalloper("--version").out.section(u' ', 1).trimmed();
        QCOMPARE(QRegularExpression(R"(## (\S+))").match(fileText("CHANGELOG.md")).captured(1), version);
        QHOLDS(fileText("README.md"), "galloper_" + version + "_amd64.deb");
        QHOLDS(fileText("packaging/games.galloper.Galloper.metainfo.xml"), "version=\"" + version);
    }

    void everyKindOfFileOpensByADoubleClick() {
        for (const QString kind : {"", "-rules", "-army", "-map", "-scenario", "-orders"}) {
            QHOLDS(fileText("packaging/galloper-mime.xml"), "\"*.galloper" + kind + u'"');
            QHOLDS(fileText("packaging/galloper.desktop"), "application/x-galloper" + kind + u';');
            QHOLDS(fileText("packaging/windows/installer.nsi"), "${DO} galloper" + kind + u' ');
            QHOLDS(fileText("packaging/Info.plist.in"), "<string>galloper" + kind + u'<');
        }
    }

    // Some systems pack these apart from the libraries that load them.
    void theBuildAsksForPluginsWhereTheyExist() {
        for (const char* plugin : {"'qt6-svg-plugins?'", "'libheif-plugin-libde265?'"})
            QHOLDS(fileText("build.sh"), plugin);
    }
};

static const Suite<PackagingTest> packagingSuite("packaging");

} // namespace galloper

#include "packaging_test.moc"

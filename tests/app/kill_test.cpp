#include "core/files/campaign_file.h"
#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "tests/support/random_campaign.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QThread>

namespace galloper {

class KillTest : public QObject {
    Q_OBJECT

    /// Lets the real program play the file, kills it, and gives the number of presses that it had shown.
    static std::optional<int> shownBeforeKill(const QString& path, int microseconds) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_PLUGIN_PATH", PROBE_FOLDER);
        environment.insert("XDG_DATA_HOME", QFileInfo(path).path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(PROGRAM, {"-plugin", "probe:play", path});
        if (!program.waitForReadyRead(60'000))
            return std::nullopt;
        QThread::usleep(microseconds);
        program.kill();
        program.waitForFinished();
        return program.readAllStandardOutput().trimmed().split('\n').back().toInt();
    }

private slots:
    void everyStepThatWasShownSurvives() {
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("battle.galloper"), folder.filePath("campaign.galloper")};
        writeFile(paths[0], Record(openBattle("Test", builtIn("numbers"), sampleForces(), 1)).text());
        // No army can march, so every press makes a step, and none only chooses an army or skips a march.
        const campaign::Settings endless{
            .generals = {}, .unledChance = 0, .resourcesToWin = 11, .turns = 200};
        writeFile(paths[1], CampaignRecord(campaignOn(builtInMap(), endless, campaign::Power::Sigma)).text());
        Picker picker(1);
        int steps = 0;
        for (int kill = 0; kill < 200; ++kill) {
            const QString& path = paths[kill % 10 == 9 ? 1 : 0];
            const auto lines = [&] { return textOf(readGame(path)).text().count('\n'); };
            const qsizetype before = lines();
            const std::optional<int> shown = shownBeforeKill(path, picker.below(60'000));
            QVERIFY(shown);
            QVERIFY(lines() >= before + *shown);
            steps += *shown;
        }
        qInfo("%d steps had been shown", steps);
        QVERIFY(steps > 0);
    }
};

static const Suite<KillTest> killSuite("kill");

} // namespace galloper

#include "kill_test.moc"

#include "core/files/disk.h"
#include "core/files/journal.h"
#include "core/files/map_file.h"
#include "tests/support/campaign_script.h"
#include "tests/support/random_campaign.h"
#include "tests/support/state_text.h"

#include <QTemporaryDir>

namespace galloper {

class CampaignFileTest : public QObject {
    Q_OBJECT

    using Settings = campaign::Settings;

    static CampaignRecord campaignIn(const QString& name) {
        return std::get<CampaignRecord>(readGame(dataFile(name)));
    }

    /// Anything that the umpire's forms let him set, and often to its limit.
    static campaign::Terms meddledWith(Picker& picker, campaign::Terms terms) {
        using namespace campaign;
        Settings& settings = terms.settings;
        settings.losses = static_cast<Losses>(picker.below(2));
        settings.activation = static_cast<Activation>(picker.below(2));
        settings.retreat = static_cast<Retreat>(picker.below(2));
        settings.ships = static_cast<Ships>(picker.below(2));
        settings.fog = picker.oneIn(2);
        settings.unlimitedTransports = picker.oneIn(2);
        for (int changes = picker.below(4); changes > 0; --changes) {
            const Dial dial = picker.of(dials);
            const int any = dial.least + picker.below(dial.most - dial.least + 1);
            settings.*dial.value = picker.of(std::array{dial.least, dial.most, any});
        }
        return terms;
    }

private slots:
    void aVersion1FileToWhichTheReleaseAddedItsOwnStepsOpens() {
        const CampaignRecord record = campaignIn("faults/umpired-v1.galloper");
        QVERIFY(record.history().campaign().settings().retreat == campaign::Retreat::Resource);
        QCOMPARE(record.history().campaign().go.power, campaign::Power::Sigma);
    }

    void aVersion1FileIsMigratedWithABackupBeforeTheUmpireChangesIt() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("war.galloper");
        const QByteArray old = readFile(dataFile("formats/v1/campaign.galloper"));
        writeFile(path, old);
        Journal journal(path);
        auto record = std::get<CampaignRecord>(journal.read());
        campaign::Terms terms = record.history().campaign().terms();
        terms.settings.retreat = campaign::Retreat::Resource;
        while (record.history().campaign().go.fight || record.history().campaign().go.ending)
            QVERIFY(asHost(record, Undo{}));
        QVERIFY(asHost(record, terms));
        QVERIFY(journal.save(record.text()) == Journal::Saved::Renewed);
        QCOMPARE(readFile(path + ".bak"), old);
        QHOLDS(readFile(path), "\"version\":3");
        QCOMPARE(wholeText(std::get<CampaignRecord>(readGame(path)).history()), wholeText(record.history()));
    }

    void openingAFileLaunchesNoShip() {
        campaign::Opening opening = campaignOn(builtInMap(), {.firstTransports = 3});
        QCOMPARE(count(opening.ships), 3);
        for (const int ships : {2, 0}) {
            opening.ships.resize(ships);
            const SavedGame reopened = parseGame(CampaignRecord(opening).text());
            QVERIFY(std::get<CampaignRecord>(reopened).history().campaign().go.ships == opening.ships);
        }
    }

    void anOpeningThatSavedNoShipsIsGivenThoseThatItHad() {
        const campaign::Opening opening = campaignOn(builtInMap(), {.firstTransports = 3});
        QJsonObject line = parseObject(CampaignRecord(opening).text());
        line.remove("empty_ships");
        line["version"] = 2;
        auto record = std::get<CampaignRecord>(parseGame(lineOf(line)));
        QVERIFY(record.history().campaign().go.ships == opening.ships);
        record.bringUpToDate();
        QCOMPARE(record.text(), CampaignRecord(opening).text());
    }

    void aChangeOfRulesLeavesEveryStandSomeStrength() {
        CampaignRecord record = campaignIn("faults/worn-start.galloper");
        const campaign::Campaign& war = record.history().campaign();
        campaign::Terms terms = war.terms();
        terms.settings.losses = campaign::Losses::Strength;
        QVERIFY(asHost(record, terms));
        QCOMPARE(lifeOf(war.settings(), war.troops.front()), 1);
        QVERIFY(asHost(record, campaign::PressOn{}));
        QVERIFY(asHost(record, campaign::March{{war.troops[0].id}, war.troops[1].place.area}));
        QVERIFY(asHost(record, campaign::PressOn{}));
        QCOMPARE(war.go.fight->combat.sides[campaign::Power::Alpha].front().figures, 5);
    }

    void aStandThatTheReleaseSavedWithNoFiguresFightsOn() {
        CampaignRecord record = campaignIn("faults/worn-out.galloper");
        const campaign::Campaign& war = record.history().campaign();
        QCOMPARE(war.go.fight->combat.sides[campaign::Power::Alpha].front().figures, 5);
        QCOMPARE(lifeOf(war.settings(), war.troops.front()), 1);
        while (war.go.fight)
            QVERIFY(asHost(record, campaign::PressOn{}));
        QCOMPARE(wholeText(std::get<CampaignRecord>(parseGame(record.text())).history()),
                 wholeText(record.history()));
    }

    void aStepThatCouldNotBeReadIsNotWritten() {
        CampaignRecord record = campaignIn("faults/worn-start.galloper");
        const QByteArray before = record.text();
        campaign::Terms terms = record.history().campaign().terms();
        terms.settings.turns = 1000;
        QHOLDS(errorOf([&] { asHost(record, terms); }), "could not be opened again");
        QVERIFY(record.text() == before && !record.history().canUndo());
    }

    void withAMeddlingUmpireACampaignAlwaysReopens_data() {
        QTest::addColumn<int>("version");
        for (const int version : {1, 2, 3})
            QTest::addRow("version %d", version) << version;
    }
    void withAMeddlingUmpireACampaignAlwaysReopens() {
        QFETCH(int, version);
        const QStringList saved =
            version == 1
                ? QStringList{"formats/v1/campaign.galloper", "faults/umpired-v1.galloper"}
                : QStringList{"formats/v2/frozen/war-in-fog.galloper", "faults/worn-start.galloper",
                              "formats/v2/frozen/war-on-the-table.galloper", "faults/worn-out.galloper"};
        const int runs =
            qEnvironmentVariableIsSet("MEDDLING_RUNS") ? qEnvironmentVariableIntValue("MEDDLING_RUNS") : 24;
        for (int seed = 1; seed <= runs; ++seed) {
            Picker picker(seed);
            const campaign::Map map = randomMap(picker, 2 + picker.below(3));
            CampaignRecord record =
                version < 3
                    ? campaignIn(picker.of(saved))
                    : CampaignRecord(openingOf("New", openCampaign(map, randomTerms(picker, map)), seed));
            const QString refused = errorOf([&] {
                for (int move = 0; move < 150; ++move) {
                    const campaign::History& history = record.history();
                    if (history.campaign().go.ending)
                        asHost(record, Undo{});
                    else if (picker.oneIn(10))
                        asHost(record, meddledWith(picker, history.campaign().terms()));
                    else
                        playScripted(record, picker.below(1'000'000));
                }
            });
            QVERIFY2(refused.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(refused)));
            QCOMPARE(wholeText(std::get<CampaignRecord>(parseGame(record.text())).history()),
                     wholeText(record.history()));
        }
    }
};

static const Suite<CampaignFileTest> campaignFileSuite("campaign_file");

} // namespace galloper

#include "campaign_file_test.moc"

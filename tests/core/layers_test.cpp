#include "core/files/disk.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace galloper {

/// Holds every folder to its place. The CMake targets keep Qt out of the rules.
class LayersTest : public QObject {
    Q_OBJECT

    static bool matches(const QString& text, const QString& pattern) {
        return text.contains(QRegularExpression(pattern));
    }

    /// The files in which something is found, but for those that are allowed it.
    QStringList filesWith(const QString& pattern, const QString& among, const QString& allowed = "^$") const {
        QStringList found;
        for (const auto& [path, text] : sources_)
            if (matches(path, among) && !matches(path, allowed) && matches(text, pattern))
                found << path;
        return found;
    }

    std::map<QString, QString> sources_; ///< By path, without their comments.

private slots:
    void initTestCase() {
        for (const QString top : {"app", "core", "ui"}) {
            for (QDirIterator files(PROJECT_ROOT "/" + top, {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = QDir(PROJECT_ROOT).relativeFilePath(files.next());
                sources_[path] =
                    QString::fromUtf8(readFile(files.filePath())).remove(QRegularExpression("//.*"));
            }
        }
        QVERIFY(sources_.size() > 100);
    }

    void noFolderIncludesALaterOne() {
        // A rule set holds the forms' settings, and a battle their states, while their play needs the battle.
        // So a form lies in three layers.
        const QStringList layers{R"(core/\w+\.h)",
                                 "core/history/",
                                 "core/chance/",
                                 "core/battlefield/",
                                 "core/forces/",
                                 "core/friction/",
                                 "core/parts/",
                                 R"(core/forms/\w+/settings\.h)",
                                 R"(core/forms/form\.h)",
                                 "core/activation/",
                                 R"(core/forms/\w+/state\.h)",
                                 R"(core/forms/state\.h)",
                                 R"(core/solo/(order|opponent|order_tables)\.)",
                                 "core/scenario/",
                                 "core/battle/",
                                 R"(core/forms/without\.h)",
                                 R"(core/forms/\w+/)",
                                 R"(core/forms/dispatch\.cpp)",
                                 "core/bench/",
                                 "core/solo/",
                                 "core/gate/",
                                 "core/story/",
                                 "core/campaign/",
                                 "core/system/",
                                 "core/files/",
                                 "core/lists/",
                                 "ui/words/",
                                 "ui/prompts/",
                                 "ui/art/",
                                 "ui/paper/",
                                 "ui/widgets/",
                                 "ui/session/",

                                 "ui/bench/",
                                 "ui/countdown/",
                                 "ui/muster/",
                                 "ui/map_editor/",
                                 "ui/campaign/",
                                 "ui/report/",
                                 "ui/table/",
                                 "ui/workshop/",
                                 "ui/battles/",
                                 "ui/window/",
                                 "app/"};
        const auto layerOf = [&](const QString& path) {
            return std::ranges::find_if(layers,
                                        [&](const QString& layer) { return matches(path, u'^' + layer); });
        };
        const QRegularExpression include("#include \"([^\"]+)\"");
        for (const auto& [path, text] : sources_) {
            QVERIFY2(layerOf(path) != layers.end(), qPrintable(path + " is in no layer"));
            for (const auto& found : include.globalMatch(text))
                QVERIFY2(layerOf(found.captured(1)) <= layerOf(path),
                         qPrintable(path + ": " + found.captured()));
        }
    }

    void aFormIsKnownByNameOnlyWhereItMustBe() {
        const QStringList forms =
            QDir(PROJECT_ROOT "/core/forms").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(forms.size() >= 3);
        for (const QString& form : forms)
            QCOMPARE(
                filesWith(
                    QString(R"(\b%1::|forms::%1\b|core/forms/%1/)").arg(form), "",
                    QString(
                        "^core/forms/(%1/|form.h|state.h|dispatch.cpp)|^core/files/schema_(forms|goes).cpp|"
                        "^ui/words/rules/forms.cpp|^ui/workshop/(form_settings|card_panels|dice_panels).cpp")
                        .arg(form)),
                QStringList());
    }

    void noPageWorksOutHowAFormPlays() {
        QCOMPARE(filesWith(R"(\bDealing(::|&| \w+ =)|\bdealing(Of)?\b[.(]|inHand\.state)", "^(ui|app)/"),
                 QStringList());
    }

    void onlyTheRulesMakeEventsHappen() {
        QCOMPARE(filesWith(R"(/(referee|form_in_play)\.h)", "", "^core/(battle|forms)/"), QStringList());
        QCOMPARE(filesWith(R"(\b(evolve|decide)\()", "^(ui|app)/"), QStringList());
    }

    void theMapReadsOnlyAView() {
        QCOMPARE(filesWith(R"(\b(Campaign|History|CampaignRecord|Onlookers|theUmpire|viewFor)\b|)"
                           R"(\b(state|history|saved)\(\)|core/(campaign/history|files/campaign_file)\.h)",
                           "^ui/(campaign/|art/(land|army)_art)"),
                 QStringList());
    }

    void everyMoveGoesThroughTheGate() {
        QCOMPARE(filesWith(R"(core/gate/(moves|draft|step_builder|opposition)\.h)", "", "^core/gate/"),
                 QStringList());
        // Only a host enters anything, and then what the gate has given it.
        QCOMPARE(filesWith(R"((\.|->)enter\()", "^(ui|app)/", R"(^ui/session/(host|viewer)\.cpp)"),
                 QStringList());
    }

    void theOpponentHasOnlyAViewAndMakesNoEvent() {
        QCOMPARE(
            filesWith(R"(\b(Battle|Game|Step|Generator|Referee|viewFor|OpponentChanged|SecretPlanned)\b)",
                      "^core/solo/"),
            QStringList());
    }

    void theTableDrawsPromptsAndReadsNoQuestion() {
        QCOMPARE(
            filesWith(
                R"(\.(question|offers|discards)\b|\bAsk(Card|Die|Unit|Choice|Action|Tokens|Go|End|Chance|Secret|Range)\b|\bheadlineOf\b)",
                "^ui/(table|window)/"),
            QStringList());
    }

    void filesAreWrittenAndRemovedInOnePlace() {
        // The list of battles has a short cut of its own, and pages are drawn into memory.
        QCOMPARE(
            filesWith(
                R"(\bwriteFile\(|QSaveFile|WriteOnly|ReadWrite|::Append|moveToTrash|QFile::(remove|rename|copy))",
                "", R"(^core/files/(disk|keeping|journal)\.|^ui/battles/battle_index|^ui/paper/pages)"),
            QStringList());
    }

    void nothingMakesWindowsChime() {
        QCOMPARE(
            filesWith(
                R"(QAccessible::Alert|QMessageBox::(warning|critical|information|Warning|Critical|Information)|\bbeep\()",
                ""),
            QStringList());
    }

    void onlyOneFolderKnowsWhichSystemItIsOn() {
        QCOMPARE(filesWith(R"(Q_OS_|<(windows|unistd|fcntl)\.h>|QDBus)", "", "^core/system/"), QStringList());
    }

    void theTableAndTheReportReadOnlyAView() {
        QCOMPARE(filesWith(R"(\b(?<!::)(Battle|Game|Record|Host)\b ?[&*]|\b(battle|game|record|saved)\(\))",
                           "^ui/(table|report|paper|art|words|prompts|muster|countdown)/"),
                 QStringList());
    }
};

static const Suite<LayersTest> layersSuite("layers");

} // namespace galloper

#include "layers_test.moc"

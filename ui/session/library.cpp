#include "ui/session/library.h"

#include "core/files/battle_file.h"
#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "core/lists/limits.h"
#include "ui/art/album.h"
#include "ui/words/names.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <QStandardPaths>

#include <algorithm>

namespace galloper {
namespace {

QStringList filesWith(const QString& folder, const char* suffix) {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(QDir(folder).canonicalPath()).entryInfoList({u'*' + QString(suffix)}, QDir::Files, QDir::Name))
        paths << (file.isSymLink() ? file.canonicalFilePath() : file.filePath());
    return paths;
}

void writeOpenable(const QString& path, const QByteArray& bytes, qint64 largest,
                   const std::function<void(const QByteArray&)>& read) {
    inFile(path, [&] { checkItWouldOpen(bytes, largest, read); });
    writeFile(path, bytes);
}

constexpr const char* ownIdStart = "own:";

template <class Item>
std::vector<Item> withOwn(std::vector<Item> items, const QStringList& paths, Item (*read)(const QString&),
                          QStringList* troubles) {
    for (const QString& path : paths) {
        try {
            items.emplace_back(read(path)).id = ownIdStart + QFileInfo(path).fileName().toStdString();
        } catch (const FileError& error) {
            if (troubles)
                *troubles << error.message();
        }
    }
    return items;
}

template <class Item>
Item keptIn(const QString& folder, const char* suffix, const std::string& name, Item item,
            QByteArray (*text)(const Item&)) {
    const QString file = QFileInfo(QString::fromStdString(item.id).remove(ownIdStart)).fileName();
    const bool own = item.id.starts_with(ownIdStart) && file.endsWith(suffix);
    const QString path =
        own ? QDir(folder).filePath(file) : unusedPath(folder, QString::fromStdString(name), suffix);
    item.id.clear();
    writeFile(path, text(item));
    item.id = ownIdStart + QFileInfo(path).fileName().toStdString();
    return item;
}

} // namespace

QString Library::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Galloper";
}

Library::Library(const QString& folder)
    : folder_(folder), settings_(folder + "/settings.ini", QSettings::IniFormat) {}

QString Library::folderFor(const char* kind) const {
    const QString path = QDir(folder_).filePath(kind);
    QDir().mkpath(path);
    return path;
}

QStringList Library::battles() const {
    QStringList paths = filesWith(folderFor("battles"), gameSuffix);
    for (const QSet<QString> inFolder(paths.begin(), paths.end());
         const QString& path : settings_.value("battles/known").toStringList())
        if (!inFolder.contains(path) && QFileInfo::exists(path))
            paths << QFileInfo(path).canonicalFilePath();
    paths.removeDuplicates();
    return paths;
}

QString Library::pathForNewBattle(const QString& title) const {
    return unusedPath(folderFor("battles"), title, gameSuffix);
}

bool Library::isInFolder(const QString& battle) const {
    return QFileInfo(battle).dir() == QDir(folderFor("battles"));
}

QString Library::draftPath() const {
    return folderFor("workshop") + "/draft" + rulesSuffix;
}

QStringList Library::recentBattles() const {
    QStringList paths = settings_.value("battles/known").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

theme::Look Library::look() const {
    return {settings_.value("view/light").toBool(), settings_.value("view/large-text").toBool(),
            settings_.value("view/still").toBool()};
}

void Library::rememberBattle(const QString& path) {
    QStringList known = settings_.value("battles/known").toStringList();
    if (known.value(0) == path)
        return;
    known.removeAll(path);
    settings_.setValue("battles/known", QStringList{path} + known);
    settings_.sync();
}

std::vector<Library::OwnRules> Library::ownRules() const {
    std::vector<OwnRules> sets;
    for (const QString& path : filesWith(folderFor("rules"), rulesSuffix)) {
        try {
            sets.push_back({path, readRules(path)});
        } catch (const FileError& error) {
            sets.push_back({path, std::nullopt, error.message()});
        }
    }
    return sets;
}

std::vector<RuleSet> Library::allRules() const {
    std::vector<RuleSet> sets = builtInRules();
    for (const OwnRules& own : ownRules())
        if (own.rules)
            sets.push_back(*own.rules);
    return sets;
}

RuleSet Library::keep(RuleSet rules) const {
    const std::vector<RuleSet> others = allRules();
    const std::string name = rules.name;
    for (int copy = 2; std::ranges::count(others, rules.name, &RuleSet::name) > 0; ++copy)
        rules.name = name + " (" + std::to_string(copy) + ")";
    const QString path = unusedPath(folderFor("rules"), qs(rules.name), rulesSuffix);
    rules.id = QFileInfo(path).completeBaseName().toLower().toStdString();
    writeOpenable(path, rulesText(rules), largestFile, [](const QByteArray& bytes) { parseRules(bytes); });
    return rules;
}

const std::vector<General>& Library::generals() {
    // Another window may have changed them.
    const QFileInfo file(generalsPath());
    if (generalsRead_ == file.lastModified())
        return generals_;
    SavedGenerals saved;
    if (file.exists())
        saved = inFile(generalsPath(), [&] { return parseGenerals(readFile(generalsPath())); });
    else
        std::ranges::copy_if(sampleForces().generals, std::back_inserter(saved.generals),
                             [](const General& general) { return !general.key.empty(); });
    rememberPictures(saved.pictures);
    generals_ = std::move(saved.generals);
    generalsRead_ = file.lastModified();
    return generals_;
}

void Library::keep(const General& general) {
    generals();
    if (const auto known = std::ranges::find(generals_, general.key, &General::key); known != generals_.end())
        *known = general;
    else
        generals_.push_back(general);
    saveGenerals();
}

void Library::forget(const General& general) {
    generals();
    if (std::erase_if(generals_, [&](const General& other) { return other.key == general.key; }) > 0)
        saveGenerals();
}

void Library::saveGenerals() {
    QDir().mkpath(folder_);
    writeOpenable(generalsPath(),
                  generalsText({generals_, picturesFor(picturesIn(Forces{.generals = generals_}))}),
                  largestFile, parseGenerals);
    generalsRead_ = QFileInfo(generalsPath()).lastModified();
}

void Library::keep(const SavedArmy& saved) const {
    writeOpenable(unusedPath(folderFor("armies"), qs(saved.army.name), armySuffix), armyText(saved),
                  largestList, parseArmy);
}

std::vector<solo::OrderTables> Library::allOrderTables(QStringList* troubles) const {
    return withOwn(builtInOrderTables(), filesWith(folderFor("orders"), ordersSuffix), readOrderTables,
                   troubles);
}

std::vector<solo::Scenario> Library::allScenarios(QStringList* troubles) const {
    std::vector<solo::Scenario> all = withOwn(
        builtInScenarios(), filesWith(folderFor("scenarios"), scenarioSuffix), readScenario, troubles);
    for (const solo::Scenario& scenario : all)
        rememberPictures(scenario.pictures);
    return all;
}

solo::OrderTables Library::keep(solo::OrderTables tables) const {
    const std::string name = tables.name;
    return keptIn(folderFor("orders"), ordersSuffix, name, std::move(tables), orderTablesText);
}

solo::Scenario Library::keep(solo::Scenario scenario) const {
    const std::string title = scenario.title;
    return keptIn(folderFor("scenarios"), scenarioSuffix, title, std::move(scenario), scenarioText);
}

QStringList Library::maps() const {
    return filesWith(folderFor("maps"), mapSuffix);
}

QString Library::pathForNewMap(const QString& name) const {
    return unusedPath(folderFor("maps"), name, mapSuffix);
}

QStringList Library::armies() const {
    return filesWith(folderFor("armies"), armySuffix);
}

} // namespace galloper

#include "ui/session/library.h"

#include "core/files/battle_file.h"
#include "core/files/disk.h"
#include "core/files/keeping.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "ui/art/album.h"
#include "ui/session/own_folder.h"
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

constexpr const char* knownBattles = "battles/known";
constexpr const char* copiesPassedOver = "battles/copies";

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

QString copyMark(const QString& game, const QString& copy) {
    return QStringList{realPath(game), realPath(copy), QString::number(QFileInfo(copy).size())}.join(u'|');
}

OwnFolder<solo::OrderTables> ordersIn(const QString& folder) {
    return {folder, ordersSuffix, &solo::OrderTables::name, orderTablesText};
}

OwnFolder<solo::Scenario> scenariosIn(const QString& folder) {
    return {folder, scenarioSuffix, &solo::Scenario::title, scenarioText};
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
         const QString& path : settings_.value(knownBattles).toStringList())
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

std::optional<RuleSet> Library::readDraft() {
    if (!QFileInfo::exists(draftPath()))
        return std::nullopt;
    RuleSet rules = readRules(draftPath());
    draftText_ = rulesText(rules);
    return rules;
}

void Library::keepDraft(const RuleSet& rules) {
    const QByteArray text = rulesText(rules);
    saveOver(draftPath(), draftText_, text);
    draftText_ = text;
}

QStringList Library::recentBattles() const {
    QStringList paths = settings_.value(knownBattles).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

theme::Look Library::look() const {
    return {settings_.value("view/light").toBool(), settings_.value("view/large-text").toBool(),
            settings_.value("view/still").toBool()};
}

void Library::rememberBattle(const QString& path) {
    QStringList known = settings_.value(knownBattles).toStringList();
    if (known.value(0) == path)
        return;
    known.removeAll(path);
    settings_.setValue(knownBattles, QStringList{path} + known);
    settings_.sync();
}

void Library::knowBattle(const QString& path) {
    if (const QStringList known = settings_.value(knownBattles).toStringList(); !known.contains(path))
        settings_.setValue(knownBattles, known + QStringList{path});
}

void Library::addBattle(const QString& title, const QByteArray& text) const {
    addFile(folderFor("battles"), title, gameSuffix, text);
}

void Library::passOverCopy(const QString& game, const QString& copy) {
    constexpr int mostRemembered = 100;
    const QStringList marks =
        QStringList{copyMark(game, copy)} + settings_.value(copiesPassedOver).toStringList();
    settings_.setValue(copiesPassedOver, marks.mid(0, mostRemembered));
}

bool Library::isCopyPassedOver(const QString& game, const QString& copy) const {
    return settings_.value(copiesPassedOver).toStringList().contains(copyMark(game, copy));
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

std::vector<RuleSet> Library::allRules(QStringList* troubles) const {
    std::vector<RuleSet> sets = builtInRules();
    for (const OwnRules& own : ownRules()) {
        if (own.rules)
            sets.push_back(*own.rules);
        else if (troubles)
            *troubles << Words::tr("The rule set %1 cannot be read, and is left out. The Workshop says why.")
                             .arg(QFileInfo(own.path).fileName());
    }
    return sets;
}

RuleSet Library::keep(RuleSet rules) const {
    const std::vector<RuleSet> others = allRules();
    const std::string name = rules.name;
    for (int copy = 2; std::ranges::count(others, rules.name, &RuleSet::name) > 0; ++copy)
        rules.name = name + " (" + std::to_string(copy) + ")";
    // Its id is its file's name, which another program could take at the last moment.
    QString path;
    do {
        path = unusedPath(folderFor("rules"), qs(rules.name), rulesSuffix);
        rules.id = QFileInfo(path).completeBaseName().toLower().toStdString();
    } while (!createFile(path, rulesText(rules)));
    return rules;
}

RuleSet Library::import(const RuleSet& rules) const {
    for (const RuleSet& known : allRules()) {
        RuleSet asKept = rules;
        asKept.id = known.id;
        if (known.name.starts_with(rules.name + " ("))
            asKept.name = known.name;
        if (asKept == known)
            return known;
    }
    return keep(rules);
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
    generalsText_ = file.exists() ? generalsText(saved) : QByteArray();
    generals_ = std::move(saved.generals);
    generalsRead_ = file.lastModified();
    return generals_;
}

void Library::keep(const General& general) {
    changeGenerals([&](std::vector<General>& all) {
        if (const auto known = std::ranges::find(all, general.key, &General::key); known != all.end())
            *known = general;
        else
            all.push_back(general);
    });
}

void Library::forget(const General& general) {
    changeGenerals([&](std::vector<General>& all) {
        std::erase_if(all, [&](const General& other) { return other.key == general.key; });
    });
}

int Library::import(const SavedGenerals& saved) {
    rememberPictures(saved.pictures);
    int added = 0;
    changeGenerals([&](std::vector<General>& all) {
        for (const General& general : saved.generals) {
            if (std::ranges::count(all, general.key, &General::key) == 0) {
                all.push_back(general);
                ++added;
            }
        }
    });
    return added;
}

// If another program has changed the file, the change is made to its generals, and its file is kept as well.
void Library::changeGenerals(const std::function<void(std::vector<General>&)>& change) {
    if (!generalsRead_)
        generals();
    const QByteArray seen = generalsText_;
    generalsRead_.reset();
    std::vector<General> all = generals();
    change(all);
    if (all == generals_)
        return;
    const QByteArray text = generalsText({all, picturesFor(picturesIn(Forces{.generals = all}))});
    QDir().mkpath(folder_);
    saveOver(generalsPath(), seen, text);
    generals_ = std::move(all);
    generalsText_ = text;
    generalsRead_ = QFileInfo(generalsPath()).lastModified();
}

void Library::keep(const SavedArmy& saved) const {
    addFile(folderFor("armies"), qs(saved.army.name), armySuffix, armyText(saved));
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

solo::OrderTables Library::keep(solo::OrderTables tables, const solo::OrderTables& before) const {
    return ordersIn(folderFor("orders")).keep(std::move(tables), before);
}

solo::Scenario Library::keep(solo::Scenario scenario, const solo::Scenario& before) const {
    return scenariosIn(folderFor("scenarios")).keep(std::move(scenario), before);
}

solo::OrderTables Library::import(solo::OrderTables tables) const {
    return ordersIn(folderFor("orders")).import(std::move(tables), allOrderTables());
}

solo::Scenario Library::import(solo::Scenario scenario) const {
    return scenariosIn(folderFor("scenarios")).import(std::move(scenario), allScenarios());
}

// A map from elsewhere is never written over: its edited copy joins the player's own.
QString Library::keep(const campaign::Map& map, const campaign::Map& before, const QString& file) const {
    const QByteArray text = mapText(map);
    if (!maps().contains(file))
        return addFile(folderFor("maps"), qs(map.name), mapSuffix, text);
    if (replaceOwn(file, mapText(before), text))
        return file;
    return addFile(folderFor("maps"), qs(nameBeside(map.name, file)), mapSuffix, text);
}

QStringList Library::maps() const {
    return filesWith(folderFor("maps"), mapSuffix);
}

QStringList Library::armies() const {
    return filesWith(folderFor("armies"), armySuffix);
}

} // namespace galloper

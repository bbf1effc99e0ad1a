#include "ui/session/games.h"

#include "core/campaign/table_battle.h"
#include "core/files/disk.h"
#include "core/files/series.h"
#include "core/files/solo_files.h"
#include "core/match.h"
#include "ui/session/library.h"
#include "ui/words/campaign.h"
#include "ui/words/names.h"

#include <QDir>
#include <QFileInfo>
#include <QSysInfo>

namespace galloper {

namespace {

QByteArray retitled(const QString& path, const QString& title) {
    SavedGame game = readGame(path);
    std::visit([&](auto& record) { record.enter(Title{title.toStdString()}); }, game);
    return textOf(game).text();
}

} // namespace

Games::Games(Library& library) : library_(library) {
    // The first to hear of a change, so that the window finds the right battle open.
    connect(&war_, &OpenGame::touched, this, &Games::followFight);
    for (OpenGame* game : std::initializer_list<OpenGame*>{&war_, &battle_}) {
        connect(game, &OpenGame::parted, this,
                [this, game](const QString& other) { keepBoth(*game, other); });
        connect(game, &OpenGame::restored, this, &Games::fileNews);
    }
}

void Games::keepBoth(OpenGame& game, const QString& otherFile) {
    if (&game == &battle_ && war_.isHeld())
        nameFightsFile();
    const QString title = game.title();
    game.rename(tr("%1 (on %2)").arg(title, QSysInfo::machineHostName()));
    library_.rememberBattle(otherFile);
    library_.rememberBattle(outermost().path());
    emit fileNews(tr("\"%1\" has also been changed elsewhere. Both are kept among your battles, and you are "
                     "now playing \"%2\".")
                      .arg(title, game.title()));
}

OpenGame& Games::outermost() {
    return war_.isHeld() ? static_cast<OpenGame&>(war_) : battle_;
}

OpenGame* Games::unsaved() {
    for (OpenGame* game : std::initializer_list<OpenGame*>{&war_, &battle_})
        if (!game->saveError().isEmpty())
            return game;
    return nullptr;
}

void Games::open(const QString& path, Lock lock) {
    if (battle_.holds(path) || war_.holds(path)) {
        emit changedHands();
        return;
    }
    auto early = ahead_.extract(path);
    Opened opened = early ? early.mapped().get() : read(path, lock);
    adopt(std::move(opened.game), std::move(opened.journal));
}

Games::Opened Games::read(const QString& path, Lock lock) {
    auto journal = std::make_unique<Journal>(path, lock);
    SavedGame game = inFile(path, [&] { return parseGame(journal->read()); });
    return {std::move(journal), std::move(game)};
}

void Games::readAhead(const QString& path) {
    ahead_[path] = std::async(std::launch::async, read, path, Lock::Respect);
}

void Games::start(const Opening& opening) {
    Record record(opening);
    checkItWouldOpen(record.text(), largestFile, parseGame);
    adopt(std::move(record), std::make_unique<Journal>(library_.pathForNewBattle(qs(opening.title))));
}

void Games::start(const campaign::Opening& opening) {
    adopt(CampaignRecord(opening), std::make_unique<Journal>(library_.pathForNewBattle(qs(opening.title))));
}

void Games::adopt(SavedGame game, std::unique_ptr<Journal> journal) {
    dropIfUntouched();
    battle_.release();
    war_.release();
    if (auto* record = std::get_if<Record>(&game))
        adoptBattle(std::move(*record), std::move(journal));
    else
        war_.adopt(std::get<CampaignRecord>(std::move(game)), std::move(journal));
    library_.rememberBattle(outermost().path());
    emit changedHands();
}

void Games::adoptBattle(Record record, std::unique_ptr<Journal> journal) {
    emit battleComing();
    battle_.adopt(std::move(record), std::move(journal));
}

void Games::saveAs(OpenGame& game, const QString& path) {
    const bool fight = &game == &battle_ && fightIsOnTable();
    game.saveAs(path);
    if (fight)
        nameFightsFile();
    library_.rememberBattle(outermost().path());
}

void Games::rename(const QString& path, const QString& title) {
    if (battle_.holds(path) || war_.holds(path)) {
        (battle_.holds(path) ? static_cast<OpenGame&>(battle_) : war_).rename(title);
        return;
    }
    Journal journal(path);
    journal.save(retitled(path, title));
}

void Games::duplicate(const QString& path, const QString& title) {
    writeFile(library_.pathForNewBattle(title), retitled(path, title));
}

std::optional<Games::Sequel> Games::sequel() const {
    const SeriesPlace place = battle_.seriesPlace();
    const std::map<int, QString> series = battlesOfSeries(place.id, library_.battles());
    const auto next = series.find(place.number + 1);
    try {
        if (next != series.end())
            return Sequel{next->second, QString::fromStdString(Record::read(next->second).game().title())};
    } catch (const FileError&) {
        // The Battles page says what is wrong with it.
        return std::nullopt;
    }
    return std::nullopt;
}

void Games::moveToBin(const QString& path) {
    const bool open = battle_.holds(path) || war_.holds(path);
    // Another window may have it.
    const auto lock = open ? nullptr : std::make_unique<Journal>(path);
    if (QFile file(path); !file.moveToTrash())
        throw FileError(
            path,
            tr("cannot be moved to the bin, and has been left where it is: %1").arg(file.errorString()));
    if (!open)
        return;
    war_.release();
    battle_.release();
    emit changedHands();
}

// Only a battle that holds nothing of the player's: no step, note or name, and no armies but the usual ones.
void Games::dropIfUntouched() {
    if (!battle_.isHeld() || war_.isHeld() || !library_.isInFolder(battle_.path()))
        return;
    const Game& game = battle_.record().game();
    const Forces& forces = *game.opening().forces;
    std::vector<int> units;
    for (const SideId side : forces.sideIds())
        units.push_back(count(unitsOf(forces, side)));
    const bool usual =
        (forces == sampleForces() || forces == plainForces(units, defaultUnitName)) && !game.battle().mission;
    // By the file, which may have been played on elsewhere.
    if (usual && battle_.record().text().count('\n') == 1 &&
        QFileInfo(battle_.path()).size() == battle_.record().text().size())
        QFile::remove(battle_.path());
}

// The battle is written first, so that the campaign never names a file that was not made.
void Games::takeToTable(const RuleSet& rules, std::optional<int> figuresAUnit) {
    const QString title = unfenced(fightTitle(war_.state()));
    auto journal = std::make_unique<Journal>(library_.pathForNewBattle(title));
    const Forces forces = tableForces(war_.state(), figuresAUnit, engagementsIn(war_.history().goes()));
    const solo::Setup setup{{campaign::computersSides(war_.state()), orderTablesFor(forces)}};
    adoptBattle(Record(solo::openBattle(title.toStdString(), rules, forces, freshSeed(), setup)),
                std::move(journal));
    war_.order(campaign::TakeToTable{battle_.path().toStdString(), figuresAUnit});
    emit changedHands();
}

void Games::nameFightsFile() {
    if (const std::optional<campaign::Fight>& fight = war_.state().go.fight)
        war_.order(campaign::TakeToTable{battle_.path().toStdString(), fight->figuresAUnit});
}

// The two files may have been copied to another machine together.
QString Games::fightsFile() const {
    if (!war_.isHeld() || war_.state().go.stage != campaign::Go::Stage::OnTable)
        return {};
    const QString named = qs(war_.state().go.fight->table);
    const QString beside =
        QFileInfo(war_.path()).dir().filePath(QString(named).replace(u'\\', u'/').section(u'/', -1));
    return battle_.holds(named) || QFileInfo::exists(named) || !QFileInfo::exists(beside) ? named : beside;
}

bool Games::fightIsOnTable() const {
    return battle_.holds(fightsFile());
}

void Games::followFight() {
    // A battle that could not be saved stays open, so that it can still be rescued.
    if (fightIsOnTable() || !battle_.saveError().isEmpty())
        return;

    battle_.release();
    if (const QString file = fightsFile(); !file.isEmpty())
        war_.attempt([&] {
            // The campaign's own lock has been settled, and speaks for its battle too.
            auto journal = std::make_unique<Journal>(file, Lock::Ignore);
            Record record = inFile(file, [&] { return Record::parse(journal->read()); });
            adoptBattle(std::move(record), std::move(journal));
        });
}

void Games::returnToMap() {
    if (!fightIsOnTable() || !battle_.record().game().annotations().result.ended)
        return;
    war_.order(campaign::resultOf(war_.state(), battle_.record().game()));
    emit changedHands();
}

} // namespace galloper

#include "ui/session/games.h"

#include "core/campaign/table_battle.h"
#include "core/files/disk.h"
#include "core/files/keeping.h"
#include "core/files/series.h"
#include "core/files/solo_files.h"
#include "core/gate/opening.h"
#include "core/match.h"
#include "core/system/system.h"
#include "ui/session/library.h"
#include "ui/words/campaign/campaign.h"
#include "ui/words/names.h"

#include <QDir>
#include <QFileInfo>

namespace galloper {

namespace {

QByteArray retitled(SavedGame game, const QString& title) {
    const Title renaming{title.toStdString()};
    match(
        game, [&](Record& battle) { submitTo(battle, theHost, renaming); },
        [&](CampaignRecord& war) { war.submit(campaign::Sender::host(), renaming); });
    return textOf(game).text();
}

} // namespace

Games::Games(Library& library) : library_(library) {
    // The first to hear of a change, so that the window finds the right battle open.
    connect(&war_, &OpenGame::touched, this, &Games::followFight);
    connect(&battle_, &OpenGame::moved, this, &Games::nameFightsFile);
    for (const OpenGame* game : std::initializer_list<OpenGame*>{&war_, &battle_})
        connect(game, &OpenGame::moved, this, [this] { library_.rememberBattle(outermost().path()); });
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
    SavedGame game = inFile(path, [&] { return journal->read(); });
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
    CampaignRecord record(opening);
    checkItWouldOpen(record.text(), largestFile, parseGame);
    adopt(std::move(record), std::make_unique<Journal>(library_.pathForNewBattle(qs(opening.title))));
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
    const QString before = game.path();
    game.saveAs(path);
    library_.passOverCopy(game.path(), before);
    // A campaign takes its battle with it.
    const QDir folder = QFileInfo(war_.path()).dir();
    if (&game == &war_ && fightIsOnTable() && QFileInfo(battle_.path()).dir() != folder)
        saveAs(battle_, unusedPath(folder.path(), QFileInfo(battle_.path()).completeBaseName(), gameSuffix));
}

void Games::rename(const QString& path, const QString& title) {
    if (battle_.holds(path) || war_.holds(path)) {
        (battle_.holds(path) ? static_cast<OpenGame&>(battle_) : war_).rename(title);
        return;
    }
    Journal journal(path);
    if (journal.save(retitled(inFile(path, [&] { return journal.read(); }), title)) ==
        Journal::Saved::NotOurs)
        throw FileError(path, tr("not renamed, since it is cut short or another program is changing it"));
}

void Games::duplicate(const QString& path, const QString& title) {
    library_.addBattle(title, retitled(readGame(path), title));
}

std::optional<Games::Copy> Games::newCopy() {
    if (std::optional<Copy> copy = war_.isHeld() ? newCopyOf(war_, reachOf(war_.saved())) : std::nullopt)
        return copy;
    return battle_.isHeld() ? newCopyOf(battle_, reachOf(battle_.record())) : std::nullopt;
}

std::optional<Games::Copy> Games::newCopyOf(OpenGame& game, const Reach& ours) const {
    const QByteArray& text = game.saved().text();
    QStringList near = gamesIn(QFileInfo(game.path()).path()) + library_.battles();
    near.removeDuplicates();
    std::optional<Copy> furthest;
    for (const QString& path : filesBegunWith(text, near)) {
        if (game.holds(path) || library_.isCopyPassedOver(game.path(), path) || host::isBeingWritten(path))
            continue;
        try {
            const SavedGame other = readGame(path);
            const Reach theirs = std::visit([](const auto& record) { return reachOf(record); }, other);
            if (theirs.game == ours.game && (!furthest || theirs.steps > furthest->theirs.steps))
                furthest = {&game, path, otherCopy(textOf(other).text(), text), theirs, ours};
        } catch (const FileError&) {
            // It may not have come whole yet.
            continue;
        }
    }
    if (furthest)
        library_.knowBattle(furthest->path);
    return furthest;
}

void Games::passOver(const Copy& copy) {
    library_.passOverCopy(copy.of->path(), copy.path);
}

void Games::changeTo(const Copy& copy) {
    library_.passOverCopy(copy.path, copy.of->path());
    if (copy.of == &outermost()) {
        open(copy.path);
        return;
    }
    openFight(copy.path);
    nameFightsFile();
    emit changedHands();
}

std::optional<Games::Sequel> Games::sequel() const {
    const SeriesPlace place = seriesOf(battle_.game().opening());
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
    galloper::moveToBin(path);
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
    if (usual && battle_.record().text().count('\n') == 1)
        removeOwn(battle_.path(), battle_.record().text());
}

// The battle is written first, so that the campaign never names a file that was not made.
void Games::takeToTable(const RuleSet& rules, std::optional<int> figuresAUnit) {
    const QString title = unfenced(fightTitle(war_.state()));
    auto journal = std::make_unique<Journal>(unusedPath(QFileInfo(war_.path()).path(), title, gameSuffix));
    const Forces forces = tableForces(war_.view(), figuresAUnit, engagementsIn(war_.account().goes));
    const solo::Setup setup{{campaign::computersSides(war_.state()), orderTablesFor(forces)}};
    adoptBattle(Record(solo::openBattle(title.toStdString(), rules, forces, freshSeed(), setup)),
                std::move(journal));
    war_.submit(campaign::TakeToTable{QFileInfo(battle_.path()).fileName().toStdString(), figuresAUnit});
    emit changedHands();
}

void Games::nameFightsFile() {
    if (!war_.isHeld() || war_.state().go.stage != campaign::Go::Stage::OnTable)
        return;
    library_.knowBattle(battle_.path());
    const campaign::Fight& fight = *war_.state().go.fight;
    if (const std::string name = QFileInfo(battle_.path()).fileName().toStdString();
        name != fileNameOf(fight))
        war_.submit(campaign::TakeToTable{name, fight.figuresAUnit});
}

// The one beside the campaign comes first, since the two may have been carried off and played on together.
QString Games::fightsFile() const {
    if (!war_.isHeld() || war_.state().go.stage != campaign::Go::Stage::OnTable)
        return {};
    const campaign::Fight& fight = *war_.state().go.fight;
    const auto isIt = [name = qs(fileNameOf(fight))](const QString& path) {
        return QFileInfo(path).fileName() == name;
    };
    if (isIt(battle_.path()))
        return battle_.path();
    QString beside = QFileInfo(war_.path()).dir().filePath(qs(fileNameOf(fight)));
    if (QFileInfo::exists(beside))
        return beside;
    // An earlier version's file says where it was.
    if (const QFileInfo named(qs(fight.table)); named.isAbsolute() && named.exists())
        return named.filePath();
    const QStringList known = library_.battles();
    const auto found = std::ranges::find_if(known, isIt);
    return found == known.end() ? beside : *found;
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
        war_.attempt([&] { openFight(file); });
}

void Games::openFight(const QString& file) {
    // The campaign's own lock has been settled, and speaks for its battle too.
    Opened opened = read(file, Lock::Ignore);
    if (!is<Record>(opened.game))
        throw FileError(file, Fields::tr("this is a campaign, not a battle"));
    adoptBattle(std::get<Record>(std::move(opened.game)), std::move(opened.journal));
    library_.knowBattle(battle_.path());
}

void Games::returnToMap() {
    if (!fightIsOnTable() || !battle_.record().game().annotations().result.ended)
        return;
    war_.submit(campaign::resultOf(war_.state(), battle_.record().game()));
    emit changedHands();
}

} // namespace galloper

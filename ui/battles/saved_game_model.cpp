#include "ui/battles/saved_game_model.h"

#include "core/match.h"
#include "ui/art/album.h"
#include "ui/session/games.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

#include <QFileInfo>

#include <algorithm>

namespace galloper {

namespace {

constexpr qint64 bytesReadAtOnce = 1 << 18;
constexpr qint64 bytesInABatch = 1 << 26;

template <class Test>
std::vector<SavedGameLine> takeOut(std::vector<SavedGameLine>& lines, Test test) {
    std::vector<SavedGameLine> taken;
    std::ranges::copy_if(lines, std::back_inserter(taken), test);
    std::erase_if(lines, test);
    return taken;
}

/// Each series stands under a heading, where the first of its battles stood.
std::vector<SavedGameLine> withSeriesTogether(std::vector<SavedGameLine> games) {
    std::map<std::string, std::vector<SavedGameLine*>> series;
    for (SavedGameLine& game : games)
        if (game.series)
            series[game.series->id].push_back(&game);
    const auto numberOf = [](const SavedGameLine* game) { return game->series->number; };
    // Copies of a first battle are no series.
    std::erase_if(series, [&](const auto& one) {
        return one.second.size() < 2 || numberOf(std::ranges::max(one.second, {}, numberOf)) == 1;
    });
    std::vector<SavedGameLine> lines;
    for (SavedGameLine& game : games) {
        const auto own = game.series ? series.find(game.series->id) : series.end();
        if (own == series.end()) {
            lines.push_back(std::move(game));
        } else if (std::vector<SavedGameLine*> linked = std::exchange(own->second, {}); !linked.empty()) {
            std::ranges::stable_sort(linked, {}, numberOf);
            lines.push_back({.kind = SavedGameLine::Kind::SeriesHeading,
                             .title = SavedGameModel::tr("%1: %n linked battle(s)", "", count(linked))
                                          .arg(linked.front()->sides)});
            for (const SavedGameLine* one : linked)
                lines.emplace_back(*one).kind = SavedGameLine::Kind::Linked;
        }
    }
    return lines;
}

/// Copies of one game have one title, so each says which file it is, and whether it has gone furthest.
void markCopies(std::vector<SavedGameLine>& lines) {
    std::map<std::string, std::vector<SavedGameLine*>> games;
    for (SavedGameLine& line : lines)
        if (line.opens)
            games[line.reach.game].push_back(&line);
    const auto stepsOf = [](const SavedGameLine* line) { return line->reach.steps; };
    for (const auto& [game, copies] : games) {
        if (copies.size() < 2)
            continue;
        const auto [least, most] = std::ranges::minmax(copies, {}, stepsOf);
        for (SavedGameLine* copy : copies) {
            QString mark = SavedGameModel::tr("One of %1 copies").arg(copies.size());
            if (stepsOf(least) != stepsOf(most))
                mark = stepsOf(copy) == stepsOf(most) ? SavedGameModel::tr("The copy that has gone furthest")
                                                      : SavedGameModel::tr("Another copy has gone further");
            copy->copyMark = dotted({mark, QFileInfo(copy->path).fileName()});
        }
    }
}

} // namespace

void SavedGameModel::present(const QStringList& paths, Games& games) {
    reading_.cancel();
    games_.clear();
    unread_.clear();
    for (const QString& path : paths) {
        if (path == games.battle().path() || path == games.war().path()) {
            games_.push_back(path == games.war().path() ? lineFor(path, games.war().saved())
                                                        : lineFor(path, games.battle().record()));
            games_.back().open = true;
        } else if (const auto edition = BattleIndex::editionOf(QFileInfo(path));
                   const SavedGameLine* known = index_.find(path, edition)) {
            games_.push_back(*known);
        } else {
            unread_.push_back({count(games_), edition, path});
            games_.push_back({.path = path,
                              .title = QFileInfo(path).completeBaseName(),
                              .standing = "…",
                              .lastEntry = Time(std::chrono::milliseconds(edition.written))});
        }
    }
    if (!unread_.empty()) {
        std::ranges::sort(unread_, {}, [](const Unread& file) { return file.edition.written; });
        for (const Unread& file : takeUnread(bytesReadAtOnce))
            take(file, lineFor(file.path));
        readOn();
    }
    resetRows(arranged());
}

std::vector<SavedGameModel::Unread> SavedGameModel::takeUnread(qint64 bytes) {
    std::vector<Unread> taken;
    for (; !unread_.empty() && unread_.back().edition.size <= bytes; unread_.pop_back()) {
        bytes -= unread_.back().edition.size;
        taken.push_back(unread_.back());
    }
    return taken;
}

void SavedGameModel::take(const Unread& file, SavedGameLine line) {
    rememberStored(std::exchange(line.flags, {}));
    index_.add(line, file.edition);
    games_[file.place] = std::move(line);
}

void SavedGameModel::readOn() {
    if (unread_.empty()) {
        QStringList paths;
        std::ranges::transform(games_, std::back_inserter(paths), &SavedGameLine::path);
        index_.save(paths);
        return;
    }
    const std::vector<Unread> batch = takeUnread(std::max(bytesInABatch, unread_.back().edition.size));
    const auto read = [batch](const Progress& progress) {
        std::vector<SavedGameLine> lines;
        for (const Unread& file : batch) {
            progress.check();
            lines.push_back(lineFor(file.path));
        }
        return lines;
    };
    reading_.start(read, [this, batch](const std::vector<SavedGameLine>& lines) {
        for (int place = 0; place < count(batch); ++place)
            take(batch[place], lines[place]);
        updateRows(arranged());
        readOn();
    });
}

void SavedGameModel::find(const QString& text) {
    wanted_ = searchKey(text.simplified());
    resetRows(arranged());
}

void SavedGameModel::sortBy(Order order) {
    order_ = order;
    resetRows(arranged());
}

void SavedGameModel::foldOrUnfoldNotBegun() {
    showsNotBegun_ = !showsNotBegun_;
    resetRows(arranged());
}

std::vector<SavedGameLine> SavedGameModel::arranged() const {
    std::vector<SavedGameLine> left = games_;
    markCopies(left);
    std::erase_if(left, [this](const SavedGameLine& line) {
        if (wanted_.isEmpty())
            return false;
        const QString words = searchKey(dotted({line.title, line.sides, line.detail, line.standing}));
        return !std::ranges::all_of(wanted_.split(u' '),
                                    [&](const QString& word) { return words.contains(word); });
    });
    std::ranges::stable_sort(left, std::greater(),
                             [](const SavedGameLine& line) { return line.lastEntry.value_or(Time{}); });
    if (order_ != Order::LastPlayed)
        std::ranges::stable_sort(left, {}, [this](const SavedGameLine& line) {
            return searchKey(order_ == Order::Name ? line.title : line.sides);
        });

    const std::vector<SavedGameLine> notBegun =
        wanted_.isEmpty() ? takeOut(left, [](const SavedGameLine& line) { return !line.begun && !line.open; })
                          : std::vector<SavedGameLine>();
    std::vector<SavedGameLine> lines = withSeriesTogether(std::move(left));
    if (!notBegun.empty())
        lines.push_back({.kind = SavedGameLine::Kind::NotBegunHeading,
                         .title = (showsNotBegun_ ? tr("Set up, but not begun: %1. Click to hide.")
                                                  : tr("Set up, but not begun: %1. Click to show."))
                                      .arg(notBegun.size())});
    if (showsNotBegun_)
        lines.insert(lines.end(), notBegun.begin(), notBegun.end());
    return lines;
}

QVariant SavedGameModel::datum(const SavedGameLine& line, int role) const {
    if (role == Qt::ToolTipRole)
        return plainTip(line.path);
    if (role == Qt::AccessibleDescriptionRole)
        return dotted({line.sides, line.standing, line.copyMark});
    return role == Qt::DisplayRole ? line.title : QVariant();
}

} // namespace galloper

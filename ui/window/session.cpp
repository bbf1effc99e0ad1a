#include "ui/window/session.h"

#include "core/forces/army.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/widgets/errand.h"

#include <QFileInfo>

namespace galloper {

Session::Session() : forecast_(new Forecast(Depth::AllButBiggestRun, this)) {
    connect(this, &Session::changed, this, [this] {
        const auto last = std::exchange(forecastFor_, std::pair(battle().rules, battle().forces));
        if (!last || !last->first.sameAs(battle().rules) || !last->second.sameAs(battle().forces))
            forecast_->ask(rules(), forces());
    });
}

void Session::open(const QString& path) {
    if (journal_ && QFileInfo(path) == QFileInfo(journal_->path())) {
        emit opened();
        return;
    }
    auto journal = std::make_unique<Journal>(path);
    adopt(Record::read(path), std::move(journal));
}

void Session::start(const Opening& opening, const QString& path) {
    adopt(Record(opening), std::make_unique<Journal>(path));
}

void Session::saveAs(const QString& path) {
    if (QFileInfo(path).absoluteFilePath() != journal_->path()) {
        auto journal = std::make_unique<Journal>(path);
        journal->save(record_->text());
        journal_ = std::move(journal);
    }
    save();
    emit changed({});
}

void Session::adopt(Record record, std::unique_ptr<Journal> journal) {
    record_ = std::move(record);
    journal_ = std::move(journal);
    rememberPictures(record_->pictures());
    record_->keep(picturesFor(picturesIn(forces())));
    save();
    emit changed({});
    emit opened();
}

bool Session::take(const Move& move) {
    match(
        move, [&](const Step& step) { enter(step); }, [&](const Refusal& refusal) { emit refused(refusal); });
    return is<Step>(move);
}

void Session::changeRules(const std::function<void(RuleSet&)>& edit) {
    const auto edited = [&](RuleSet changed) {
        edit(changed);
        return changed;
    };
    const std::optional<Shared<RuleSet>> waiting = battle().nextRules;
    if (act(ChangeRules{edited(rules()), When::Now}) && waiting)
        act(ChangeRules{edited(**waiting), When::NextShuffle});
}

void Session::enter(const Entry& entry) {
    const Shared<Forces> before = battle().forces;
    if (!record_->enter(entry))
        return;
    if (!before.sameAs(battle().forces))
        record_->keep(picturesFor(picturesIn(forces())));
    // On disk before it is on screen.
    save();
    const bool forward = is<Step>(entry) || is<Redo>(entry);
    const Events fresh = forward ? game().steps().back().events : Events{};
    emit entered();
    emit changed(fresh);
}

void Session::save() {
    try {
        journal_->save(record_->text());
        saveError_.clear();
    } catch (const FileError& error) {
        saveError_ = error.message();
    }
}

} // namespace galloper

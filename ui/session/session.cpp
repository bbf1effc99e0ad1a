#include "ui/session/session.h"

#include "core/forces/army.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/session/forecast.h"
#include "ui/words/play/steps.h"

namespace galloper {

Session::Session() : forecast_(new Forecast(Depth::AllButBiggestRun, this)) {
    connect(this, &Session::changed, this, &OpenGame::touched);
    connect(this, &Session::changed, this, [this] {
        const auto last = std::exchange(forecastFor_, std::pair(view_.rules, view_.forces));
        if (!last || !last->first.sameAs(view_.rules) || !last->second.sameAs(view_.forces))
            forecast_->ask(rules(), forces());
    });
}

void Session::adopt(Record record, std::unique_ptr<Journal> journal) {
    past_.reset();
    record_ = std::move(record);
    record_->setPacing(Pacing::AtTable);

    rememberStored(record_->pictures());
    record_->keep(storedFor(picturesIn(game().battle())));
    hold(std::move(journal));
    hands_ = game().options().openHands ? Hands::Shown : Hands::FaceDown;
    show();
    emit opened();
}

const Game& Session::game() const {
    if (gathering_)
        return *gathering_;
    return past_ ? *past_ : record_->game();
}

void Session::look() {
    view_ = galloper::viewFor(game(), theRoom);
    view_.isShownWhole = !past_;
}

void Session::show(const Events& fresh) {
    look();
    emit changed(eventsFor(fresh, theRoom));
}

void Session::showHands(Hands hands) {
    if (std::exchange(hands_, hands) != hands)
        show();
}

QString Session::lastStepText() const {
    return stepText(view_, eventsFor(game().steps().back().events, theRoom));
}

bool Session::mayRetrace() {
    const Move move = unlessOver(game(), Step{});
    return past_ || is<Step>(move) || take(move);
}

void Session::undo() {
    if (!canUndo() || !mayRetrace())
        return;
    const QString undone = lastStepText();
    enter(game().undoing());
    if (!past_)
        emit news(tr("Undone: %1").arg(undone));
}

void Session::redo() {
    if (!canRedo() || !mayRetrace())
        return;
    enter(Redo{});
    if (!past_)
        emit news(tr("Done again: %1").arg(lastStepText()));
}

void Session::inOneStep(const std::function<void()>& work) {
    if (past_ || gathering_) {
        work();
        return;
    }
    gathering_ = record_->game();
    work();
    gathering_.reset();
    look();
    if (const Step step = std::exchange(gathered_, {}); !step.events.empty())
        enter(step);
}

bool Session::take(const Move& wanted) {
    const Move move = past_ ? wanted : solo::followUp(game(), unlessOver(game(), wanted));
    const auto* step = std::get_if<Step>(&move);
    if (!step) {
        emit refused(std::get<Refusal>(move));
    } else if (!gathering_) {
        enter(*step);
    } else if (gathering_->enter(*step)) {
        gathered_.events.insert(gathered_.events.end(), step->events.begin(), step->events.end());
        for (const auto& [stream, position] : step->streams)
            gathered_.streams[stream] = position;
        look();
    }
    return step != nullptr;
}

void Session::discardLastCard() {
    const std::optional<Discard> discard = discardOfLastCard(game());
    if (!discard || !mayRetrace())
        return;
    enter(Undo{});
    if (!play(discardAgain, *discard))
        enter(Redo{});
}

void Session::changeRules(const std::function<void(RuleSet&)>& edit) {
    const auto edited = [&](RuleSet changed) {
        edit(changed);
        return changed;
    };
    const std::optional<Shared<RuleSet>> waiting = game().battle().nextRules;
    inOneStep([&] {
        if (act(ChangeRules{edited(rules()), When::Now}) && waiting)
            act(ChangeRules{edited(**waiting), When::NextShuffle});
    });
}

bool Session::write(const Entry& entry) {
    const Shared<Forces> before = game().battle().forces;
    const auto* note = std::get_if<Note>(&entry);
    const StoredPictures photo = note ? storedFor({note->picture}) : StoredPictures();
    try {
        record_->checkRoomFor(entry, photo);
    } catch (const FileError& error) {
        emit failed(error.message());
        return false;
    }
    record_->keep(photo);
    if (!record_->enter(entry))
        return false;
    if (past_)
        past_->enter(entry);
    if (!before.sameAs(game().battle().forces))
        record_->keep(storedFor(picturesIn(game().battle())));
    return true;
}

bool Session::annotate(const std::vector<Entry>& entries) {
    const bool all = std::ranges::all_of(entries, [this](const Entry& entry) { return write(entry); });
    save();
    show();
    return all;
}

void Session::resend() {
    if (!isHeld())
        return;
    show();
    emit forecast_->changed();
}

void Session::lookBack(bool looking) {
    if (looking == isLookingBack())
        return;
    past_ = looking ? std::optional(record_->game()) : std::nullopt;
    show();
}

void Session::stepThroughPast(const Entry& entry) {
    if (is<Step>(entry)) {
        emit failed(tr("You are looking back. Go back to the present to play on."));
        return;
    }
    const int cards = game().battle().cardsTurned;
    const auto canMove = [&] {
        return is<Undo>(entry) ? past_->canUndo() : past_->steps().size() < record_->game().steps().size();
    };
    while (canMove() && game().battle().cardsTurned == cards)
        past_->enter(entry);
    show(is<Redo>(entry) && game().battle().cardsTurned != cards ? past_->steps().back().events : Events{});
}

void Session::enter(const Entry& entry) {
    if (past_ && (is<Step>(entry) || is<Undo>(entry) || is<Redo>(entry))) {
        stepThroughPast(entry);
        return;
    }
    if (!write(entry))
        return;
    // On disk before it is on screen.
    save();
    const bool forward = is<Step>(entry) || is<Redo>(entry);
    const Events fresh = forward ? game().steps().back().events : Events{};
    // A solo player's hands lie open, but for when he has just turned them down.
    hands_ = game().options().openHands ? Hands::Shown : Hands::FaceDown;
    look();
    emit entered();
    emit changed(eventsFor(fresh, theRoom));
}

} // namespace galloper

#include "ui/session/viewer.h"

#include "ui/prompts/unit_hiding.h"
#include "ui/session/forecast.h"
#include "ui/session/host.h"
#include "ui/words/play/steps.h"

namespace galloper {
namespace {

Hands handsAtRest(const Game& game) {
    // A solo player's lie open, but for when he has just turned them down.
    return game.options().openHands ? Hands::Shown : Hands::FaceDown;
}

bool tell(Viewer& viewer, const Host::Submitted& outcome) {
    if (outcome.refusal)
        emit viewer.refused(*outcome.refusal);
    return outcome.isDone;
}

} // namespace

Viewer::Viewer(Host& host, const Who& who)
    : host_(host), who_(who), forecast_(new Forecast(Depth::AllButBiggestRun, this)) {
    connect(&host, &Host::opened, this, &Viewer::open);
    connect(&host, &Host::entered, this, &Viewer::follow);
    if (host.isOpen())
        open();
}

bool Viewer::isOpen() const {
    return host_.isOpen();
}

OpenGame& Viewer::file() const {
    return host_;
}

const Game& Viewer::game() const {
    return past_ ? *past_ : host_.game();
}

View Viewer::viewFor(Seat seat) const {
    return is<TheHost>(who_) ? withUnseenUnnamed(galloper::viewFor(game(), {seat.side, seat.command}))
                             : view_;
}

Account Viewer::account() const {
    Account whole = accountFor(host_.game(), seat());
    return showsUnseen_ ? whole : withoutUnseen(std::move(whole));
}

SeriesPlace Viewer::seriesPlace() const {
    return seriesOf(host_.game().opening());
}

std::vector<Account> Viewer::series(const QStringList& paths) const {
    return seriesAround(host_.game(), paths);
}

Forces Viewer::forcesAsMustered() const {
    return forcesForRefight(host_.game());
}

std::optional<Spot> Viewer::spotAt(Time time) const {
    return host_.game().spotAt(time);
}

int Viewer::cardsPlayed() const {
    return host_.game().battle().cardsTurned;
}

void Viewer::open() {
    past_.reset();
    showsUnseen_ = false;
    selection_ = {handsAtRest(game())};
    look();
    show({});
    emit opened();
}

void Viewer::follow(const std::vector<Entry>& entries) {
    for (const Entry& entry : entries)
        if (past_ && !isAnyOf<Step, Undo, Redo>(entry))
            past_->enter(entry);
    const bool wentForward = !past_ && isAnyOf<Step, Redo>(entries.back());
    selection_.hands = handsAtRest(game());
    look();
    emit entered();
    show(wentForward ? game().steps().back().events : Events());
}

void Viewer::look() {
    const Shared<Forces> before = view_.forces;
    view_ = galloper::viewFor(game(), seat());
    if (!showsUnseen_)
        view_ = withUnseenUnnamed(std::move(view_));
    // Whatever follows the forces tells by their identity that they have not changed.
    if (view_.forces == before)
        view_.forces = before;
    view_.isShownWhole = !past_;
    selection_.cards.clear();
    selection_.dice.clear();
    makePrompt();
}

void Viewer::makePrompt() {
    prompt_ = promptFor(audience(), selection_);
    // Only the hand is taken from its holder's view, so that nothing else of his is on the screen.
    if (prompt_.cards && prompt_.cards->isFaceDown() && selection_.hands == Hands::Shown) {
        const Player holder = *choosingFromHand(view_);
        prompt_.cards = cardChoiceFor({viewFor({holder.side, holder.command}), who_}, selection_);
        if (prompt_.cards->onPress && view_.isShownWhole)
            prompt_.press.does = prompt_.cards->onPress;
    }
    // The digits are the cards' while there are any to pick.
    if (prompt_.cards && !prompt_.cards->isFaceDown())
        for (Choice& choice : prompt_.row.choices)
            if (!choice.key.isEmpty() && choice.key.front().isDigit())
                choice.key.clear();
}

void Viewer::show(const Events& fresh) {
    // Cards may pick units by their names, so the odds need them all.
    const Shared<Forces>& allNamed = game().battle().forces;
    const auto last = std::exchange(forecastFor_, std::pair(view_.rules, allNamed));
    if (!last || !last->first.sameAs(view_.rules) || !last->second.sameAs(allNamed))
        forecast_->ask(rules(), *allNamed);
    const Events heard = eventsFor(fresh, view_);
    emit promptChanged();
    emit changed(heard);
}

void Viewer::lookElsewhere(const Events& fresh) {
    look();
    show(fresh);
    emit lookedElsewhere();
}

void Viewer::resend() {
    if (!host_.isHeld())
        return;
    lookElsewhere();
    emit forecast_->changed();
}

void Viewer::showHands(Hands hands) {
    if (std::exchange(selection_.hands, hands) != hands)
        lookElsewhere();
}

void Viewer::showUnseen(bool shown) {
    if (std::exchange(showsUnseen_, shown) != shown && host_.isHeld())
        lookElsewhere();
}

void Viewer::pickUp(std::set<int>& picked, int place) {
    if (picked.erase(place) == 0)
        picked.insert(place);
    makePrompt();
    emit promptChanged();
}

bool Viewer::choose(const Choice& choice) {
    if (!choice.does)
        return false;
    // The choice may be part of the prompt, which is about to be replaced.
    const Response response = *choice.does;
    if (const auto* request = std::get_if<Request>(&response))
        return submit(*request);
    match(
        response, [](const Request&) {}, [this](const TurnHand& turn) { showHands(turn.to); },
        [this](const PickCard& card) { pickUp(selection_.cards, card.place); },
        [this](const PickDie& die) { pickUp(selection_.dice, die.place); },
        [this](const WriteOrder& order) { emit orderWanted(order.unit); },
        [this](const Explain& explain) { emit explained(explain.why); },
        [this](const OfferToEnd&) {
            selection_.endOfferedAfter = view_.turn;
            makePrompt();
            emit endWanted();
        });
    return true;
}

bool Viewer::refuseWhileLookingBack() {
    if (past_)
        emit host_.failed(tr("You are looking back. Go back to the present to play on."));
    return past_.has_value();
}

bool Viewer::submit(const Request& request) {
    if (past_ && isAnyOf<Undo, Redo>(request)) {
        stepThroughPast(is<Redo>(request));
        return true;
    }
    if (!isAnnotation(request) && refuseWhileLookingBack())
        return false;
    return tell(*this, host_.submit(who_, {withTrueNames(request, *host_.game().battle().forces)}));
}

bool Viewer::submitTogether(const Requests& requests) {
    return !refuseWhileLookingBack() && tell(*this, host_.submitTogether(who_, requests));
}

bool Viewer::annotate(const Requests& requests) {
    return tell(*this, host_.submit(who_, requests));
}

void Viewer::changeRules(const std::function<void(RuleSet&)>& edit) {
    const auto edited = [&](RuleSet changed) {
        edit(changed);
        return changed;
    };
    Requests changes{ChangeRules{edited(rules()), When::Now}};
    if (view_.nextRules)
        changes.emplace_back(ChangeRules{edited(**view_.nextRules), When::NextShuffle});
    submitTogether(changes);
}

QString Viewer::lastStepText() const {
    return stepText(view_, eventsFor(game().steps().back().events, view_));
}

void Viewer::undo() {
    if (!canUndo())
        return;
    const QString undone = lastStepText();
    if (submit(Undo{}) && !past_)
        emit news(tr("Undone: %1").arg(undone));
}

void Viewer::redo() {
    if (canRedo() && submit(Redo{}) && !past_)
        emit news(tr("Done again: %1").arg(lastStepText()));
}

void Viewer::lookBack(bool looking) {
    if (looking == isLookingBack())
        return;
    past_ = looking ? std::optional(host_.game()) : std::nullopt;
    stepsInPast_ = host_.game().steps().size();
    lookElsewhere();
}

void Viewer::stepThroughPast(bool forward) {
    const int cards = past_->battle().cardsTurned;
    const auto canMove = [&] { return forward ? past_->steps().size() < stepsInPast_ : past_->canUndo(); };
    while (canMove() && past_->battle().cardsTurned == cards)
        past_->enter(forward ? Entry(Redo{}) : Undo{});
    const bool turnedACard = forward && past_->battle().cardsTurned != cards;
    lookElsewhere(turnedACard ? past_->steps().back().events : Events());
}

} // namespace galloper

#include "ui/table/stage/stage.h"

#include "core/match.h"
#include "ui/art/play_art.h"
#include "ui/prompts/board_clicks.h"
#include "ui/session/viewer.h"
#include "ui/table/choices/board.h"
#include "ui/table/choices/tray.h"
#include "ui/words/play/friction.h"

#include <QMouseEvent>

#include <algorithm>

namespace galloper {
namespace {

constexpr int mostPilesShown = 6;
constexpr qreal captionHeight = 56;

bool isThrown(const Event& event) {
    const auto* shown = std::get_if<WorkingShown>(&event);
    const auto* test = shown ? std::get_if<UnitTested>(&shown->working) : nullptr;
    return is<DieRolled>(event) || (test && !test->pips.empty()) ||
           (shown && isAnyOf<PointsRolled, PoolRolled, ContestRolled>(shown->working));
}

bool padNeedsRoom(const Viewer& viewer) {
    return playersChoose(viewer.rules()) || viewer.view().options.realCards;
}

} // namespace

Stage::Stage(Viewer& viewer, For audience) : viewer_(viewer), audience_(audience) {
    setMouseTracking(true);
    setAccessibleName(tr("The deck"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&clock_, &QVariantAnimation::finished, this, [this] { update(); });
    connect(&viewer, &Viewer::changed, this, &Stage::refresh);
    connect(&viewer, &Viewer::promptChanged, this, [this] { update(); });
}

void Stage::addPad(QWidget* pad) {
    pad->setParent(this);
    pad->hide();
    pads_ << pad;
}

void Stage::refresh(const Events& fresh) {
    clock_.stop();
    cues_ = {};
    const bool newPiles = std::ranges::any_of(fresh, is<TurnEnded, Event>);
    for (const Event& event : fresh) {
        if (const auto* turned = std::get_if<CardTurned>(&event))
            cues_.flipFrom = pileRect(turned->pile);
        else if (is<GoTaken>(event))
            cues_.flipFrom = pileRect(0);
        else if (is<ChanceDrawn>(event))
            cues_.flipFrom = chanceRect();
        else if (const auto* shuffled = std::get_if<Shuffled>(&event))
            cues_.shuffledPile = shuffled->pile;
        else if (is<UndrawnShuffled>(event) || (is<PilesLaid>(event) && newPiles))
            cues_.shuffledPile = 0;
        cues_.tumble = cues_.tumble || isThrown(event);
    }
    layOut();
    if (cues_.flipFrom && deckArea().isEmpty())
        cues_.flipFrom = cardRect();
    // Where dice decide, it is they that move.
    if (face_.isNull() || (showsTray(viewer_.view()) && viewer_.view().order.empty()))
        cues_.flipFrom.reset();
    if (!isVisible() || theme::look().still || (!cues_.flipFrom && !cues_.tumble && !cues_.shuffledPile))
        return;
    const int unshuffled = cues_.tumble ? theme::tumbleEnds : theme::flipEnds;
    clock_.setDuration(cues_.shuffledPile ? theme::riffleEnds : unshuffled);
    clock_.start();
    // With no card to look at first, the shuffle need not wait.
    if (!cues_.flipFrom && !cues_.tumble)
        clock_.setCurrentTime(theme::gatherStarts);
}

void Stage::layOut() {
    if (!isVisible())
        return;
    const std::vector<Play>& plays = viewer_.view().log.turn.plays;
    const auto picture = [this](const std::optional<CardFace>& face) {
        return face ? cardPixmap(cardRect().size(), devicePixelRatioF(), face) : QPixmap();
    };
    showing_ = showingIn(viewer_.view(), viewer_.prompt().real && !viewer_.prompt().real->faces.empty());
    face_ = picture(showing_.card);
    faceBefore_ = picture(showing_.before);
    const bool ownPile = !plays.empty() && pilesOf(viewer_.rules()) != Piles::Shared;
    back_ = face_.isNull() ? QPixmap()
                           : cardPixmap(cardRect().size(), devicePixelRatioF(), std::nullopt,
                                        ownPile ? lookOf(viewer_.forces(), plays.back().side) : std::nullopt);
    if (showing_.card && showing_.card->isDie)
        back_ = face_;
    still_ = {};
    // A hand that is face down can wait until the orders have been read.
    const QRect padRoom = showsOnlyCard() ? QRect() : roomBesideCard().toRect();
    for (QWidget* pad : pads_)
        pad->setGeometry(padFills() ? rect() : padRoom);
    update();
}

void Stage::resizeEvent(QResizeEvent*) {
    layOut();
}

void Stage::showEvent(QShowEvent*) {
    layOut();
}

bool Stage::padShowing() const {
    return std::ranges::any_of(pads_, [](const QWidget* pad) { return !pad->isHidden(); });
}

bool Stage::padFills() const {
    if (audience_ != For::Player)
        return false;
    const Prompt& prompt = viewer_.prompt();
    return (prompt.cards && prompt.cards->showsSecrets) ||
           (isBesideOrders_ && waitsOnPad(prompt, viewer_.selection()));
}

bool Stage::showsOnlyCard() const {
    return isBesideOrders_ && !padFills();
}

bool Stage::isUpright() const {
    return viewer_.view().sketch && !isBesideOrders_;
}

QRectF Stage::roomBesideCard() const {
    if (isUpright())
        return {QPointF(0, cardRect().bottom() + 16), QPointF(width(), height())};
    return {0, 0, cardRect().left() - 22, 1.0 * height()};
}

QRectF Stage::chanceRect() const {
    if (!viewer_.rules().chance || isBesideOrders_)
        return {};
    const QSizeF size = cardSize(std::min(84.0, height() * 0.3));
    if (isUpright())
        return QRectF(QPointF(12, 10), size).toRect();
    return QRectF(QPointF(width() - size.width() - 6, height() - size.height() - 22), size).toRect();
}

QRectF Stage::cardRect() const {
    if (showsOnlyCard())
        return cardIn(QRectF(rect()).adjusted(3, 2, -5, -5)).toRect();
    const bool wide = (audience_ == For::Player && padNeedsRoom(viewer_)) || needsTray(viewer_.rules());
    if (isUpright())
        return cardIn({width() * 0.24, 8, width() * 0.52, height() * (wide ? 0.32 : 0.5)}).toRect();
    const QRectF card = cardIn(QRectF(0, 10, width() * (wide ? 0.28 : 0.38), height() - 20));
    const qreal centre = wide ? width() - (card.width() / 2) - (viewer_.rules().chance ? 80 : 18)
                              : (width() / 2.0) + (card.width() * 0.48);
    return centredAt({centre, height() / 2.0}, card.size()).toRect();
}

QRectF Stage::trayRect() const {
    return roomBesideCard().adjusted(0, 4, -4, -captionHeight - 4);
}

QRectF Stage::deckArea() const {
    const QRectF card = cardRect();
    if (showsOnlyCard()) {
        const bool hasOnePile =
            viewer_.view().piles.size() == 1 && !showsTray(viewer_.view()) && !padShowing();
        const QRectF left(8, card.height() * 0.2, card.left() - 28, card.height() * 0.7);
        return hasOnePile && left.width() > card.width() / 2 ? left : QRectF();
    }
    if (showsTray(viewer_.view()))
        return trayRect();
    if (isUpright())
        return trayRect().adjusted(0, 8, 0, 0);
    const qreal right = card.left() - 30;
    const qreal left = viewer_.view().piles.size() > 1 ? 0 : std::max(0.0, right - (card.width() * 1.25));
    const qreal tall =
        std::min(card.height() - captionHeight, card.height() * (viewer_.view().piles.size() > 2 ? 1 : 0.68));
    return {left, card.bottom() - captionHeight - tall, right - left, tall};
}

QRectF Stage::pileRect(int pile) const {
    const View& view = viewer_.view();
    const int shown = std::clamp(count(view.piles), 1, mostPilesShown);
    const int rows = shown > 3 ? 2 : 1;
    const int columns = (shown + rows - 1) / rows;
    const QRectF area = deckArea();
    const QSizeF cell(area.width() / columns, area.height() / rows);
    const int place = pile % shown;
    const int row = place / columns;
    const QRectF room(area.topLeft() + QPointF((place % columns) * cell.width(), row * cell.height()), cell);
    return cardIn(shown == 1 ? room : room.adjusted(12, 6, -12, -20)).toRect();
}

QRectF Stage::deckRect() const {
    return pileRect(viewer_.view().next.pile);
}

qreal Stage::progress(int from, int to) const {
    return isMoving() ? std::clamp((clock_.currentTime() - from) / static_cast<qreal>(to - from), 0.0, 1.0)
                      : 1.0;
}

void Stage::drawPiles(QPainter& painter) const {
    const View& view = viewer_.view();
    if (showsTray(view)) {
        const std::set<int> picked = audience_ == For::Player ? viewer_.selection().dice : std::set<int>();
        drawTray(painter, trayRect(), view, {picked, cues_.tumble ? 1 - progress(0, theme::tumbleEnds) : 0});
        return;
    }
    const int piles = std::max(1, count(view.piles));
    const int first = view.next.pile / mostPilesShown * mostPilesShown;
    for (int pile = first; pile < std::min(piles, first + mostPilesShown); ++pile)
        drawPile(painter, pile);
}

void Stage::pickUp(QPointF point) {
    const std::vector<QRectF> places = diceInHand(trayRect(), viewer_.view());
    const auto place = std::ranges::find_if(places, [&](const QRectF& die) { return die.contains(point); });
    if (place != places.end())
        viewer_.choose(viewer_.prompt().row.dice[place - places.begin()]);
}

// With dice in hand, a click that misses them must not spend them all.
bool Stage::clickBoard(QPointF point) {
    const View& view = viewer_.view();
    const std::vector<int> dice = displayOf(view).board ? shownOf(view.inHand).dice : std::vector<int>();
    const std::optional<std::pair<SideId, int>> ability =
        showsBoard(view) ? abilityAt(trayRect(), view, point) : std::nullopt;
    Choice choice;
    if (ability)
        choice.does = clickingAbility(viewer_.audience(), ability->first, ability->second);
    for (int die = 0; die < count(dice); ++die)
        if (diceInHand(trayRect(), view)[die].contains(point))
            choice.does = clickingDie(viewer_.audience(), dice[die]);
    if (audience_ == For::Player)
        viewer_.choose(choice);
    return ability || !dice.empty();
}

void Stage::mousePressEvent(QMouseEvent* event) {
    const bool onDeck =
        event->button() == Qt::LeftButton && !padShowing() && deckArea().contains(event->position());
    if (onDeck && clickBoard(event->position()))
        return;
    if (onDeck && audience_ == For::Player && !viewer_.prompt().row.dice.empty())
        pickUp(event->position());
    else if (onDeck)
        emit deckClicked();
    else if (event->button() == Qt::LeftButton && chanceRect().contains(event->position()))
        emit chanceClicked();
}

// The first half of a double-click has already turned its card.
void Stage::mouseDoubleClickEvent(QMouseEvent*) {}

void Stage::mouseMoveEvent(QMouseEvent* event) {
    setCursor((!padShowing() && deckArea().contains(event->position())) ||
                      chanceRect().contains(event->position())
                  ? Qt::PointingHandCursor
                  : Qt::ArrowCursor);
}

} // namespace galloper

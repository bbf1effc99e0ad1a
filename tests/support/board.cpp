#include "tests/support/board.h"

#include "core/activation/deck.h"
#include "core/files/notation.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/words/names.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/objections.h"

#include <stdexcept>

namespace galloper {

RuleSet builtIn(const char* id) {
    return *findBuiltIn(id);
}

Forces armies(const std::vector<int>& units, const std::vector<int>& stars) {
    Forces forces = plainForces(units, defaultUnitName);
    for (int side = 0; side < count(stars); ++side)
        amend(forces,
              General{GeneralId{side}, "General " + std::to_string(side), stars[side], allSides[side]});
    return forces;
}

Move submitted(const Game& game, const Request& request, const Who& who) {
    const Decision decision = submit(game, who, request);
    if (const auto* refusal = std::get_if<Refusal>(&decision))
        return *refusal;
    return std::get<Step>(std::get<std::vector<Entry>>(decision).back());
}

Board::Board(const RuleSet& rules, const Forces& forces, Seed seed)
    : record_(openBattle("Test", rules, forces, seed)) {
    record_.enter(PlayOptions{.realCards = true, .realDice = true});
}

Board& Board::turn(const QString& cards) {
    for (const WrittenCard& written : splitCards(cards))
        act(EnterCard{card(written.text), readCard(view(), written.text)->roll});
    return *this;
}

Board& Board::take(const Move& move) {
    if (const auto* refusal = std::get_if<Refusal>(&move))
        throw std::runtime_error(refusalText(view(), *refusal).toStdString());
    if (!record_.enter(std::get<Step>(move)))
        throw std::runtime_error("The game would not enter the step.");
    return *this;
}

Board& Board::undo() {
    record_.enter(game().undoing());
    return *this;
}

Board& Board::seeded() {
    record_.enter(PlayOptions{});
    return *this;
}

std::optional<Refusal::Why> Board::refusalOf(const Input& input) const {
    const Move move = submitted(game(), input);
    return is<Refusal>(move) ? std::optional(std::get<Refusal>(move).why) : std::nullopt;
}

Card Board::card(const QString& text) const {
    const std::optional<ReadCard> read = readCard(view(), text);
    if (!read)
        throw std::runtime_error(noSuchCardText(text).toStdString());
    return read->card;
}

QString Board::headline() const {
    return headlineOf(view()).main;
}

QString Board::numbers(SideId side) const {
    QStringList stacks;
    for (const Stack& stack : cardsOf(battle().piles, side))
        if (!isJoker(stack.card))
            stacks << num(stack.card.number.value_or(0)) + u'×' + num(stack.copies);
    return stacks.join(u' ');
}

} // namespace galloper

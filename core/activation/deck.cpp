#include "core/activation/deck.h"

#include "core/activation/side_numbers.h"
#include "core/match.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace galloper {
namespace {

/// A side or one of its commands, as the cards see it.
struct Holder {
    SideId side;
    std::optional<CommandId> command;
    const Grade* grade;
    std::vector<UnitId> units;
    int place = 0; ///< Among its side's holders.
    int of = 1;
};

bool belongsTo(const CardRule& rule, SideId side) {
    return rule.owner == Owner::EachSide || rule.owner == ownerFor(side);
}

int copiesFor(const CardRule& rule, const Grade& grade) {
    const auto found = rule.copiesByGrade.find(grade.id);
    return found == rule.copiesByGrade.end() ? rule.copies : found->second;
}

int thinned(const RuleSet& rules, const CardRule& rule, const Holder& holder, int copies) {
    int lowest = std::numeric_limits<int>::max();
    int highest = std::numeric_limits<int>::min();
    for (const CardRule& other : rules.cards) {
        if (isNumbered(other) && belongsTo(other, holder.side) && copiesFor(other, *holder.grade) > 0) {
            lowest = std::min(lowest, *other.value);
            highest = std::max(highest, *other.value);
        }
    }
    if (copies == 0 || 2 * *rule.value == lowest + highest)
        return copies;
    const bool low = 2 * *rule.value < lowest + highest;
    return std::min(copies, (low ? holder.grade->lowCopies : holder.grade->highCopies).value_or(copies));
}

Card cardFor(const RuleSet& rules, int line) {
    const CardRule& rule = rules.cards[line];
    Card card{.effect = rule.effect, .number = rule.value, .shows = rule.shows};
    if (hasFace(rule))
        card.face = line;
    return card;
}

/// The commander's card goes with his side's first holder. A command that has no general of its own has none.
void addGenerals(Pile& pile, const RuleSet& rules, const Forces& forces, Card card, const Holder& holder,
                 int copies) {
    const auto add = [&](auto post) {
        card.general = post;
        card.number = starsOf(forces, post);
        pile.add(card, copies);
    };
    if (holder.place == 0)
        add(holder.side);
    for (const CommandId command : commandsOf(forces, holder.side))
        if (holder.command.value_or(command) == command && generalAt(forces, command) &&
            !unitsNeedingCards(rules, forces, command).empty())
            add(command);
}

void addOwned(Pile& pile, const RuleSet& rules, const Forces& forces, int line, const Holder& holder) {
    const CardRule& rule = rules.cards[line];
    Card card = cardFor(rules, line);
    card.side = holder.side;
    int copies = copiesFor(rule, *holder.grade);
    if (rule.effect == Effect::Activate && rule.value) {
        const int half = rule.plusHalfUnits ? (count(holder.units) + 1) / 2 : 0;
        card.number = std::max(1, *rule.value + half + holder.grade->shift);
    }
    if (isNumbered(rule))
        copies = thinned(rules, rule, holder, copies);

    switch (rule.repeat) {
    case Repeat::Once:
        if ((rule.effect != Effect::Text && rule.effect != Effect::Tactic) ||
            holder.place == (rules.sharesOutBonuses ? line % holder.of : 0))
            pile.add(card, copies);
        break;
    case Repeat::PerUnit:
        pile.add(card, copies * count(holder.units));
        break;
    case Repeat::NamingUnit:
        for (const UnitId unit : holder.units) {
            card.unit = unit;
            pile.add(card, copies);
        }
        break;
    case Repeat::NamingGeneral:
        addGenerals(pile, rules, forces, card, holder, copies);
        break;
    case Repeat::NamingCommand:
        for (const UnitId unit : holder.units) {
            if (std::exchange(card.command, forces[unit].command) != forces[unit].command)
                pile.add(card, copies);
        }
        break;
    }
}

Pile pileFor(const RuleSet& rules, const Forces& forces, std::span<const Holder> holders, bool shared) {
    Pile pile;
    if (!shared) {
        pile.side = holders.front().side;
        pile.command = holders.front().command;
    }
    for (const Holder& holder : holders)
        for (int line = 0; line < count(rules.cards); ++line)
            if (belongsTo(rules.cards[line], holder.side))
                addOwned(pile, rules, forces, line, holder);
    for (int line = 0; line < count(rules.cards); ++line) {
        const CardRule& rule = rules.cards[line];
        if (rule.owner == Owner::Nobody)
            pile.add(cardFor(rules, line), shared ? rule.copies : copiesFor(rule, *holders.front().grade));
    }
    if (rules.chance && rules.chance->drawn == ChanceDeck::Drawn::OnTrigger)
        pile.add({.effect = Effect::Trigger}, 1);
    return pile;
}

/// As many as it takes to give everyone a card.
Pile ordinaryPacks(const Dealing& dealing, int wanted) {
    const int size = cardsInAPack + dealing.jokers;
    const int packs = std::max(1, (wanted + size - 1) / size);
    Pile pile;
    for (const Suit suit : {Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs})
        for (int rank = 0; rank < ranks; ++rank)
            pile.add({.shows = PlayingCard{static_cast<Rank>(rank), suit}}, packs);
    for (int joker = 0; joker < dealing.jokers; ++joker)
        pile.add({.shows = PlayingCard{.suit = joker % 2 == 0 ? Suit::Hearts : Suit::Clubs}}, packs);
    return pile;
}

/// A pack is made for two players. With more, it is doubled if their hands could take every card.
Pile forAllHands(Pile pile, const RuleSet& rules, const Forces& forces) {
    if (count(forces.sides) == fewestSides)
        return pile;
    int held = 0;
    for (const SideId side : forces.sideIds())
        held += forms::dealingOf(formFor(rules, cardFormOf(rules), side)).mostInHand;
    if (held >= pile.size())
        for (const Pile one = pile; const Stack& stack : one.stacks())
            pile.add(stack.card, stack.copies);
    return pile;
}

std::vector<Holder> sidesAsHolders(const RuleSet& rules, const Forces& forces) {
    std::vector<Holder> holders;
    for (const SideId side : forces.sideIds())
        holders.push_back({side, std::nullopt, &gradeFor(rules, starsOf(forces, side)),
                           unitsNeedingCards(rules, forces, side)});
    return holders;
}

/// Each side's first command, then each side's second, so that the sides alternate as far as they can.
std::vector<Holder> commandsAsHolders(const RuleSet& rules, const Forces& forces) {
    std::multimap<int, Holder> ranked;
    for (const SideId side : forces.sideIds()) {
        int rank = 0;
        for (const CommandId command : commandsOf(forces, side)) {
            std::vector<UnitId> units = unitsNeedingCards(rules, forces, command);
            if (units.empty())
                continue;
            const Grade& grade = gradeFor(rules, starsOf(forces, command));
            ranked.emplace(rank, Holder{side, command, &grade, std::move(units), rank});
            ++rank;
        }
    }
    std::vector<Holder> holders;
    holders.reserve(ranked.size());
    for (auto& [rank, holder] : ranked)
        holders.push_back(std::move(holder));
    for (Holder& holder : holders)
        holder.of = static_cast<int>(std::ranges::count(holders, holder.side, &Holder::side));
    return holders.empty() ? sidesAsHolders(rules, forces) : holders;
}

} // namespace

std::vector<Pile> buildPiles(const RuleSet& rules, const Forces& forces) {
    if (!usesCards(rules))
        return {};
    if (const Dealing dealing = dealingOf(rules); dealing.cards == Dealing::Cards::Dealt) {
        const auto needing = [&](const Unit& unit) { return needsCard(rules, unit); };
        return {ordinaryPacks(dealing, dealing.dealsToCommands
                                           ? count(commandsAsHolders(rules, forces))
                                           : static_cast<int>(std::ranges::count_if(forces.units, needing)))};
    }
    const Piles layout = pilesOf(rules);
    const std::vector<Holder> holders =
        layout == Piles::EachGeneral ? commandsAsHolders(rules, forces) : sidesAsHolders(rules, forces);
    if (layout == Piles::Shared)
        return {forAllHands(pileFor(rules, forces, holders, true), rules, forces)};
    std::vector<Pile> piles;
    piles.reserve(holders.size());
    for (const Holder& holder : holders)
        piles.push_back(pileFor(rules, forces, {&holder, 1}, false));
    return piles;
}

bool needsCard(const RuleSet& rules, const Unit& unit) {
    return inPlay(unit) && !(rules.withGeneral && unit.withGeneral);
}

[[gnu::noinline]] std::vector<UnitId> unitsNeedingCards(const RuleSet& rules, const Forces& forces,
                                                        const Post& under) {
    std::vector<UnitId> units = match(
        under, [](std::monostate) { return std::vector<UnitId>{}; },
        [&](auto id) { return unitsOf(forces, id); });
    std::erase_if(units, [&](UnitId unit) { return !needsCard(rules, forces[unit]); });
    return units;
}

std::vector<UnitId> unitsPicked(const RuleSet& rules, const Forces& forces, const Card& card, SideId side) {
    std::vector<UnitId> units = unitsNeedingCards(rules, forces, side);
    if (const Pick* pick = pickOn(rules, card))
        std::erase_if(units, [&](UnitId unit) { return !isPicked(*pick, forces, unit); });
    return units;
}

std::vector<Stack> cardsOf(const std::vector<Pile>& piles, SideId side) {
    Pile own;
    for (const Pile& pile : piles)
        for (const Stack& stack : pile.stacks())
            if (stack.card.side == side || pile.side == side)
                own.add(stack.card, stack.copies);
    return own.stacks();
}

} // namespace galloper

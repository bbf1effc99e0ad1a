#include "core/activation/deck.h"
#include "core/forms/deal/play.h"

namespace galloper::forms::deal {

int heightOf(const Settings& form, const Card& card) {
    const PlayingCard shown = card.shows.value_or(PlayingCard{Rank{1}, Suit::Clubs});
    int rank = shown.rank ? static_cast<int>(*shown.rank) : ranks + 1;
    if (shown.rank == Rank::Ace && form.acesHigh)
        rank = ranks;
    return (rank * suits) + static_cast<int>(shown.suit);
}

std::vector<CardFor> holdersOf(const Settings& form, const Tabletop& table) {
    std::vector<CardFor> holders;
    for (const SideId side : table.forces->sideIds()) {
        for (const UnitId unit : unitsNeedingCards(table, side)) {
            const CardFor holder = form.to == Settings::To::Units
                                       ? CardFor{side, unit}
                                       : CardFor{.side = side, .command = (*table.forces)[unit].command};
            if (holders.empty() || holders.back() != holder)
                holders.push_back(holder);
        }
    }
    return holders;
}

std::vector<UnitId> unitsOn(const Tabletop& table, const Placing& line) {
    if (line.unit)
        return needsCard(*table.rules, (*table.forces)[*line.unit]) ? std::vector{*line.unit}
                                                                    : std::vector<UnitId>();
    return line.command ? unitsNeedingCards(*table.rules, *table.forces, *line.command)
                        : freshUnits(table, line.side);
}

std::optional<int> firstThat(const Tabletop& table, Placing::Is is) {
    for (int place = 0; place < count(table.order); ++place)
        if (table.order[place].is == is && !unitsOn(table, table.order[place]).empty())
            return place;
    return std::nullopt;
}

std::vector<Placing> highestHeld(const Settings& form, const Battle& battle) {
    std::vector<Placing> highest;
    for (const SideId side : battle.forces->sideIds()) {
        for (const Card& card : battle.hands[side].cards) {
            const int lead =
                highest.empty() ? 1 : heightOf(form, card) - heightOf(form, highest.front().card);
            if (lead > 0)
                highest.clear();
            if (lead >= 0)
                highest.push_back({card, side});
        }
    }
    return highest;
}

// The cards are dealt at random and every one is called, so any order of the holders is as likely as any
// other. That is also true of a pile with a card for each.
std::optional<RuleSet> simplerRules(const Settings& form, const RuleSet& rules) {
    const bool toUnits = form.to == Settings::To::Units;
    if (rules.phases.size() > 1 || !hasOnlyStudiedSettings(form) || (form.secret && !toUnits))
        return std::nullopt;
    RuleSet simpler = rules;
    simpler.phases = {Phase{}};
    simpler.cards = {{.repeat = toUnits ? Repeat::PerUnit : Repeat::NamingCommand}};
    simpler.commandRadius = false;
    return simpler;
}

} // namespace galloper::forms::deal

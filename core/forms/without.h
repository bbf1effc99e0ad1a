#pragma once

#include "core/battle/rules/form_in_play.h"

namespace galloper::forms::without {

// A form that has no use for one of these names it in a using-declaration. One that it neither names nor
// defines does not compile.

std::span<const Action> actions(const auto&) {
    return {};
}
std::span<const Modifier> modifiers(const auto&) {
    return {};
}
std::vector<std::string> metersStepped(const auto&) {
    return {};
}
std::vector<std::string> attemptNames(const auto&) {
    return {};
}
bool changeDie(auto&, int) {
    return false;
}
bool changeLength(auto&, TurnLength) {
    return false;
}
std::optional<AskDie> rollOf(const auto&, const Tabletop&, SideId) {
    return std::nullopt;
}
std::vector<Offer> offers(const auto&, const Battle&) {
    return {};
}
std::optional<int> kindOf(const auto&, const Tabletop&, const Card&) {
    return std::nullopt;
}
std::optional<RuleSet> simplerRules(const auto&, const RuleSet&) {
    return std::nullopt;
}
NumberPlaces numbers(auto&) {
    return {};
}

bool fills(const auto&, const Ability&) {
    return false;
}

std::vector<Input> buttons(const auto&) {
    return {};
}

void afterShuffle(const auto&, Referee&) {}

} // namespace galloper::forms::without

#include "core/forms/hand/play.h"

#include <algorithm>

namespace galloper::forms::hand {

Dealing dealing(const Settings& form) {
    Dealing dealt = match(
        form.kind,
        [](const CommandDraw&) {
            return Dealing{.cards = Dealing::Cards::Chosen, .rolls = Dealing::Rolls::AgainstLevel};
        },
        [](const DealtShare&) {
            return Dealing{.cards = Dealing::Cards::Chosen,
                           .hands = Dealing::Hands::Secret,
                           .piles = Piles::EachSide,
                           .length = TurnLength::Pile,
                           .rolls = Dealing::Rolls::Otherwise};
        },
        [](const PaidActions& paid) {
            return Dealing{
                .cards = Dealing::Cards::Spent, .hands = Dealing::Hands::Secret, .mostInHand = paid.most};
        },
        [](const KeptHand& kept) {
            return Dealing{
                .cards = Dealing::Cards::Chosen, .hands = Dealing::Hands::Secret, .mostInHand = kept.size};
        });
    if (form.eachCommand)
        dealt.piles = Piles::EachGeneral;
    return dealt;
}

Display display(const Settings&) {
    return {.pile = true};
}

bool hasOnlyStudiedSettings(const Settings& form) {
    return form ==
           match(
               form.kind,
               [](const CommandDraw& draw) {
                   return Settings{CommandDraw{draw.die, draw.thirdCardUnder, draw.levels}};
               },
               [](const DealtShare& share) { return Settings{DealtShare{share.die, share.dealPercent}}; },
               [](const PaidActions& paid) {
                   return Settings{PaidActions{paid.start, paid.most, paid.eventDraw, paid.actions}};
               },
               [](const KeptHand& kept) { return Settings{KeptHand{kept.size}}; });
}

std::span<const Action> actions(const Settings& form) {
    const auto* paid = std::get_if<PaidActions>(&form.kind);
    return paid ? paid->actions : std::span<const Action>();
}

NumberPlaces numbers(Settings& form) {
    using enum SideNumber::Of;
    return match(
        form.kind, [](CommandDraw& draw) { return NumberPlaces{{Die, &draw.die}}; },
        [](DealtShare& share) { return NumberPlaces{{DealPercent, &share.dealPercent}, {Die, &share.die}}; },
        [](PaidActions& paid) {
            return NumberPlaces{
                {HandStart, &paid.start}, {HandLimit, &paid.most}, {EventDraw, &paid.eventDraw}};
        },
        [](KeptHand& kept) { return NumberPlaces{{HandSize, &kept.size}}; });
}

bool changeDie(Settings& form, int faces) {
    return match(
        form.kind, [](PaidActions&) { return false; }, [](KeptHand&) { return false; },
        [faces](auto& rolling) {
            rolling.die = faces;
            return true;
        });
}

std::vector<Problem> problems(const Settings& form) {
    std::vector<Problem> found;
    const auto* paid = std::get_if<PaidActions>(&form.kind);
    if (paid && std::ranges::count(paid->actions, 0, &Action::cost) == 0)
        found.push_back({.kind = Problem::Kind::NoFreeAction, .setting = Setting::Drawing});
    if (paid && paid->start > paid->most)
        found.push_back({.kind = Problem::Kind::HandOverLimit, .setting = Setting::Drawing});
    return found;
}

} // namespace galloper::forms::hand

#pragma once

#include "core/battle/requests/owners.h"
#include "ui/words/play/headline.h"

#include <QCoreApplication>

#include <set>

namespace galloper {

/// The context in which the prompts' own words are translated.
struct Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)
};

/// What one screen has in hand. It is no part of the battle.
struct Selection {
    Hands hands = Hands::FaceDown;
    std::set<int> cards;                ///< Places in the hand, picked to pay with.
    std::set<int> dice;                 ///< Places among the dice in hand.
    std::optional<int> endOfferedAfter; ///< The last turn after which Space has offered to end the battle.
};

// What a choice may do instead of making a request. None of these changes the battle.
struct TurnHand {
    Hands to = Hands::Shown;
};
/// It is picked up, or put down again.
struct PickCard {
    int place = 0;
};
struct PickDie {
    int place = 0;
};
struct OfferToEnd {};
/// Asks for the words of a standing order.
struct WriteOrder {
    UnitId unit{};
};

struct Explain {
    QString why;
};
using Response = std::variant<Request, TurnHand, PickCard, PickDie, OfferToEnd, WriteOrder, Explain>;

/// Something to click, tap or press.
struct Choice {
    QString label;
    std::optional<Response>
        does;       ///< Unset where it is shown but cannot be chosen, or only opens its `members`.
    QString terms;  ///< What it costs or needs.
    QString reason; ///< What it is for, as a tip.
    QString key;
    bool isUsual = false;
    std::optional<bool> isOn; ///< For a switch.
    std::vector<Choice> members;
};
using Choices = std::vector<Choice>;

/// Whom a prompt is for: what he sees, and who he is to the gate.
struct Audience {
    Audience(const View& seen, const Who& asker) : view(seen), who(asker), state(seen) {}

    bool may(const Request& request) const { return mayRequest(state, who, request); }
    /// Nothing, if it is not his to ask.
    std::optional<Response> asking(const Request& request) const {
        return may(request) ? std::optional<Response>(request) : std::nullopt;
    }

    const View& view;
    Who who;
    OpenState state;
};

} // namespace galloper

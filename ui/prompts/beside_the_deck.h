#pragma once

#include "ui/prompts/choice.h"

namespace galloper {

/// Something in force: a stick, an asset, a bonus or a lasting event.
struct KeptCardPrompt {
    Choice use;
    Choice discard;
};
/// In the order of Tabletop::inForce.
std::vector<KeptCardPrompt> keptCardsFor(const Audience& audience);

/// A side's secret blunder cards. It reads the same whether they are live or not.
struct BlunderPrompt {
    QString text;
    std::vector<CommandId> targets; ///< Those on which one could be played now.
};
std::optional<BlunderPrompt> blunderFor(const Audience& audience, SideId side);
/// What the seat's own secret cards are, if it may peek.
QStringList secretCardsOf(const View& view);

/// One of the battle's counters, or of a side's that no card or roll fills.
struct CounterPrompt {
    QString text;
    bool isAtLimit = false;
    Choice down;
    Choice up;
};
std::vector<CounterPrompt> countersFor(const Audience& audience);

// These are for menus, and are worked out when one opens.
Choices discardsFor(const Audience& audience);
Choices tokensFor(const Audience& audience);

} // namespace galloper

#pragma once

#include "ui/prompts/battlefield_prompt.h"
#include "ui/prompts/beside_the_deck.h"
#include "ui/prompts/card_choice.h"
#include "ui/prompts/choice_row.h"
#include "ui/prompts/real_table.h"
#include "ui/prompts/solo_play.h"
#include "ui/prompts/unit_actions.h"

namespace galloper {

/// A run, or a side that has been kept waiting.
struct Alert {
    Alarm alarm = Alarm::Quiet;
    QString text;
    QString goesOn; ///< The chance of it, where chance decides.
};

struct SidePrompt {
    std::optional<BlunderPrompt> blunder;
};

/// What a screen shows of a battle, and what can be done there. It holds nothing but what its seat may know.
struct Prompt {
    int turn = 0;
    std::optional<int> lastTurn;
    std::optional<int> earliestLastTurn; ///< While the last turn is a secret, `lastTurn` is only the latest.
    Headline headline;
    QString card;        ///< The one that is showing, by its place in the turn and its name.
    QStringList earlier; ///< What has lost the headline, but may still be being played.
    QStringList announcements;
    QString rulesToCome;
    std::optional<Alert> run;
    std::optional<Alert> hardship;

    QString next; ///< Under the deck.
    Choice press; ///< What Space does, and a click on the deck.
    std::optional<CardChoice> cards;
    std::optional<RealEntry> real;
    std::optional<PlainQuestion> plainQuestion;
    ChoiceRow row;

    std::vector<KeptCardPrompt> keptCards;
    std::vector<CounterPrompt> counters;
    BySide<SidePrompt> sides;
    OrdersPrompt orders;
    std::optional<BattlefieldPrompt> battlefield;
    std::optional<ScenarioPrompt> scenario;
    std::optional<LossPrompt> loss;
};
Prompt promptFor(const Audience& audience, const Selection& selection);

/// Whether a card, a roll or an answer must be picked where the deck is.
bool waitsOnPad(const Prompt& prompt, const Selection& selection);

/// What can be done about a refusal, such as to insist on a real card.
std::optional<Choice> remedyFor(const Audience& audience, const Refusal& refusal);

} // namespace galloper

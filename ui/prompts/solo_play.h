#pragma once

#include "ui/prompts/choice.h"
#include "ui/words/play/solo.h"

namespace galloper {

/// The opponent's orders on the card that is showing, or before the first card its deployment.
struct OrdersPrompt {
    std::vector<OrderGroup> lines;
    bool isDeployment = false;
    std::optional<Choice> turnDown;
    QString how; ///< They are carried out, where the real table is not as tidy as the sketch.
};
/// By its own choice, after the last orders that it gave.
bool hasOpponentEndedItsGo(const View& view);
OrdersPrompt ordersFor(const Audience& audience, const ZoneNames& zones);
QString spokenOrders(const std::vector<OrderGroup>& lines);

struct ObjectiveLine {
    int place = 0;
    QString text;
    Choices holders; ///< A switch for Red, and one for Black.
};

struct ScenarioPrompt {
    QString title;
    QString score;
    QString verdict;                       ///< Empty until a condition has been met.
    std::vector<ObjectiveLine> objectives; ///< From the player's left.
};
std::optional<ScenarioPrompt> scenarioFor(const Audience& audience);
/// What the seat alone is told of the scenario. Empty if there is nothing.
QString secretBriefingOf(const View& view);

} // namespace galloper

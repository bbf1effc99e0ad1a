#include "ui/prompts/spoken.h"

#include "ui/words/play/happenings.h"
#include "ui/words/play/steps.h"

namespace galloper {
namespace {

/// What belongs to the card that is showing, and is news again with the next, even in the same words.
QStringList partsOfGo(const Prompt& prompt, const View& view) {
    QStringList parts{prompt.card, prompt.headline.main, prompt.headline.detail};
    if (!view.result.ended)
        for (const OrderGroup& line : prompt.orders.lines)
            parts << spokenOrders({line});
    return parts << prompt.announcements;
}

QStringList standingParts(const Prompt& prompt) {
    QStringList parts;
    for (const std::optional<Alert>& alert : {prompt.run, prompt.hardship})
        if (alert)
            parts << alert->text;
    if (prompt.battlefield)
        for (const ObjectivePassed& passed : prompt.battlefield->passed)
            parts << passed.text;
    return parts;
}

} // namespace

QStringList SpokenSoFar::newsIn(const Prompt& prompt, const View& view, const Events& fresh) {
    const Spot before = std::exchange(spot_, spotOf(view));
    const QStringList go = partsOfGo(prompt, view);
    const QStringList all = go + standingParts(prompt);
    const QStringList said = std::exchange(said_, all);
    QStringList news;
    if (view.turn > 0 && view.turn != before.turn)
        news << Prompts::tr("Turn %1").arg(view.turn);
    for (const QString& part : all)
        if (!part.isEmpty() && (!said.contains(part) || (spot_ != before && go.contains(part))))
            news << part;
    const std::vector<Remark>& remarks = view.log.turn.remarks;
    const auto isLoss = [](const Remark& remark) { return is<LossRecorded>(remark.event); };
    if (const auto loss = std::find_if(remarks.rbegin(), remarks.rend(), isLoss);
        loss != remarks.rend() && std::ranges::any_of(fresh, is<LossRecorded, Event>))
        news.prepend(remarkText(*view.forces, *loss));
    // Many a step changes no headline.
    if (news.isEmpty() && !fresh.empty())
        news << stepText(view, fresh);
    return news;
}

} // namespace galloper

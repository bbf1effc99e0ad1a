#include "ui/table/table_speech.h"

#include "core/match.h"
#include "ui/session/session.h"
#include "ui/table/solo/orders_board.h"
#include "ui/widgets/speech.h"
#include "ui/words/names.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/steps.h"
#include "ui/words/play/working.h"

namespace galloper {

TableSpeech::TableSpeech(Session& session, QWidget* table)
    : QObject(table), session_(session), table_(table) {
    connect(&session, &Session::changed, this, &TableSpeech::catchUp);
    table->addAction({}, Qt::Key_F5, this, &TableSpeech::sayItAll);
}

/// What belongs to the card that is showing, and is news again with the next, even in the same words.
QStringList TableSpeech::goParts() const {
    const View& view = session_.view();
    const Headline headline = headlineOf(view, session_.hands());
    const std::vector<Play>& plays = view.log.turn.plays;
    QStringList parts;
    if (!plays.empty() && plays.back().card && !view.result.ended)
        parts << tr("Card %1: %2")
                     .arg(num(count(plays)), cardName(*plays.back().rules, *view.forces, *plays.back().card));
    parts << headline.main << headline.detail;
    for (const OrderGroup& line : view.result.ended ? std::vector<OrderGroup>() : boardLines(view))
        parts << spokenOrders({line});
    return parts << announcementsOf(view);
}

QStringList TableSpeech::standingParts() const {
    const View& view = session_.view();
    QStringList parts;
    if (view.warning)
        parts << warningText(*view.forces, *view.warning);
    if (view.hardship)
        parts << hardshipText(*view.forces, *view.hardship);
    if (!boardLines(view).empty())
        parts << standingOrders(view);
    return parts;
}

void TableSpeech::catchUp(const Events& fresh) {
    if (!table_->isVisible() || !session_.isOpen())
        return;
    const View& view = session_.view();
    const Spot before = std::exchange(spot_, spotOf(view));
    const QStringList go = goParts();
    const QStringList all = go + standingParts();
    const QStringList said = std::exchange(said_, all);
    QStringList news;
    if (view.turn > 0 && view.turn != before.turn)
        news << tr("Turn %1").arg(view.turn);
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
    for (const QString& part : news)
        announce(table_, part);
}

void TableSpeech::sayItAll() {
    said_.clear();
    spot_ = {};
    catchUp();
}

} // namespace galloper

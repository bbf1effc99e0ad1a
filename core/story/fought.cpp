#include "core/story/fought.h"

namespace galloper {

std::set<UnitId> unitsThatFought(const std::vector<TurnLog>& turns) {
    std::set<UnitId> fought;
    for (const TurnLog& turn : turns) {
        for (const Remark& remark : turn.remarks) {
            const auto* loss = std::get_if<LossRecorded>(&remark.event);
            if (loss)
                fought.insert(loss->unit);
            if (loss && loss->by)
                fought.insert(*loss->by);
        }
        for (const LoggedOrder& logged : turn.orders)
            if (const UnitOrdered& given = logged.order; given.order && given.order->target)
                fought.insert({given.unit, *given.order->target});
    }
    return fought;
}

} // namespace galloper

#include "core/files/replay.h"

#include "core/gate/gate.h"
#include "core/match.h"

namespace galloper {

bool canReplay(const RuleSet& rules) {
    return turnsTopCard(rules) && rules.phases.size() == 1 && !rollsEachTurn(rules);
}

std::optional<Misplay> replay(Record& record, const QString& text) {
    for (const WrittenCard& written : splitCards(text)) {
        const RuleSet& rules = *record.game().battle().rules;
        const std::optional<ReadCard> read = readCard(viewFor(record.game(), theRoom), written.text);
        if (!read)
            return Misplay{written, Misplay::NoSuchCard{}};
        const bool harmlessStar = read->roll && is<Verdict>(*read->roll) && !read->card.number;
        if (read->roll && !rules.test && !rules.commandRadius && !harmlessStar)
            return Misplay{written, Misplay::NoRollDue{}};

        if (const Refused refused = submitTo(record, theHost, EnterListedCard{{read->card, read->roll}}))
            return Misplay{written, *refused};
    }
    return std::nullopt;
}

} // namespace galloper

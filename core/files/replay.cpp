#include "core/files/replay.h"

#include "core/battle/questions/policy.h"
#include "core/match.h"

namespace galloper {
namespace {

/// A list of cards does not give the roll-off, but whoever has the first card won it.
void inferRollOff(Battle& battle, const Card& first, Events& events) {
    const SideId winner = first.side && battle.forces->has(*first.side) ? *first.side : SideId::Red;
    while (holds<RollOff>(battle.queue)) {
        const bool won = std::get<AskDie>(pending(battle)).side == winner;
        decide(battle, theRoom, RollDie{won ? Verdict::Pass : Verdict::Fail, Source::RealTable}, &events);
    }
}

} // namespace

bool canReplay(const RuleSet& rules) {
    return turnsTopCard(rules) && rules.phases.size() == 1 && !rollsEachTurn(rules);
}

std::optional<Misplay> replay(Record& record, const QString& text) {
    for (const WrittenCard& written : splitCards(text)) {
        Battle battle = record.game().battle();
        const std::optional<ReadCard> read = readCard(viewFor(record.game(), theRoom), written.text);
        if (!read)
            return Misplay{written, Misplay::NoSuchCard{}};
        const bool harmlessStar = read->roll && is<Verdict>(*read->roll) && !read->card.number;
        if (read->roll && !battle.rules->test && !battle.rules->commandRadius && !harmlessStar)
            return Misplay{written, Misplay::NoRollDue{}};

        Step step;
        // A list of cards says nothing of counters, chance cards or secret cards.
        decide(battle, theRoom, SkipIncidentals{}, &step.events);
        inferRollOff(battle, read->card, step.events);
        Refused refused = decide(battle, theRoom, TurnCard{read->card, Source::RealTable}, &step.events);
        while (!refused && holds<CardTest, UnitTest, LastOffers, LastGo, Leftovers>(battle.queue)) {
            decide(battle, theRoom, SkipIncidentals{}, &step.events);
            const Ask ask = pending(battle);
            // A list has no place for the rolls of a command's units.
            const RollDie roll{holds<UnitTest>(battle.queue) ? Verdict::Pass
                                                             : read->roll.value_or(Verdict::Fail),
                               Source::RealTable};
            const Input answer = is<AskTokens>(ask) ? EndTurn{} : usualChoice(battle, ask).value_or(roll);
            refused = decide(battle, theRoom, answer, &step.events);
        }
        if (refused)
            return Misplay{written, *refused};
        record.enter(step);
    }
    return std::nullopt;
}

} // namespace galloper

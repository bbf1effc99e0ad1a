#pragma once

#include "core/chance/weights.h"
#include "core/solo/tactician.h"

namespace galloper::solo {

// The opponent as a policy. Like the bench's, it picks among the legal answers, and sees only the view of its
// own seat.

/// Its answer to the question. Where it must first name the unit that is to try something, that comes first.
std::vector<Input> choiceOf(const Tactician& tactician);
/// A token that is worth spending before the turn ends.
std::optional<SpendToken> tokenWanted(const Tactician& tactician);
/// A flag, or the like, that is worth spending for one more activation on its card.
std::optional<SpendMeter> activationWanted(const Tactician& tactician);
/// It uses what lies on its board once the units that act are in the thick of it.
std::vector<SpendDice> abilitiesWanted(const Tactician& tactician);
/// With the initiative, it goes again while it has units in the thick of it that have not acted.
std::optional<NameNext> nextGoWanted(const Tactician& tactician);
/// The rules' own order that carries out what it has just told a unit.
std::optional<ChooseOrder> rulesOrderFor(const Tactician& tactician, const UnitOrdered& order);
Posture postureWanted(const View& view, const Dice& dice);
/// What it will do with a secret card that it has been dealt.
std::optional<BlunderPlan> blunderWanted(const View& view, Rank rank);

} // namespace galloper::solo

#include "ui/words/play/solo.h"

namespace galloper {

using namespace solo;

namespace {

template <class Enum>
QString oneOf(Enum value, const QStringList& names) {
    return names[static_cast<int>(value)];
}

QString answerText(const QuestionAnswered& answered) {
    const QStringList yes{Words::tr("Yes."), Words::tr("Yes, and more so than you thought."),
                          Words::tr("Yes, but there is a catch.")};
    const QStringList no{Words::tr("No."), Words::tr("No, and quite the opposite."),
                         Words::tr("No, but it is a near thing.")};
    return (answered.text.empty() ? Words::tr("A question") : named(answered.text)) + u' ' +
           Words::tr("(%1% likely)").arg(answered.chance) + u' ' +
           oneOf(answered.twist, answered.yes ? yes : no);
}

} // namespace

QString temperamentName(Temperament temperament) {
    return oneOf(temperament,
                 {Words::tr("cautious"), Words::tr("steady"), Words::tr("bold"), Words::tr("rash")});
}

QString roleName(solo::SideRole role) {
    return oneOf(
        role, {Words::tr("Meeting"), Words::tr("Attacking"), Words::tr("Defending"), Words::tr("Delaying")});
}

QString planName(Plan plan) {
    return oneOf(plan, {Words::tr("to attack with the left wing"), Words::tr("to attack with the right wing"),
                        Words::tr("to attack in the centre"), Words::tr("to attack on both flanks"),
                        Words::tr("to feint on one flank, and strike on the other"),
                        Words::tr("to stand on the defensive"), Words::tr("to hold, and then counter-attack"),
                        Words::tr("to delay, giving ground when pressed")});
}

QString positionName(Position position) {
    return oneOf(position, {Words::tr("Left wing"), Words::tr("Centre"), Words::tr("Right wing"),
                            Words::tr("Reserve")});
}

QString stanceName(Stance stance) {
    return oneOf(stance, {Words::tr("attack", "a stance"), Words::tr("probe"), Words::tr("hold", "a stance"),
                          Words::tr("withdraw")});
}

QString contactName(Contact contact) {
    return oneOf(contact, {Words::tr("Far"), Words::tr("Near"), Words::tr("Engaged")});
}

QString troopsName(Troops troops) {
    return oneOf(troops, {typeName(UnitType::Infantry), Words::tr("Foot with no missiles"),
                          Words::tr("Archers or shot"), typeName(UnitType::Cavalry), Words::tr("Dragoons"),
                          typeName(UnitType::Artillery), typeName(UnitType::Armour), typeName(UnitType::Ship),
                          typeName(UnitType::Aircraft), Words::tr("Wagons"), typeName(UnitType::Other)});
}

QString wayName(Way way) {
    return oneOf(
        way, {Words::tr("Goes back"), Words::tr("Stays"), Words::tr("Goes forward"), Words::tr("Charges")});
}

QString wingName(const Forces& forces, const Wing& wing) {
    if (wing.command)
        return commandName(forces, *wing.command);
    return wing.late ? Words::tr("Reinforcements") : positionName(wing.position);
}

QString unitsText(const Forces& forces, const std::vector<UnitId>& units, int most) {
    QStringList names;
    for (const UnitId id : std::span(units).first(std::min(count(units), most)))
        names << named(forces[id].name);
    if (count(units) > most)
        names << Words::tr("%n more", "", count(units) - most);
    return listed(names);
}

QString soloRemark(const Forces& forces, const Remark& remark) {
    return match(
        remark.event,
        [&](const MarkerMoved& e) {
            return Words::tr("%1: marker %2 moves from %3 to %4.")
                .arg(sideName(forces, e.side), num(e.marker + 1), qs(referenceOf(e.from)),
                     qs(referenceOf(e.to)));
        },
        [&](const OrderTurnedDown& e) {
            if (e.order && e.order->leg > 0)
                return QString();
            if (e.order)
                return Words::tr("%1: the order could not be carried out, and another was given.")
                    .arg(named(forces[e.unit].name));
            return Words::tr("%1: the order \"%2\" made no sense, and another was given.")
                .arg(named(forces[e.unit].name), e.text.empty() ? Words::tr("stand fast") : ruleText(e.text));
        },
        [](const QuestionAnswered& e) { return answerText(e); },
        [&](const ObjectiveTaken& e) {
            return e.side ? Words::tr("%1: taken by %2.").arg(ruleText(e.name), teamName(forces, *e.side))
                          : Words::tr("%1: held by nobody.").arg(ruleText(e.name));
        },
        [&](const ArrivalRolled& e) {
            return Words::tr("%1: rolled %2 for the reinforcements, which need %3.")
                .arg(sideName(forces, e.side), num(e.pips), num(e.needs));
        },
        [&](const EntryRolled& e) {
            return labelled(
                sideName(forces, e.side),
                oneOf(e.entry, {Words::tr("the reinforcements come on at the left of their own edge."),
                                Words::tr("the reinforcements come on in the middle of their own edge."),
                                Words::tr("the reinforcements come on at the right of their own edge."),
                                Words::tr("the reinforcements come on in the middle of their own edge.")}));
        },
        [](const auto&) { return QString(); });
}

QString scoreText(const View& view) {
    QStringList scores;
    for (const SideId side : contenders)
        scores << Words::tr("%1 %2", "side and its activations")
                      .arg(shortened(sideName(*view.forces, side), 18), num(scoreOf(*view.mission, side)));
    return dotted(scores);
}

QString finishReason(const View& view, const Finish& finish) {
    if (finish.by == Finish::By::Exhaustion && view.mission->scenario->exhaustionLoses &&
        view.sides[SideId::Red].exhausted && view.sides[SideId::Black].exhausted &&
        view.sides[SideId::Red].exhaustedOn == view.sides[SideId::Black].exhaustedOn)
        return Words::tr("Both armies are exhausted, so the points decide.");
    return oneOf(finish.by, {Words::tr("The objectives that win have been taken."),
                             view.mission->scenario->exhaustionLoses
                                 ? Words::tr("The beaten army is exhausted.")
                                 : Words::tr("The beaten army is exhausted, and behind on points."),
                             Words::tr("The last turn is over.")});
}

QString finishText(const View& view, const Finish& finish) {
    return finishReason(view, finish) + u' ' +
           (finish.winner ? Words::tr("By the scenario, that is victory for %1.")
                                .arg(teamName(*view.forces, *finish.winner))
                          : Words::tr("By the scenario, that is a draw."));
}

} // namespace galloper

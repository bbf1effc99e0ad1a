#include "ui/words/play/friction.h"

#include "core/match.h"
#include "ui/words/names.h"

#include <QLocale>

namespace galloper {

namespace {

QString eventTitle(const RuleSet& rules, int event) {
    return ruleText(rules.chance->events[event].title);
}

QString endedText(const Forces& forces, const BlunderEnded& ended) {
    const QString command = postName(forces, ended.blunder.plan.command);
    const QString blunder = blunderName(ended.blunder.plan.blunder);
    if (ended.how == BlunderEnded::How::Forced)
        return Words::tr("A blunder by %1: %2! %3")
            .arg(command, blunder, blunderEffect(ended.blunder.plan.blunder));
    return ended.how == BlunderEnded::How::Immune
               ? Words::tr("%1: near the commander, so no blunder.").arg(command)
               : Words::tr("%1: no blunder, as the roll for %2 failed.").arg(command, blunder);
}

QString onsetDetail(const View& view) {
    const Countdown& countdown = view.countdown;
    const SideId attacker = countdown.onset->attacker;
    const SideId defender = opponentOf(attacker);
    return dotted(
        {Words::tr("%1 against %2").arg(pointsOf(countdown[attacker])).arg(pointsOf(countdown[defender])),
         countdown.onset->difference == 0 ? Words::tr("rolled off, %1 to %2")
                                                .arg(countdown[attacker].tieRoll)
                                                .arg(countdown[defender].tieRoll)
                                          : QString(),
         Words::tr("%1: roll %n dice a unit for depletion", "", countdown.onset->dice)
             .arg(sideName(*view.forces, defender))});
}

} // namespace

QString struckTitle(const Forces& forces, const RuleSet& rules, const ChanceStruck& struck) {
    const QString title = eventTitle(rules, struck.event);
    return struck.side ? Words::tr("%1, for %2.").arg(title, sideName(forces, *struck.side))
                       : Words::tr("%1, for everyone.").arg(title);
}

QString postureName(Posture posture) {
    return std::array{Words::tr("Attack", "posture"), Words::tr("Neutral"),
                      Words::tr("Defend")}[static_cast<std::size_t>(posture)];
}

QString stickRollWorking(const StickRoll& roll, Posture posture) {
    const std::array modifiers{Words::tr("+1 for attack"), Words::tr("nothing for neutral"),
                               Words::tr("−1 for defence")};
    const QString die = roll.counts == roll.pips
                            ? Words::tr("Rolled %1").arg(roll.pips)
                            : Words::tr("%1 counts as %2").arg(roll.pips).arg(roll.counts);
    const QString sticks = roll.sticks < roll.counts + modifierOf(posture)
                               ? Words::tr("all %n stick(s)", "", roll.sticks)
                               : Words::tr("%n stick(s)", "", roll.sticks);
    return (roll.marked ? Words::tr("%1, %2: %3. On a 1 or a 6, one cumulative stick counts twice")
                        : Words::tr("%1, %2: %3"))
        .arg(die, modifiers[static_cast<std::size_t>(posture)], sticks);
}

Headline countdownHeadline(const View& view) {
    using For = CountdownAsk::For;
    const Forces& forces = *view.forces;
    if (const std::optional<Onset>& onset = view.countdown.onset)
        return {
            labelled(sideName(forces, onset->attacker), Words::tr("attack! %1").arg(ruleText(onset->name))),
            onsetDetail(view), onset->attacker};
    const SideId side = std::ranges::min(
        contenders, {}, [&](SideId own) { return pending(view.countdown, forces, own).what; });
    switch (pending(view.countdown, forces, side).what) {
    case For::Posture:
        return {
            Words::tr("%1: choose a posture").arg(sideName(forces, side)),
            Words::tr("%1, look away. The sticks will decide who attacks, and attacking draws more of them.")
                .arg(sideName(forces, opponentOf(side))),
            side};
    case For::Die:
        return {Words::tr("Roll for sticks"),
                Words::tr("The die and the posture say how many each side draws.")};
    case For::Tie:
        return {Words::tr("A tie: roll off"), Words::tr("The higher die attacks.")};
    default:
        return {
            Words::tr("%1: draw your sticks").arg(sideName(forces, side)),
            Words::tr(
                "Each stick is something that happened on the way here. The side with more points attacks."),
            side};
    }
}

QStringList onsetSteps(const View& view) {
    const Forces& forces = *view.forces;
    const Countdown& countdown = view.countdown;
    const Onset& onset = *countdown.onset;
    const SideId defender = opponentOf(onset.attacker);
    QStringList steps;
    for (const SideId side : contenders) {
        const Approach& own = countdown[side];
        const auto doubled = std::ranges::find(own.drawn, true, &DrawnStick::twice);
        if (doubled == own.drawn.end() || !own.roll)
            continue;
        const bool picked = std::ranges::count_if(own.drawn, [](const DrawnStick& drawn) {
                                return drawn.stick.cumulative;
                            }) > 1;
        steps << labelled(sideName(forces, side),
                          (picked ? Words::tr("the die showed %1, so one cumulative stick happens twice. It "
                                              "was picked at random from those drawn.")
                                  : Words::tr("the die showed %1, so the cumulative stick happens twice."))
                              .arg(own.roll->pips));
    }
    steps << labelled(sideName(forces, onset.attacker),
                      countdown[onset.attacker].posture == Posture::Defend
                          ? Words::tr("the wish was to defend, but the higher total must attack.")
                          : Words::tr("the higher total attacks."));
    if (countdown[defender].posture == Posture::Attack)
        steps << labelled(sideName(forces, defender),
                          Words::tr("the wish was to attack, but the lower total must defend."));
    steps << Words::tr("The margin of %1 makes it this kind of battle: %2.")
                 .arg(num(onset.difference), ruleText(onset.name))
          << Words::tr("Depletion is what the defender loses before the battle. Roll %n dice for each unit, "
                       "and read them by your own rule book.",
                       "", onset.dice);
    return steps;
}

QString pipsText(const std::vector<int>& pips) {
    QStringList faces;
    for (const int face : pips)
        faces << num(face);
    return faces.join(u' ');
}

QStringList countdownAccount(const View& view) {
    const Countdown& countdown = view.countdown;
    if (!countdown.onset)
        return {};
    QStringList lines;
    for (const SideId side : contenders) {
        const Approach& own = countdown[side];
        lines << Words::tr("%1: %2").arg(
            sideName(*view.forces, side),
            dotted({own.roll && own.posture ? stickRollWorking(*own.roll, *own.posture)
                                            : Words::tr("real sticks"),
                    own.extra != 0 ? Words::tr("%1 extra").arg(own.extra) : QString(),
                    Words::tr("total %1").arg(pointsOf(own))}));
        for (const DrawnStick& drawn : own.drawn)
            lines << "  " + (drawn.twice ? Words::tr("%1 (%2, twice)") : Words::tr("%1 (%2)"))
                                .arg(ruleText(drawn.stick.event), num(drawn.stick.points));
    }
    lines << dotted({countdownHeadline(view).main, onsetDetail(view)});
    for (const Depletion& rolled : countdown.depletion)
        lines << "  " + Words::tr("%1: %2").arg(qs((*view.forces)[rolled.unit].name), pipsText(rolled.pips));
    return lines;
}

QString blunderName(Blunder blunder) {
    return std::array{Words::tr("Attack", "blunder"), Words::tr("Retreat"),
                      Words::tr("Hold")}[static_cast<std::size_t>(blunder)];
}

QString blunderEffect(Blunder blunder) {
    return std::array{Words::tr("Its foot and horse advance at least half a move and charge if they can. Its "
                                "guns fire if they bear."),
                      Words::tr("It falls back a whole move."),
                      Words::tr("It stays where it is, general and all, but may shoot, turn and re-form.")}
        [static_cast<std::size_t>(blunder)];
}

QString rankName(Rank rank) {
    if (rank == Rank::Ace)
        return Words::tr("Ace");
    if (rank == Rank::Jack)
        return Words::tr("Jack");
    if (rank > Rank::Jack)
        return rank == Rank::Queen ? Words::tr("Queen") : Words::tr("King");
    return num(static_cast<int>(rank) + 1);
}

QString secretText(const BlunderRules& rules, Rank rank) {
    const std::vector<Blunder> allowed = blundersOn(rules, rank);
    QString allows = Words::tr("nothing");
    if (!allowed.empty())
        allows = allowed.size() > 1 ? Words::tr("any blunder") : blunderName(allowed.front());
    return Words::tr("%1: %2").arg(rankName(rank), allows);
}

QString keptCardTitle(const Forces& forces, const KeptCard& kept) {
    const QString title =
        kept.from == KeptCard::From::HoldBlunder ? blunderName(Blunder::Hold) : ruleText(kept.title);
    return kept.command ? labelled(commandName(forces, *kept.command), title) : title;
}

QString keptCardText(const KeptCard& kept) {
    return kept.from == KeptCard::From::HoldBlunder ? blunderEffect(Blunder::Hold) : ruleText(kept.text);
}

QString keptCardTerms(const KeptCard& kept) {
    if (kept.from == KeptCard::From::Pile)
        return {};
    if (kept.lastTurn)
        return Words::tr("to turn %1").arg(*kept.lastTurn);
    return kept.uses > 1 ? Words::tr("%1 left").arg(kept.uses - kept.used) : QString();
}

QString chanceFrequency(const ChanceDeck& deck) {
    const Chance chance = chanceOfEvent(deck);
    if (chance.ways == 0)
        return Words::tr("The deck has no events.");
    return Words::tr("%1 of its %2 cards are events, so one draw in %3 brings something.")
        .arg(num(chance.ways), num(chance.of),
             QLocale().toString(1 / chance.share(), 'g', chance.share() > 0.1 ? 2 : 4));
}

QString frictionRemark(const Forces& forces, const Remark& remark) {
    return match(
        remark.event,
        [&](const ChanceDrawn& e) { return e.event ? QString() : Words::tr("The chance card was blank."); },
        [&](const ChanceStruck& e) {
            return (struckTitle(forces, *remark.rules, e) + u' ' +
                    ruleText(remark.rules->chance->events[e.event].text))
                .trimmed();
        },
        [](const KeptCardUsed& e) {
            return (e.used > 0 ? Words::tr("Used: %1.") : Words::tr("Restored: %1."))
                .arg(e.title.empty() ? blunderName(Blunder::Hold) : ruleText(e.title));
        },
        [](const KeptCardEnded& e) { return Words::tr("No longer in force: %1.").arg(ruleText(e.title)); },
        [&](const BlunderSprung& e) {
            return Words::tr("%1: a secret card is shown (%2).")
                .arg(sideName(forces, e.blunder.holder), rankName(e.blunder.rank));
        },
        [&](const BlunderEnded& e) { return endedText(forces, e); }, [](const auto&) { return QString(); });
}

const Remark* freshChanceCard(const TurnLog& turn) {
    for (auto remark = turn.remarks.rbegin();
         remark != turn.remarks.rend() && remark->afterPlays == count(turn.plays); ++remark)
        if (is<ChanceDrawn>(remark->event))
            return &*remark;
    return nullptr;
}

const SprungBlunder* freshBlunder(const View& view) {
    const TurnLog& turn = view.log.turn;
    if (const auto* waiting = about<SprungBlunder>(view.question))
        return waiting;
    const auto* ended = turn.remarks.empty() || turn.remarks.back().afterPlays != count(turn.plays)
                            ? nullptr
                            : std::get_if<BlunderEnded>(&turn.remarks.back().event);
    return ended && ended->how == BlunderEnded::How::Forced && !(turn.ending && turn.paused) ? &ended->blunder
                                                                                             : nullptr;
}

std::optional<Headline> frictionHeadline(const View& view) {
    const Forces& forces = *view.forces;
    const Ask& ask = view.question.ask;
    if (const SprungBlunder* blunder = freshBlunder(view)) {
        const QString name = blunderName(blunder->plan.blunder);
        const bool forced = !about<SprungBlunder>(view.question);
        const std::optional<int> needed =
            forced ? std::nullopt : rollFor(*view.rules->blunders, blunder->plan.blunder);
        return Headline{(forced ? Words::tr("A blunder: %1!") : Words::tr("A blunder: %1?")).arg(name),
                        dotted({postName(forces, blunder->plan.command),
                                needed ? Words::tr("needs %1+").arg(*needed) : QString()}),
                        forces[blunder->plan.command].side};
    }
    const auto* die = std::get_if<AskDie>(&ask);
    const TurnLog& turn = view.log.turn;
    if (is<AskChance>(ask) && (view.turn == 0 || view.question.followsOn))
        return Headline{Words::tr("Draw a chance card")};
    const Remark* drawn = freshChanceCard(turn);
    const bool cardIsNews =
        turn.plays.empty() || !turn.plays.back().side || (die && die->purpose == RollFor::Victim);
    if (!drawn || !cardIsNews || isAtTurnsEnd(view) || is<AskChoice>(ask) || is<AskAction>(ask))
        return std::nullopt;
    const std::optional<int> event = std::get<ChanceDrawn>(drawn->event).event;
    return Headline{event ? eventTitle(*drawn->rules, *event) : Words::tr("No event"),
                    die && die->purpose == RollFor::Victim ? Words::tr("roll for whom it strikes")
                                                           : Words::tr("the chance deck")};
}

QStringList frictionStatement(const RuleSet& rules) {
    QStringList paragraphs;
    if (rules.countdown)
        paragraphs << Words::tr("Before the battle, each side picks a posture in secret and draws event "
                                "sticks. The higher total attacks, and its margin says how fiercely.");
    if (const std::optional<ChanceDeck>& deck = rules.chance) {
        const bool countersDraw =
            std::ranges::any_of(rules.counters, [](const Meter& one) { return one.chanceAfter > 0; });
        const std::array moments{
            Words::tr("A chance card is drawn as each turn begins."),
            Words::tr("The Queen of Spades is in the pile, and calls for a chance card."),
            countersDraw ? Words::tr("The players may also draw a chance card whenever they choose.")
                         : Words::tr("A chance card is drawn whenever the players choose.")};
        const Chance chance = chanceOfEvent(*deck);
        QString events = Words::tr("Of the %1 cards in its deck, %2 are events and the rest are blank.")
                             .arg(num(chance.of), num(chance.ways));
        if (chance.ways == 0 || chance.ways == chance.of)
            events =
                chance.ways == 0 ? chanceFrequency(*deck) : Words::tr("Every card in its deck is an event.");
        else if (chance.ways == 1)
            events = Words::tr("Of the %1 cards in its deck, only one is an event.").arg(num(chance.of));
        paragraphs << paragraphOf({moments[static_cast<std::size_t>(deck->drawn)], events,
                                   deck->reshuffleEachDraw
                                       ? Words::tr("The deck is reshuffled after every draw.")
                                       : Words::tr("A drawn card stays out until the deck is empty.")});
    }
    if (const std::optional<BlunderRules>& blunders = rules.blunders)
        paragraphs << paragraphOf(
            {blunders->held == 1
                 ? Words::tr("For blunders, each side draws a secret playing card every turn.")
                 : Words::tr(
                       "For blunders, each side draws a secret playing card every turn, and may hold %1.")
                       .arg(blunders->held),
             blunders->live == BlunderRules::Live::Aces
                 ? Words::tr("An Ace makes an enemy command blunder as it is activated.")
                 : Words::tr("A King makes an enemy command attack as it is activated, "
                             "a Queen hold, and a Jack retreat."),
             Words::tr("On a D6, it takes %1+ to force an attack and %2+ to force a retreat. Making it hold "
                       "takes no roll. A command within %3 inches of its commander is immune.")
                 .arg(blunders->attackNeeds)
                 .arg(blunders->retreatNeeds)
                 .arg(blunders->immuneWithin),
             blunders->solo ? Words::tr("Galloper holds the cards, and plays them.") : QString()});
    return paragraphs;
}

} // namespace galloper

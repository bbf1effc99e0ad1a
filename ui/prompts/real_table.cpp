#include "ui/prompts/real_table.h"

#include "core/files/notation.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/solo.h"

namespace galloper {
namespace {

constexpr int tenSided = 10;

std::optional<SideId> sideForKey(int key) {
    switch (key) {
    case Qt::Key_R:
    case Qt::Key_H:
        return SideId::Red;
    case Qt::Key_B:
    case Qt::Key_S:
    case Qt::Key_C:
        return SideId::Black;
    case Qt::Key_U:
        return SideId::Blue;
    case Qt::Key_G:
        return SideId::Green;
    default:
        return std::nullopt;
    }
}

bool isDigit(int key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

bool isOrdinaryPack(const Pile& pile) {
    return count(pile.stacks()) >= cardsInAPack && std::ranges::all_of(pile.stacks(), [](const Stack& stack) {
               return stack.card.shows && !stack.card.face;
           });
}

QString keysFor(const Pile& pile, const Forces& forces) {
    if (isOrdinaryPack(pile))
        return Prompts::tr("Or type it, as KS or 10H, and press Enter.");
    const auto any = [&](auto test) {
        return std::ranges::any_of(pile.stacks(), [&](const Stack& stack) { return test(stack.card); });
    };
    QStringList keys;
    if (any([](const Card& card) { return card.number && !card.face && !isJoker(card); }))
        keys << (pile.side || !pile.stacks().front().card.side ? Prompts::tr("its number")
                                                               : Prompts::tr("R or B and its number"));
    else if (any(isPlain))
        keys << Prompts::tr("R or B");
    if (!keys.isEmpty() && !pile.side && forces.has(SideId::Blue))
        keys << (forces.has(SideId::Green) ? Prompts::tr("U for Blue, G for Green")
                                           : Prompts::tr("U for Blue"));
    if (any(isJoker))
        keys << Prompts::tr("J for a joker");
    return keys.isEmpty() ? QString() : Prompts::tr("Or press %1.").arg(keys.join(u"; "));
}

RealEntry entryOfCard(const View& view, const AskCard& ask) {
    const Forces& forces = *view.forces;
    const Pile& pile = view.piles[ask.pile].unseen;
    QString question = view.rules->diceInABag ? Prompts::tr("Click the die that came out of the bag.")
                                              : Prompts::tr("Click the card that came up.");
    if (ask.side && ask.intoHand)
        question = Prompts::tr("%1: click the card that you were dealt.").arg(sideName(forces, *ask.side));
    else if (ask.side)
        question = Prompts::tr("%1: click the card that you turned.").arg(sideName(forces, *ask.side));
    RealEntry entry{.text = question + u' ' + keysFor(pile, forces), .isWholePack = isOrdinaryPack(pile)};
    for (const Answer& answer : view.question.answers) {
        const Card card = std::get<TurnCard>(answer.input).card;
        const QString title = cardTitle(*view.rules, forces, card);
        entry.cards.push_back(
            {card,
             answer.ways,
             {entry.isWholePack ? playingCardName(*card.shows) : cardName(*view.rules, forces, card),
              fromRealTable(answer.input),
              title.isEmpty() ? Prompts::tr("%1 left").arg(answer.ways) : title}});
    }
    return entry;
}

/// What a face would decide, where it picks one of several things.
QString meaningOf(const View& view, const AskDie& ask, int pips) {
    if (const auto* roll = about<EntryRoll>(view.question))
        return positionName(view.mission->lateGroups[roll->group].entries[pips - 1]);
    if (ask.purpose == RollFor::Victim)
        return sideName(*view.forces, victimOf(*view.forces, ask.roll, pips));
    return {};
}

RealEntry entryOfDie(const View& view, const AskDie& ask) {
    RealEntry entry{rollPurpose(view) + u' ' +
                    (takesVerdict(ask)
                         ? Prompts::tr("Click, or press its number, P for a pass or F for a fail.")
                         : Prompts::tr("Click, or press its number."))};
    for (const RollDie& answer : allOf<RollDie>(view.question.answers)) {
        if (const int* pips = std::get_if<int>(&answer.result))
            entry.faces.push_back({.label = num(*pips),
                                   .does = fromRealTable(answer),
                                   .terms = meaningOf(view, ask, *pips),
                                   .key = QString::number(*pips)});
        else if (std::get<Verdict>(answer.result) == Verdict::Pass)
            entry.verdicts.push_back(
                {.label = Prompts::tr("Pass"), .does = fromRealTable(answer), .key = "P"});
        else
            entry.verdicts.push_back(
                {.label = Prompts::tr("Fail"), .does = fromRealTable(answer), .key = "F"});
    }
    if (about<CardTest>(view.question) && !view.options.realCards) {
        PlayOptions switched = view.options;
        switched.rollTurnsCard = !switched.rollTurnsCard;
        entry.turnsNextCard = {.label = Prompts::tr("Entering the roll turns the next card"),
                               .does = switched,
                               .isOn = view.options.rollTurnsCard};
    }
    return entry;
}

} // namespace

std::optional<RealEntry> realEntryFor(const Audience& audience) {
    const View& view = audience.view;
    if (!view.waitsForRealTable || !audience.may(RollDie{}))
        return std::nullopt;
    if (const auto* card = std::get_if<AskCard>(&view.question.ask))
        return entryOfCard(view, *card);
    return entryOfDie(view, std::get<AskDie>(view.question.ask));
}

Choices realChanceCards(const Audience& audience) {
    const std::optional<ChanceDeck>& deck = audience.view.rules->chance;
    Choices cards;
    if (!deck || !audience.may(TurnChanceCard{0}))
        return cards;
    for (const ChanceEvent& event : deck->events)
        cards.push_back({ruleText(event.title), TurnChanceCard{count(cards)}});
    cards.push_back({Prompts::tr("A blank"), TurnChanceCard{count(cards)}});
    return cards;
}

std::optional<PlainQuestion> plainQuestionFor(const Audience& audience) {
    const View& view = audience.view;
    if (is<AskRange>(view.question.ask) && audience.may(AnswerRange{})) {
        const CommandId command = about<SprungBlunder>(view.question)->plan.command;
        return PlainQuestion{
            Prompts::tr("%1: within %2\" of the side's commander?")
                .arg(commandName(*view.forces, command), num(view.rules->blunders->immuneWithin)),
            {{.label = Prompts::tr("No (Space)"), .does = AnswerRange{false}, .isUsual = true},
             {.label = Prompts::tr("Yes: it is immune (Y)"), .does = AnswerRange{true}, .key = "Y"}}};
    }
    if (!is<AskChance>(view.question.ask) || !view.options.realCards || !audience.may(TurnChanceCard{0}))
        return std::nullopt;
    PlainQuestion question{Prompts::tr("Click the chance card that came up, or press Space for Galloper's."),
                           realChanceCards(audience)};
    std::ranges::reverse(question.answers);
    return question;
}

std::optional<KeyedEntry::Outcome> KeyedEntry::take(const View& view, int key, const QString& text) {
    const auto* card = std::get_if<AskCard>(&view.question.ask);
    if (card && isOrdinaryPack(view.piles[card->pile].unseen) && !text.trimmed().isEmpty())
        return StartTyping{text};
    if (isDigit(key) && digits_.size() < 3)
        digits_ += QChar(key);
    if (card)
        return takeForCard(view, view.piles[card->pile].unseen, key);
    return takeForDie(std::get<AskDie>(view.question.ask), key);
}

std::optional<KeyedEntry::Outcome> KeyedEntry::takeForCard(const View& view, const Pile& pile, int key) {
    if (key == Qt::Key_T)
        return StartTyping{};
    if (key == Qt::Key_J)
        return TurnCard{readCard(view, "Joker")->card, Source::RealTable};
    if (sideForKey(key))
        side_ = sideForKey(key);
    else if (!isDigit(key) && (!isEnter(key) || digits_.isEmpty()))
        return std::nullopt;

    Card card{.side = side_ ? side_ : pile.side};
    if (pile.find(card) && side_)
        return TurnCard{card, Source::RealTable};
    const bool couldGrow = std::ranges::any_of(pile.stacks(), [&](const Stack& stack) {
        const QString number = num(stack.card.number.value_or(0));
        return stack.card.side == card.side && number.startsWith(digits_) && number != digits_;
    });
    card.number = digits_.toInt();
    if (!digits_.isEmpty() && (card.side || cardsAreCommon(*view.rules)) && (!couldGrow || isEnter(key)))
        return TurnCard{card, Source::RealTable};
    return SoFar{Prompts::tr("%1 %2…  Esc starts again.")
                     .arg(side_ ? sideName(*view.forces, *side_) : QString(), digits_)};
}

std::optional<KeyedEntry::Outcome> KeyedEntry::takeForDie(const AskDie& ask, int key) {
    if (takesVerdict(ask) && (key == Qt::Key_P || key == Qt::Key_F))
        return RollDie{key == Qt::Key_P ? Verdict::Pass : Verdict::Fail, Source::RealTable};
    if (digits_.isEmpty() || (!isDigit(key) && !isEnter(key)))
        return std::nullopt;
    // A D10 has 0 on it for ten, so one key is always enough.
    const int pips = ask.roll.faces == tenSided && digits_ == u"0" ? tenSided : digits_.toInt();
    if (ask.roll.faces <= tenSided || pips * 10 > ask.roll.faces || isEnter(key))
        return RollDie{pips, Source::RealTable};
    return SoFar{Prompts::tr("%1…  Press Enter, or another digit.").arg(pips)};
}

} // namespace galloper

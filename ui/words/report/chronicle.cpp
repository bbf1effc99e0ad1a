#include "ui/words/report/chronicle.h"

#include "core/activation/deck.h"
#include "core/files/notation.h"
#include "core/match.h"
#include "core/story/incidents.h"
#include "ui/words/names.h"
#include "ui/words/play/happenings.h"
#include "ui/words/report/aftermath.h"

namespace galloper {

namespace {

/// A unit's losses are summed until another enemy causes one. Each sum is at the place of its last part.
std::map<int, Remark> summedLosses(const Forces& forces, const TurnLog& turn) {
    std::map<int, Remark> sums;
    std::map<std::pair<UnitId, std::optional<int>>, int> lastPlaces;
    for (int place = 0; place < count(turn.remarks); ++place) {
        Remark sum = turn.remarks[place];
        auto* loss = std::get_if<LossRecorded>(&sum.event);
        if (!loss)
            continue;
        const auto [last, isFirst] = lastPlaces.try_emplace({loss->unit, loss->inTurn}, place);
        const std::optional<UnitId> by =
            isFirst ? std::nullopt : std::get<LossRecorded>(sums.at(last->second).event).by;
        if (!isFirst && (by == loss->by || strengthTaken(forces, sum) < 0)) {
            sum.strengthBefore = sums.extract(last->second).mapped().strengthBefore;
            loss->by = strengthTaken(forces, sum) > 0 ? by : std::nullopt;
        }
        last->second = place;
        sums.emplace(place, sum);
    }
    return sums;
}

} // namespace

std::vector<std::pair<int, QString>> remarksOf(const Forces& forces, const TurnLog& turn) {
    const std::map<int, Remark> losses = summedLosses(forces, turn);
    std::vector<std::pair<int, QString>> texts;
    for (int place = 0; place < count(turn.remarks); ++place) {
        Remark remark = turn.remarks[place];
        if (is<LossRecorded>(remark.event)) {
            if (!losses.contains(place) || strengthTaken(forces, losses.at(place)) == 0)
                continue;
            remark = losses.at(place);
        }
        // Reshuffling several piles is one act.
        if (const QString text = remarkText(forces, remark);
            !text.isEmpty() && (texts.empty() || texts.back().second != text || !is<Shuffled>(remark.event)))
            texts.emplace_back(place, text);
    }
    return texts;
}

QString resultText(const View& view) {
    const Result& result = view.result;
    if (!result.ended)
        return {};
    return (verdictText(*view.forces, result) + ". " + qs(result.text)).trimmed();
}

QString sectionName(Section section) {
    const std::array<QString, sectionCount> names{
        Words::tr("Commanders"),        Words::tr("Totals and luck"), Words::tr("Charts"),
        Words::tr("Orders of battle"),  Words::tr("The countdown"),   Words::tr("Turning points"),
        Words::tr("Each turn's cards"), Words::tr("Turn by turn"),    Words::tr("Notes and photos"),
        Words::tr("Rules in force")};
    return names[static_cast<std::size_t>(section)];
}

QList<QStringList> stepLog(const Account& account) {
    const Forces& forces = *account.view.forces;
    QList<QStringList> rows{{"turn", "card", "kind", "side", "what", "roll", "activations", "run"}};
    for (const TurnLog& turn : account.turns) {
        std::multimap<int, QStringList> lines;
        for (int place = 1; const Play& play : turn.plays)
            lines.emplace(place++,
                          QStringList{"card", play.side ? sideName(forces, *play.side) : QString(),
                                      playName(forces, play),
                                      play.roll && play.roll->pips ? num(*play.roll->pips) : QString(),
                                      play.worth ? num(play.worth->activations) : QString(),
                                      play.run.cards > 0 ? num(play.run.cards) : QString()});
        for (const Remark& remark : turn.remarks)
            if (const QString text = remarkText(forces, remark); !text.isEmpty())
                lines.emplace(remark.afterPlays, QStringList{"event", {}, text, {}, {}, {}});
        for (const Note& note : account.annotations.notesOf(turn.number, turn.number == account.view.turn))
            lines.emplace(
                note.spot.plays,
                QStringList{note.picture.empty() ? "note" : "photo", {}, qs(note.text), {}, {}, {}});
        for (const auto& [place, line] : lines)
            rows << QStringList{num(turn.number), num(place)} + line;
    }
    for (QStringList& row : rows)
        std::ranges::transform(row, row.begin(), unfenced);
    return rows;
}

namespace {

QString ordinaryCards(const Card& card, int copies) {
    const QString rank = !card.number       ? Words::tr("any card")
                         : card.number == 1 ? Words::tr("Ace")
                                            : num(*card.number);
    const QString colour = !card.side                 ? Words::tr("any colour")
                           : card.side == SideId::Red ? Words::tr("hearts or diamonds")
                                                      : Words::tr("spades or clubs");
    return Words::tr("%1 × %2, of %3").arg(num(copies), rank, colour);
}

} // namespace

QStringList packingList(const RuleSet& rules, const Forces& forces) {
    constexpr int ofAColour = 26;
    if (displayOf(rules).orderOfPlay)
        return {Words::tr("%n ordinary pack(s), whole", "",
                          buildPiles(rules, forces).front().stacks().front().copies)};
    Pile all;
    for (const Pile& pile : buildPiles(rules, forces))
        for (const Stack& stack : pile.stacks())
            all.add(stack.card, stack.copies);
    QStringList pulled;
    int packs = 1;
    int jokers = 0;
    int printed = 0;
    for (const auto& [card, copies, left] : all.stacks()) {
        const bool ordinary = card.effect == Effect::Activate && !card.face && !card.unit && !card.command &&
                              card.general == Post{} && card.side <= SideId::Black &&
                              card.number.value_or(1) <= 10;
        if (card.shows) {
            packs = std::max(packs, copies);
            pulled << Words::tr("%1 × %2").arg(num(copies), playingCardName(*card.shows));
        } else if (isJoker(card)) {
            jokers += copies;
        } else if (card.effect == Effect::Trigger) {
            pulled << Words::tr("%1 × the Queen of Spades").arg(copies);
        } else if (ordinary) {
            const int inAPack = (card.number ? 2 : ofAColour) * (card.side ? 1 : 2);
            packs = std::max(packs, (copies + inAPack - 1) / inAPack);
            pulled << ordinaryCards(card, copies);
        } else {
            printed += copies;
        }
    }
    if (jokers > 0)
        pulled << Words::tr("%n joker(s)", "", jokers);
    if (!pulled.isEmpty())
        pulled.prepend(Words::tr("From %n ordinary pack(s), pull:", "", std::max(packs, (jokers + 1) / 2)));
    if (printed > 0)
        pulled << Words::tr("No ordinary pack has the other %n card(s): print and cut them.", "", printed);
    return pulled;
}

} // namespace galloper

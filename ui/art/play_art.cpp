#include "ui/art/play_art.h"

#include "core/match.h"
#include "ui/art/theme.h"
#include "ui/words/names.h"
#include "ui/words/play/working.h"

namespace galloper {

namespace {

void showAs(CardFace& face, const PackCard& card) {
    face.number = faceOf(card.rank, std::nullopt).number;
    if (card.secondSuit && face.side->emblem == u"heart")
        face.side->emblem = "diamond";
    else if (card.secondSuit && face.side->emblem == u"spade")
        face.side->emblem = "club";
}

/// A face made up from a play's working.
CardFace faceFor(const Forces& forces, const Play& play, const PlayWords& words) {
    const std::optional<SideLook> side = isEveryones(play) ? std::nullopt : lookOf(forces, play.side);
    const auto ofUnits = [&](std::optional<UnitId> unit, std::optional<CommandId> command) {
        return faceOf(*play.rules, forces, Card{.side = play.side, .unit = unit, .command = command});
    };
    return match(
        *play.working,
        [&](const PhasePlayed&) { return CardFace{.side = side, .title = words.what, .text = words.how}; },
        [&](const UnitsActed& acted) {
            if (acted.unit || acted.command)
                return ofUnits(acted.unit, acted.command);
            return CardFace{side, num(play.worth ? play.worth->activations : 0),
                            acted.on.size() == 1 ? ruleText(acted.on.front())
                            : acted.on.empty()   ? QString()
                                                 : words.what};
        },
        [&](const PointsRolled&) { return CardFace{side, num(play.worth ? play.worth->activations : 0)}; },
        [&](const ContestRolled& rolled) {
            return CardFace{.side = side,
                            .title = rolled.points > 0 ? words.what : words.who,
                            .text = words.how,
                            .drawing = "die"};
        },
        [&](const UnitTested& test) {
            CardFace face = ofUnits(test.unit, std::nullopt);
            if (test.passed || test.blunder)
                face.text = test.text.empty() ? words.what : labelled(words.what, ruleText(test.text));
            return face;
        },
        [&](const auto&) {
            return CardFace{.side = side, .title = words.what, .text = words.how, .drawing = "die"};
        });
}

void drawOutcomeMark(QPainter& painter, const QRectF& card, const Play& play) {
    if (!play.worth || play.worth->cut == Cut::PlayedAsEvent)
        return;
    const bool whole = play.worth->activations == play.worth->shown;
    if (play.worth->cut == Cut::None && whole && !play.roll && !workingAs<UnitTested>(play))
        return;
    const auto* test = workingAs<UnitTested>(play);
    const bool acted = play.worth->activations > 0 && (!test || test->passed);
    if (!acted)
        fillRounded(painter, card, 4, QColor(20, 40, 30, 110));
    const QRectF badge = squareAt(card.bottomLeft() + QPointF(7, -6), 16);
    fillRounded(painter, badge, 8, acted ? theme::brass : theme::night);
    if ((play.worth->cut == Cut::None && whole) || play.worth->cut == Cut::FailedRoll)
        drawArt(painter, acted ? "tick" : "cross", squareAt(badge.center(), 10),
                acted ? theme::blackInk : theme::chalk);
    else
        drawLine(painter, badge, num(play.worth->activations),
                 {theme::sans(11, QFont::Bold), acted ? theme::blackInk : theme::chalk, Qt::AlignHCenter});
}

} // namespace

CardFace faceOf(const Forces& forces, const Play& play) {
    const std::optional<PlayWords> words = wordsFor(forces, play);
    if (words && (!play.card || (play.card->shows && workingAs<UnitsActed>(play)))) {
        CardFace face = faceFor(forces, play, *words);
        face.shows = play.card ? play.card->shows : std::nullopt;
        return face;
    }
    if (play.card) {
        CardFace face = faceOf(*play.rules, forces, *play.card);
        if (!isJoker(*play.card))
            face.side = lookOf(forces, play.side);
        if (play.packCard)
            showAs(face, *play.packCard);
        if (face.isDie && !play.failed.empty())
            face.title = Words::tr("Down", "on an order die");
        else if (face.isDie && play.order)
            face.title = ruleText(play.rules->orderChoices[*play.order].name);
        return face;
    }
    if (!play.action)
        return {.side = lookOf(forces, play.side)};
    QStringList values;
    for (const Card& card : play.spent)
        values << num(card.number.value_or(0));
    return {.side = lookOf(forces, play.side),
            .title = ruleText(actionsOf(*play.rules)[*play.action].name),
            .text = values.isEmpty() ? QString() : Words::tr("Paid with %1").arg(listed(values))};
}

void drawNoteMark(QPainter& painter, const QRectF& box) {
    fillRounded(painter, box, box.width() / 2, theme::brass);
    drawArt(painter, "scroll", squareAt(box.center(), box.width() * 0.68), theme::blackInk);
}

void drawSmallPlay(QPainter& painter, const QRectF& box, const Forces& forces, const Play& play) {
    drawSmallCard(painter, box, faceOf(forces, play));
    drawOutcomeMark(painter, box, play);
}

} // namespace galloper

#include "core/activation/adjust.h"
#include "core/files/schema.h"

#include <QStringLiteral>

namespace galloper {

void fields(Fields& io, Phase& phase);

namespace {

constexpr Range copiesRange{0, mostCopies};

void cardPictureFields(Fields& io, RuleSet& rules) {
    if (StoredPictures* album = io.album()) {
        for (const auto& [hash, bytes] : rules.pictures)
            album->try_emplace(hash, bytes);
        for (const CardRule& card : rules.cards)
            if (const auto picture = album->find(card.picture); io.reading() && picture != album->end())
                rules.pictures.try_emplace(card.picture, picture->second.bytes().toStdString());
        return;
    }
    pictureFields(io, rules.pictures);
}

/// A turn of one nameless phase is written as its method alone.
void phaseFields(Fields& io, std::vector<Phase>& phases) {
    const bool plain = phases == std::vector{Phase{.form = phases.front().form}};
    std::optional<forms::Form> method;
    std::optional<std::vector<Phase>> listed;
    if (!plain)
        listed = phases;
    else if (phases.front() != Phase{})
        method = phases.front().form;
    io.maybe("method", method);
    io.maybe("phases", listed);
    if (listed && method)
        io.fail(QStringLiteral("method"), Fields::tr("with \"phases\", each phase has a method of its own"));
    if (listed && listed->empty())
        io.fail(QStringLiteral("phases"), Fields::tr("a turn needs at least one phase"));
    phases = listed.value_or(std::vector{Phase{.form = method.value_or(forms::Form{})}});
}

} // namespace

void pictureFields(Fields& io, Pictures& pictures) {
    Pictures base64;
    for (const auto& [hash, bytes] : pictures)
        base64[hash] = QByteArray::fromStdString(bytes).toBase64().toStdString();
    io.maybe("pictures", base64);
    for (const auto& [hash, text] : base64)
        pictures[hash] = onlyPixels(QByteArray::fromBase64(QByteArray::fromStdString(text))).toStdString();
}

Names<Effect> namesOf(Effect) {
    using enum Effect;
    static constexpr Named<Effect> names[]{{Activate, "activate"},   {EndTurn, "end-turn"},
                                           {Reshuffle, "reshuffle"}, {Text, "text"},
                                           {Tactic, "tactic"},       {Trigger, "trigger"}};
    return names;
}

Names<Owner> namesOf(Owner) {
    using enum Owner;
    static constexpr Named<Owner> names[]{{EachSide, "each-side"}, {Nobody, "nobody"}, {Red, "red"},
                                          {Black, "black"},        {Blue, "blue"},     {Green, "green"}};
    return names;
}

Names<Repeat> namesOf(Repeat) {
    using enum Repeat;
    static constexpr Named<Repeat> names[]{{Once, "once"},
                                           {PerUnit, "per-unit"},
                                           {NamingUnit, "naming-unit"},
                                           {NamingCommand, "naming-command"},
                                           {NamingGeneral, "naming-general"}};
    return names;
}

Names<Measure> namesOf(Measure) {
    using enum Measure;
    static constexpr Named<Measure> names[]{
        {Cards, "cards"}, {Activations, "activations"}, {GoesWaited, "goes-waited"}, {LeanGoes, "lean-goes"}};
    return names;
}

Names<Orders> namesOf(Orders) {
    using enum Orders;
    static constexpr Named<Orders> names[]{{None, "none"}, {Standing, "standing"}, {Delayed, "delayed"}};
    return names;
}

Names<PhaseOrder> namesOf(PhaseOrder) {
    using enum PhaseOrder;
    static constexpr Named<PhaseOrder> names[]{{Shared, "shared"}, {SideBySide, "side-by-side"}};
    return names;
}

Names<Fresh> namesOf(Fresh) {
    using enum Fresh;
    static constexpr Named<Fresh> names[]{{EachPhase, "each-phase"}, {EachTurn, "each-turn"}};
    return names;
}

Names<FirstGo::By> namesOf(FirstGo::By) {
    using enum FirstGo::By;
    static constexpr Named<FirstGo::By> names[]{
        {SameSide, "same-side"}, {Turns, "turns"}, {FirstToFinish, "first-to-finish"}, {Roll, "roll"}};
    return names;
}

Names<FirstGo::Grades> namesOf(FirstGo::Grades) {
    using enum FirstGo::Grades;
    static constexpr Named<FirstGo::Grades> names[]{{Alike, "alike"}, {OwnDie, "own-die"}, {Bonus, "bonus"}};
    return names;
}

void fields(Fields& io, FirstGo& first) {
    io.need("by", first.by);
    io.maybe("die", first.die, usualDie, dieRange);
    io.maybe("grades", first.grades);
    io.maybe("winner_chooses", first.winnerChooses);
}

void fields(Fields& io, Grade& grade) {
    io.need("id", grade.id);
    io.need("name", grade.name);
    io.need("from_stars", grade.fromStars, {fewestStars, mostStars});
    io.need("to_stars", grade.toStars, {fewestStars, mostStars});
    io.maybe("shift", grade.shift, 0, {-mostValue, mostValue});
    io.maybe("low_copies", grade.lowCopies, {}, copiesRange);
    io.maybe("high_copies", grade.highCopies, {}, copiesRange);
    io.maybe("target", grade.target, {}, targetRange);
    io.maybe("level", grade.level, {}, targetRange);
    io.maybe("radius", grade.radius, {}, {1, 999});
    io.maybe("die", grade.die, {}, dieRange);
    io.maybe("bonus", grade.bonus, 0, signedRange);
}

void fields(Fields& io, Scale& scale) {
    io.need("id", scale.id);
    io.need("name", scale.name);
    io.need("grades", scale.grades);
}

void fields(Fields& io, CardRule& card) {
    io.maybe("effect", card.effect);
    io.maybe("owner", card.owner);
    io.maybe("repeat", card.repeat);
    io.maybe("value", card.value, {}, {-mostValue, mostValue});
    io.maybe("plus_half_units", card.plusHalfUnits);
    if (io.reading())
        io.maybe("copies", card.copies, 1, copiesRange);
    else
        io.need("copies", card.copies);
    io.maybe("copies_by_grade", card.copiesByGrade, {}, copiesRange);
    io.maybe("title", card.title);
    io.maybe("text", card.text);
    io.maybe("picture", card.picture);
    io.maybe("picks", card.picks);
    io.maybe("shows", card.shows);
    io.maybe("steps", card.steps);
    io.maybe("flank", card.flank, flankDrawnAs(card.picture));
    io.maybe("whole_section", card.wholeSection);
    io.maybe("shows_a_card", card.showsACard);
    if (io.reading() && card.wholeSection && card.value)
        io.fail(QStringLiteral("value"), Fields::tr("a card for a whole section has no value"));
}

void fields(Fields& io, Phase& phase) {
    io.maybe("name", phase.name);
    io.maybe("reminder", phase.reminder);
    io.maybe("method", phase.form);
    io.maybe("only", phase.only);
}

void fields(Fields& io, Test& test) {
    io.need("die", test.die, dieRange);
    io.maybe("own_general", test.ownGeneral);
    io.maybe("tries", test.tries, 1, countRange);
    io.maybe("penalty", test.penalty, 1, smallRange);
}

void fields(Fields& io, Warnings& warnings) {
    io.maybe("measure", warnings.measure);
    io.need("quiet", warnings.quiet, {1, 999});
    io.need("banner", warnings.banner, {1, 999});
}

void fields(Fields& io, RunRules& runs) {
    io.maybe("cap", runs.cap, {}, countRange);
    io.maybe("diminish_to", runs.diminishTo, {}, smallRange);
    io.maybe("warnings", runs.warnings);
}

void fields(Fields& io, Exhaustion& share) {
    io.need("parts", share.parts, {0, 100});
    io.need("of", share.of, targetRange);
}

void fields(Fields& io, RuleSet& rules) {
    io.maybe("id", rules.id);
    io.need("name", rules.name);
    io.maybe("designer", rules.designer);
    io.maybe("about", rules.about);
    io.maybe("most_sides", rules.mostSides, mostSides, {fewestSides, mostSides});
    phaseFields(io, rules.phases);
    io.maybe("cards", rules.cards);

    const Scale* inForce = scaleInForce(rules);
    std::string scale = inForce ? inForce->id : std::string();
    io.maybe("scales", rules.scales);
    io.maybe("scale", scale);
    if (scale.empty())
        io.maybe("grades", rules.grades);
    else if (!setScale(rules, scale))
        io.fail(QStringLiteral("scale"),
                Fields::tr("\"%1\" is not the id of any of the scales").arg(QString::fromStdString(scale)));

    io.maybe("test", rules.test);
    io.maybe("runs", rules.runs);
    io.maybe("stops_to_end", rules.stopsToEnd, 1, countRange);
    io.maybe("tokens", rules.tokens, 0, smallRange);
    io.maybe("roll_off", rules.rollOff);
    io.maybe("once_per_turn", rules.oncePerTurn);
    io.maybe("needs_ready_unit", rules.needsReadyUnit);
    io.maybe("with_general", rules.withGeneral);
    io.maybe("command_radius", rules.commandRadius);
    io.maybe("orders", rules.orders);
    io.maybe("lost_cards_leave", rules.lostCardsLeave);
    io.maybe("idle_after", rules.idleAfter, {}, smallRange);
    io.maybe("exhaustion", rules.exhaustion);
    io.maybe("counters", rules.counters);
    io.maybe("countdown", rules.countdown);
    io.maybe("chance", rules.chance);
    io.maybe("blunders", rules.blunders);
    io.maybe("share_out_bonuses", rules.sharesOutBonuses);
    io.maybe("states", rules.states);
    io.maybe("phase_order", rules.phaseOrder);
    io.maybe("units_are_fresh", rules.fresh);
    io.maybe("first_go", rules.firstGo);
    io.maybe("order_choices", rules.orderChoices);
    io.maybe("morale", rules.morale);
    io.maybe("last_turn", rules.lastTurn, {}, {1, 999});
    io.maybe("largest_group", rules.largestGroup, {}, countRange);
    io.maybe("initiative", rules.initiative);
    io.maybe("abilities", rules.abilities);
    io.maybe("for_one_side", rules.sideNumbers);
    // Before a set could say so, a choice of orders went with order dice.
    const bool wereDice = io.version() < 3 && !rules.orderChoices.empty() &&
                          std::ranges::all_of(rules.cards, std::not_fn(hasFace));
    io.maybe("dice_in_a_bag", rules.diceInABag, wereDice);
    cardPictureFields(io, rules);
}

} // namespace galloper

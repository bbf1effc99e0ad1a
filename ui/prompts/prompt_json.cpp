#include "ui/prompts/prompt_json.h"

#include "core/files/schema.h"
#include "ui/prompts/unit_actions.h"
#include "ui/prompts/unit_hiding.h"
#include "ui/prompts/unit_status.h"
#include "ui/words/play/friction.h"

#include <QJsonArray>

namespace galloper {
namespace {

class PromptWriter {
public:
    PromptWriter(const View& view, Seat seat) : view_(view), audience_(view, seat) {}

    WrittenPrompt write(const Selection& selection) && {
        const Prompt prompt = promptFor(audience_, selection);
        // Binding every member makes a new one a compile error here, so that it cannot escape the test of
        // secrecy.
        const auto& [turn, lastTurn, earliestLastTurn, headline, card, earlier, announcements, rulesToCome,
                     run, hardship, next, press, cards, real, plainQuestion, row, keptCards, counters, sides,
                     orders, battlefield, scenario, loss] = prompt;
        QJsonObject object{{"turn", turn},
                           {"last_turn", json(lastTurn)},
                           {"earliest_last_turn", json(earliestLastTurn)},
                           {"headline", headline.main},
                           {"detail", headline.detail},
                           {"side", json(headline.side)},
                           {"card", card},
                           {"earlier", json(earlier)},
                           {"announcements", json(announcements)},
                           {"rules_to_come", rulesToCome},
                           {"run", json(run)},
                           {"hardship", json(hardship)},
                           {"next", next},
                           {"press", json(press)},
                           {"cards", json(cards)},
                           {"question", json(plainQuestion)},
                           {"choices", json(row.choices)},
                           {"note", row.note},
                           {"dice", json(row.dice)},
                           {"in_force", json(keptCards)},
                           {"counters", json(counters)},
                           {"orders", json(orders)},
                           {"battlefield", json(battlefield)},
                           {"scenario", json(scenario)},
                           {"loss", json(loss)},
                           {"tokens", json(tokensFor(audience_))},
                           {"hand", hand()},
                           {"secret_cards", json(secretCardsOf(view_))},
                           {"secret_briefing", secretBriefingOf(view_)},
                           {"posture", posture()}};
        // `real` is the host's alone, so no seat has one.
        Q_ASSERT(!real);
        QJsonArray all;
        for (const SideId side : view_.forces->sideIds())
            all.append(QJsonObject{{"side", json(side)},
                                   {"name", sideName(*view_.forces, side)},
                                   {"blunder", json(sides[side].blunder)},
                                   {"units", json(unitsInSight(view_, side))}});
        object["sides"] = all;
        return {object, std::move(responses_)};
    }

private:
    QJsonArray hand() const {
        QJsonArray cards;
        for (const Player player : view_.players)
            if (speaksFor(view_.seat, player))
                for (const std::optional<Card>& card : handOf(view_, player))
                    if (card)
                        cards.append(cardName(*view_.rules, *view_.forces, *card));
        return cards;
    }

    QString posture() const {
        const std::optional<SideId> side = view_.seat.side;
        if (!side || indexOf(*side) >= count(contenders) || !view_.countdown[*side].posture)
            return {};
        return postureName(*view_.countdown[*side].posture);
    }

    static QJsonValue json(int number) { return number; }
    static QJsonValue json(bool flag) { return flag; }
    static QJsonValue json(SideId side) { return savedName(side); }
    static QJsonValue json(const QStringList& lines) { return QJsonArray::fromStringList(lines); }
    template <class Part>
    QJsonValue json(const std::optional<Part>& part) {
        return part ? json(*part) : QJsonValue();
    }
    template <class Part>
    QJsonValue json(const std::vector<Part>& parts) {
        QJsonArray all;
        for (const Part& part : parts)
            all.append(json(part));
        return all;
    }

    QJsonValue json(const Choice& choice) {
        QJsonObject object{{"label", choice.label},          {"terms", choice.terms},
                           {"reason", choice.reason},        {"key", choice.key},
                           {"usual", choice.isUsual},        {"on", json(choice.isOn)},
                           {"members", json(choice.members)}};
        if (choice.does) {
            object["id"] = count(responses_);
            responses_.push_back(*choice.does);
        }
        return object;
    }

    static QJsonValue json(const Alert& alert) {
        return QJsonObject{
            {"banner", alert.alarm == Alarm::Banner}, {"text", alert.text}, {"goes_on", alert.goesOn}};
    }
    QJsonValue json(const OfferedCard& offered) { return json(offered.choice); }
    QJsonValue json(const CardChoice& offered) {
        return QJsonObject{{"text", offered.text},
                           {"cards", json(offered.cards)},
                           {"actions", json(offered.actions)},
                           {"other", json(offered.other)}};
    }
    QJsonValue json(const PlainQuestion& asked) {
        return QJsonObject{{"text", asked.text}, {"answers", json(asked.answers)}};
    }
    QJsonValue json(const KeptCardPrompt& kept) {
        return QJsonObject{{"use", json(kept.use)}, {"discard", json(kept.discard)}};
    }
    QJsonValue json(const CounterPrompt& counter) {
        return QJsonObject{{"text", counter.text},
                           {"at_limit", counter.isAtLimit},
                           {"down", json(counter.down)},
                           {"up", json(counter.up)}};
    }
    QJsonValue json(CommandId command) const { return postName(*view_.forces, command); }
    QJsonValue json(const BlunderPrompt& blunder) {
        return QJsonObject{{"text", blunder.text}, {"targets", json(blunder.targets)}};
    }
    static QJsonValue json(const OrderGroup& line) {
        return QJsonObject{{"who", line.who}, {"what", line.what}, {"why", line.why}};
    }
    QJsonValue json(const OrdersPrompt& orders) {
        return QJsonObject{{"lines", json(orders.lines)}, {"turn_down", json(orders.turnDown)}};
    }

    static QJsonValue json(Zone zone) { return qs(referenceOf(zone)); }
    /// The number of the choice that moves something to each other zone.
    QJsonObject movesFrom(Zone from, const std::function<Input(Zone)>& moving) {
        QJsonObject moves;
        for (const Zone to : view_.sketch->map->zones()) {
            if (to == from)
                continue;
            moves[qs(referenceOf(to))] = count(responses_);
            responses_.emplace_back(Request(moving(to)));
        }
        return moves;
    }
    QJsonValue json(const TroopCounter& counter) {
        const auto movesOf = [&](const std::vector<UnitId>& units) {
            return counter.mayMove ? movesFrom(counter.zone, [&](Zone to) { return MoveTroops{units, to}; })
                                   : QJsonObject();
        };
        QJsonArray units;
        for (const UnitId unit : counter.units)
            units.append(QJsonObject{{"name", qs((*view_.forces)[unit].name)}, {"moves", movesOf({unit})}});
        return QJsonObject{{"zone", json(counter.zone)},
                           {"side", json(counter.side)},
                           {"name", counter.name},
                           {"units", units},
                           {"moves", movesOf(counter.units)}};
    }
    QJsonValue json(const MarkerPrompt& marker) {
        const auto moving = [&](Zone to) { return MoveMarker{marker.side, marker.marker, to}; };
        return QJsonObject{{"zone", json(marker.zone)},
                           {"side", json(marker.side)},
                           {"name", marker.name},
                           {"reveal", json(marker.reveal)},
                           {"moves", marker.mayMove ? movesFrom(marker.zone, moving) : QJsonObject()}};
    }
    QJsonValue json(const OrderArrow& arrow) const {
        return QJsonObject{{"line", arrow.line},
                           {"verb", savedName(arrow.verb)},
                           {"from", json(arrow.from)},
                           {"to", json(arrow.to)},
                           {"part_way", arrow.isPartWay},
                           {"target", arrow.target ? qs((*view_.forces)[*arrow.target].name) : QString()}};
    }
    QJsonValue json(const ObjectivePassed& passed) {
        return QJsonObject{{"text", passed.text}, {"overrule", json(passed.overrule)}};
    }
    QJsonValue json(const BattlefieldPrompt& field) {
        const auto& [edge, zones, counters, markers, arrows, engaged, passed, hint] = field;
        const Battlefield& ground = view_.sketch->map->field();
        QJsonObject names;
        for (const Zone zone : view_.sketch->map->zones())
            names[qs(referenceOf(zone))] = zones.name(zone);
        QJsonArray objectives;
        for (int place = 0; view_.mission && place < count(view_.mission->holders); ++place) {
            const solo::Objective& objective = view_.mission->scenario->objectives[place];
            objectives.append(QJsonObject{{"name", ruleText(objective.name)},
                                          {"zone", json(zoneAt(ground, {objective.across, objective.down}))},
                                          {"holder", json(view_.mission->holders[place])}});
        }
        return QJsonObject{{"edge", savedName(edge)},
                           {"columns", ground.columns},
                           {"rows", ground.rows},
                           {"zones", names},
                           {"counters", json(counters)},
                           {"markers", json(markers)},
                           {"arrows", json(arrows)},
                           {"objectives", objectives},
                           {"engaged", json(std::vector(engaged.begin(), engaged.end()))},
                           {"passed", json(passed)},
                           {"hint", hint}};
    }

    QJsonValue json(const ObjectiveLine& objective) {
        return QJsonObject{{"text", objective.text}, {"holders", json(objective.holders)}};
    }
    QJsonValue json(const ScenarioPrompt& scenario) {
        return QJsonObject{{"title", scenario.title},
                           {"score", scenario.score},
                           {"verdict", scenario.verdict},
                           {"objectives", json(scenario.objectives)}};
    }
    QJsonValue json(const LossPrompt& loss) {
        return QJsonObject{{"text", loss.text}, {"nobody", json(loss.nobody)}};
    }

    QJsonValue json(const MeterKeys& meter) {
        return QJsonObject{{"text", meter.text}, {"steps", json(meter.steps)}};
    }
    static QJsonValue json(const UnitStatus::Tag& tag) { return tag.text; }
    static QJsonValue json(const PlayingCard& card) { return playingCardName(card); }
    static QJsonValue json(const UnitStatus::Tick& tick) {
        return QJsonObject{{"on_this_card", tick.onThisCard},
                           {"failed", tick.failed},
                           {"spent", tick.spent},
                           {"acts", tick.acts}};
    }

    QJsonValue json(UnitId id) {
        const Unit& unit = (*view_.forces)[id];
        const UnitStatus status = statusOf(view_, unit);
        QJsonObject object{{"name", qs(unit.name)},
                           {"strength", strengthShown(view_, unit)},
                           {"wanted", status.wanted},
                           {"needs", status.needs},
                           {"ticked", json(status.tick)},
                           {"dealt", json(status.dealt)},
                           {"order", json(status.order)},
                           {"tag", json(status.tag)},
                           {"section", savedName(status.section)},
                           {"cause", json(causeFor(audience_, id))}};
        if (!audience_.may(TickUnit{id}))
            return object;
        const UnitActions actions = actionsFor(audience_, id);
        object["actions"] = QJsonObject{{"tick", json(actions.tick)},        {"losses", json(actions.losses)},
                                        {"restore", json(actions.restore)},  {"states", json(actions.states)},
                                        {"meters", json(actions.meters)},    {"remove", json(actions.remove)},
                                        {"sections", json(actions.sections)}};
        return object;
    }

    const View& view_;
    Audience audience_;
    std::vector<Response> responses_;
};

} // namespace

WrittenPrompt writePrompt(const View& view, Seat seat, const Selection& selection) {
    return PromptWriter(withUnseenUnnamed(view), seat).write(selection);
}

} // namespace galloper

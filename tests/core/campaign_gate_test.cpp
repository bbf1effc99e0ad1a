#include "core/campaign/shared_screen.h"
#include "core/files/map_file.h"
#include "tests/support/random_campaign.h"
#include "tests/support/suite.h"

#include <set>

namespace galloper {

using namespace campaign;

namespace {

std::optional<Obstacle> refusalOf(const Judgement& judgement) {
    const auto* obstacle = std::get_if<Obstacle>(&judgement);
    return obstacle ? std::optional(*obstacle) : std::nullopt;
}

/// Mostly one of the power's own, and sometimes anybody's, or one that is not there.
TroopId someTroop(Picker& picker, const Campaign& war, Power power) {
    if (picker.oneIn(20))
        return TroopId{count(war.troops)};
    const std::vector<Place> armies = armiesOf(war, power);
    if (armies.empty() || picker.oneIn(4))
        return picker.of(war.troops).id;
    return picker.of(troopsAt(war, power, picker.of(armies)));
}

/// Mostly within three areas of the troop, where fog matters.
AreaId someArea(Picker& picker, const Campaign& war, TroopId troop) {
    if (!war.has(troop) || picker.oneIn(10))
        return AreaId{picker.below(count(war.holders) + 1)};
    AreaId area = war[troop].place.area;
    for (int steps = 1 + picker.below(3); steps > 0; --steps)
        area = picker.of(war.atlas().neighbours(area));
    return area;
}

std::vector<CampaignRequest> requestsOfEveryKind(Picker& picker, const Campaign& war, Power seat) {
    const TroopId troop = someTroop(picker, war, seat);
    const AreaId area = someArea(picker, war, troop);
    const Power anyone = picker.of(war.powers());
    Terms clear = war.terms();
    clear.settings.fog = false;
    std::vector<CampaignRequest> requests{RollResult{1},
                                          Mend{troop},
                                          EndMarching{},
                                          PlaceMarker{troop},
                                          Settle{},
                                          TakeToTable{"battle"},
                                          TableResult{seat},
                                          Concede{anyone},
                                          Concede{seat},
                                          SendShip{area},
                                          RecallShips{area},
                                          BuyShip{},
                                          SendFar{{troop}, area},
                                          Relocate{{troop}, area},
                                          Reinforce{{.power = seat, .size = 9, .place = {area}}},
                                          Remove{{troop}},
                                          SetWear{troop, 1},
                                          clear,
                                          PressOn{},
                                          PressOn{Rolls::WholeCombat},
                                          Undo{},
                                          Redo{},
                                          Title{"Mine"},
                                          RealDice{true}};
    for (int march = 0; march < 12; ++march) {
        const TroopId marcher = someTroop(picker, war, seat);
        requests.emplace_back(March{{marcher}, someArea(picker, war, marcher)});
    }
    if (war.go.fight)
        for (const Power side : war.go.fight->combat.powers())
            for (const Fighter& fighter : war.go.fight->combat.sides[side])
                requests.emplace_back(PlaceMarker{fighter.troop});
    return requests;
}

/// The same campaign, but for all that is hidden from a seat.
History withOtherSecrets(History history, Power seat, Picker& picker) {
    const Campaign war = history.campaign();
    const CampaignView view = viewFor(war, {seat});
    std::vector<AreaId> hidden = war.atlas().areas();
    std::erase_if(hidden, [&](AreaId area) {
        return view.inSight()[static_cast<int>(area)] || war.atlas()[area].sea || war.atlas()[area].capital;
    });
    CampaignStep step{.troops = war.troops, .go = war.go};
    const bool goIsHidden = !war.areAllies(seat, war.go.power) && !view.go.fight;
    if (goIsHidden) {
        step.go.fight.reset();
        step.go.stage = picker.oneIn(2) ? Go::Stage::Muster : Go::Stage::Marching;
    }
    for (Troop& troop : step.troops) {
        if (war.areAllies(seat, troop.power))
            continue;
        step.go.points[troop.power] = picker.below(9);
        troop.readiness = Troop::Readiness::Idle;
        if (view[troop.id].fate != Troop::Fate::Unseen || hidden.empty())
            continue;
        troop.place = {picker.of(hidden)};
        troop.fate = picker.oneIn(4) ? Troop::Fate::Lost : Troop::Fate::InPlay;
        troop.wear = picker.below(3);
        step.holdings.push_back({troop.place.area, troop.power});
    }
    if (!history.enter(step))
        throw std::logic_error("The other secrets are not sound.");
    return history;
}

template <class News, class Test>
bool tellsOf(const CampaignStep& step, Test test) {
    return std::ranges::any_of(step.news, [&](const Dispatch& dispatch) {
        const auto* news = std::get_if<News>(&dispatch);
        return news && test(*news);
    });
}

bool beginsGoOf(const CampaignStep& step, Power power) {
    return tellsOf<campaign::GoBegan>(step, [&](const campaign::GoBegan& go) { return go.power == power; });
}

/// Another's troop may be driven off, take the computer's share of a fight's hits, or get ready for its own
/// go.
bool rulesWouldChange(const Campaign& before, const CampaignStep& step, const Troop& troop) {
    const Troop& was = before[troop.id];
    const bool beaten = tellsOf<Marched>(step, [&](const Marched& march) {
        return march.beaten && std::ranges::count(march.troops, troop.id) > 0;
    });
    const bool marked = tellsOf<Marked>(step, [&](const Marked& hit) { return hit.troop == troop.id; });
    if (marked)
        return before[troop.power].computer.has_value();
    return beaten || (beginsGoOf(step, troop.power) && troop.place == was.place);
}

/// What a seat's step did that was not its to do, if anything.
QString trespassIn(const Campaign& before, const CampaignStep& step, Power seat) {
    if (step.terms)
        return "changed the rules";
    if (before.go.power != seat && !before.go.fight && step.go.stage != before.go.stage &&
        !step.go.conceded[seat])
        return "played another's go";
    for (const Troop& troop : step.troops)
        if (!before.has(troop.id) || (troop.power != seat && !rulesWouldChange(before, step, troop)))
            return "changed another's troop";
    const bool yielded = tellsOf<Yielded>(step, [](const Yielded&) { return true; });
    for (const Power power : before.powers()) {
        if (power == seat)
            continue;
        const bool paid = (yielded && power == before.go.power) || beginsGoOf(step, power);
        if (step.go.conceded[power] != before.go.conceded[power] ||
            step.go.shipsBought[power] != before.go.shipsBought[power] ||
            (!paid && step.go.points[power] != before.go.points[power]))
            return "changed another's means";
    }
    // While a die is wanted, only the generator's moves the game on.
    if (pending(before) && step.streams.empty() && !step.go.conceded[seat])
        return "picked a roll";
    return {};
}

/// Sends every kind of request from a seat, and keeps count of what has been put to the test.
struct Prober {
    /// The first thing that is wrong, if any.
    QString probe(Picker& picker, const History& history, Power seat) {
        const Campaign& war = history.campaign();
        const History twin = withOtherSecrets(history, seat, picker);
        if (viewFor(twin.campaign(), {seat}) != viewFor(war, {seat}))
            return "the twin does not look the same";
        for (const CampaignRequest& request : requestsOfEveryKind(picker, war, seat)) {
            const auto* order = std::get_if<Order>(&request);
            const Kind kind{request.index(), order ? order->index() : 0};
            const QString which = QString("request %1.%2 ").arg(kind.first).arg(kind.second);
            sent.insert(kind);
            const Judgement judgement = judgeRequest(history, Sender::seatOf(seat), request);
            if (refusalOf(judgement) != refusalOf(judgeRequest(twin, Sender::seatOf(seat), request)))
                return which + "gave a secret away";
            if (order && is<March>(*order) && war.go.power == seat &&
                obstacleToOrder(war, *order) != obstacleToOrder(twin.campaign(), *order))
                ++marchesThatSecretsDecide;
            if (refusalOf(judgement))
                continue;
            allowed.insert(kind);
            const auto* step = std::get_if<CampaignStep>(&std::get<CampaignEntry>(judgement));
            if (!step)
                return which + "changed the history";
            if (const QString trespass = trespassIn(war, *step, seat); !trespass.isEmpty())
                return which + trespass;
        }
        return {};
    }

    using Kind = std::pair<std::size_t, std::size_t>;
    std::set<Kind> sent;
    std::set<Kind> allowed;
    int marchesThatSecretsDecide = 0;
};

CampaignRecord randomWarInFog(Picker& picker, Seed seed) {
    const Map map = seed % 6 == 0 ? builtInMap() : randomMap(picker, 2 + picker.below(4));
    Terms terms = randomTerms(picker, map);
    terms.settings.fog = true;
    terms.settings.horseMove = 2 + picker.below(2);
    terms.settings.turns = 8;
    return CampaignRecord(openingOf("Test", openCampaign(map, terms), seed));
}

} // namespace

class CampaignGateTest : public QObject {
    Q_OBJECT
private slots:
    void aSeatChangesOnlyItsOwnAndLearnsNothingFromARefusal() {
        Prober prober;
        for (Seed seed = 0; seed < 18; ++seed) {
            Picker picker(seed);
            CampaignRecord record = randomWarInFog(picker, seed);
            for (const Campaign& war = record.history().campaign(); !war.go.ending;) {
                if (picker.oneIn(war.go.fight ? 2 : 10)) {
                    for (const Power seat : war.powers()) {
                        const QString fault = prober.probe(picker, record.history(), seat);
                        QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
                    }
                }
                asHost(record, randomRequest(picker, war));
            }
        }
        QCOMPARE(prober.sent.size(), std::variant_size_v<CampaignRequest> + std::variant_size_v<Order> - 1);
        // All but the host's four orders, and his undo, redo, title and real dice. Ships are seldom to be
        // recalled.
        QVERIFY(prober.allowed.size() >= prober.sent.size() - 9);
        QVERIFY(prober.marchesThatSecretsDecide > 10);
    }

    void onlyTheHostEntersARealRoll() {
        CampaignRecord record(campaignOn(builtInMap()));
        const Sender alpha = Sender::seatOf(Power::Alpha);
        QVERIFY(asHost(record, RealDice{true}));
        QCOMPARE(record.submit(alpha, RollResult{3}), Obstacle::NotYours);
        QCOMPARE(record.submit(alpha, PressOn{}), Obstacle::NotNow);
        QCOMPARE(record.submit(Sender::seatOf(Power::Omega), PressOn{}), Obstacle::NotYours);
        QVERIFY(!record.history().canUndo());
        QVERIFY(asHost(record, RollResult{3}) && record.history().canUndo());
    }

    void seatsAloneCanPlayAWarToItsEnd() {
        Picker picker(1);
        CampaignRecord record(campaignOn(randomMap(picker, 3), {.fog = true, .turns = 8}));
        const Campaign& war = record.history().campaign();
        int fights = 0;
        for (int tries = 0; !war.go.ending; ++tries) {
            QVERIFY(tries < 20'000);
            const Sender who = Sender::seatOf(picker.of(war.powers()));
            const bool wasFighting = war.go.fight.has_value();
            record.submit(who, randomRequest(picker, war));
            fights += wasFighting && !war.go.fight ? 1 : 0;
        }
        QVERIFY(fights > 0);
    }

    void theScreenWaitsForEachPlayerInFog() {
        CampaignRecord record(campaignOn(builtInMap(), {.fog = true}));
        const Campaign& war = record.history().campaign();
        const Onlookers both{Power::Alpha, Power::Sigma};
        SharedScreen screen(record.history());
        QVERIFY(screen.awaited() == Power::Alpha && screen.onlookers() == both);
        screen.seatAwaited(war);
        QVERIFY(!screen.awaited() && screen.onlookers() == Onlookers{Power::Alpha});
        QVERIFY(asHost(record, PressOn{}) && asHost(record, EndMarching{}));
        screen.follow(war);
        QVERIFY(screen.awaited() == Power::Sigma && screen.onlookers() == both);
        screen.setUmpiring(war, true);
        QVERIFY(!screen.awaited() && screen.onlookers() == theUmpire);
    }

    void aViewNamesOnlyTheHiddenTroopsThatWereHeardOf() {
        const Campaign war = openCampaign(builtInMap(), Settings{.fog = true});
        const TroopIds enemies = troopsAt(war, Power::Sigma, {war.atlas().capital(Power::Sigma)});
        const std::vector<Dispatches> heard{{Marched{{enemies[1]}}}};
        const CampaignView view = viewFor(war, {Power::Alpha}, heard);
        QVERIFY(view[enemies[1]].arm == Arm::General && view[enemies[1]].number == 2);
        QVERIFY(view[enemies[1]].fate == Troop::Fate::Unseen && view[enemies[1]].place == Place{});
        QVERIFY(view[enemies[2]].arm != Arm::General && view[enemies[2]].size == 0);
        static_assert(!std::is_constructible_v<CampaignView, Campaign>);
    }
};

static const Suite<CampaignGateTest> campaignGateSuite("campaign_gate");

} // namespace galloper

#include "campaign_gate_test.moc"

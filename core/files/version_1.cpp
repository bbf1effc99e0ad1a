#include "core/files/version_1.h"

#include "core/battle/state/readings.h"
#include "core/files/schema.h"

namespace galloper::version1 {

Names<ChoreSet::Kind> namesOf(ChoreSet::Kind) {
    using Kind = ChoreSet::Kind;
    static constexpr Named<Kind> names[]{{Kind::CounterRoll, "counter-roll"},
                                         {Kind::Chance, "chance"},
                                         {Kind::Victim, "victim"},
                                         {Kind::SecretCard, "secret-card"},
                                         {Kind::SecretPlan, "secret-plan"},
                                         {Kind::TurnsChance, "turns-chance"}};
    return names;
}

void fields(Fields& io, TestCalled& event) {
    fields(io, event.card);
}

void fields(Fields& io, UnitNamed& event) {
    io.need("unit", event.unit);
}

void fields(Fields& io, UnitTestCalled& event) {
    io.need("unit", event.unit);
}

void fields(Fields& io, CardsOwed& event) {
    fields(io, event.deal);
}

void fields(Fields& io, ChoreSet& event) {
    io.need("kind", event.kind);
    io.maybe("subject", event.subject);
}

void fields(Fields& io, SavedEvent& saved) {
    const auto read = [&](auto... retired) {
        if (((io.peek("event") == QLatin1String(retired.name)) || ...))
            io.oneOf("event", saved.event.emplace<Retired>(), retired...);
        else
            fields(io, saved.event.emplace<Event>());
    };
    read(as<TestCalled>("test-called"), as<UnitNamed>("unit-named"), as<UnitTestCalled>("unit-test-called"),
         as<CardsOwed>("cards-owed"), as<RollOffCalled>("roll-off-called"),
         as<TokensOffered>("tokens-offered"), as<BlunderBeyondRange>("blunder-beyond-range"),
         as<ChoreSet>("chore-set"), as<ChoreDone>("chore-done"));
}

namespace {

using Kind = ChoreSet::Kind;

Pending pendingOf(const ChoreSet& chore) {
    const SideId side = allSides[std::clamp(chore.subject, 0, mostSides - 1)];
    switch (chore.kind) {
    case Kind::CounterRoll:
        return CounterRoll{chore.subject};
    case Kind::Chance:
        return ChanceCall{};
    case Kind::Victim:
        return VictimRoll{chore.subject};
    case Kind::SecretCard:
        return SecretDeal{side};
    case Kind::SecretPlan:
        return SecretPlan{side};
    case Kind::TurnsChance:
        break;
    }
    return TurnsChance{};
}

Kind kindOf(const Pending& pending) {
    return match(
        pending, [](const CounterRoll&) { return Kind::CounterRoll; },
        [](const ChanceCall&) { return Kind::Chance; }, [](const VictimRoll&) { return Kind::Victim; },
        [](const SecretDeal&) { return Kind::SecretCard; },
        [](const SecretPlan&) { return Kind::SecretPlan; }, [](const auto&) { return Kind::TurnsChance; });
}

/// Plays old events out on a copy of the battle, and collects new ones. After one that does not fit, it does
/// nothing more.
class Upgrade {
public:
    explicit Upgrade(Battle battle) : battle_(std::move(battle)) {}

    void take(const SavedEvent& saved) {
        std::visit(
            [this](const auto& either) {
                std::visit([this](const auto& event) { this->follow(event); }, either);
            },
            saved.event);
    }
    std::optional<Events> result() && { return sound_ ? std::optional(std::move(events_)) : std::nullopt; }

private:
    void add(Event event) {
        sound_ = sound_ && fits(battle_, event);
        if (!sound_)
            return;
        evolve(battle_, event);
        events_.push_back(std::move(event));
    }
    template <class... Kinds>
    void drop() {
        for (int place = count(battle_.queue) - 1; place >= 0; --place)
            if (isAnyOf<Kinds...>(battle_.queue[place]))
                add(Settled{place});
    }
    /// Version 1 had room for only one of each kind.
    template <class Waiting>
    void replace(const Waiting& waiting) {
        drop<Waiting>();
        add(Asked{waiting, placeFor(battle_.queue, waiting)});
    }
    template <class Waiting, class Edit>
    void amend(Edit edit) {
        const Waiting* found = findIn<Waiting>(battle_.queue);
        sound_ = sound_ && found != nullptr;
        if (!found)
            return;
        Waiting changed = *found;
        edit(changed);
        replace(changed);
    }
    int placeOf(Queue::const_iterator at) const { return static_cast<int>(at - battle_.queue.begin()); }
    void owe(SideId side, int cards) {
        if (const int owed = owedTo(battle_, {side}); owed > 0)
            add(Settled{placeOf(std::ranges::find(battle_.queue, Pending(Deal{side, owed})))});
        if (const Deal deal{side, cards}; cards > 0)
            add(Asked{deal, placeFor(battle_.queue, deal)});
    }

    void follow(const TestCalled& event) { replace(event.card); }
    void follow(const UnitNamed& event) {
        amend<CardTest>([&](CardTest& card) { card.unit = event.unit; });
    }
    void follow(const UnitTestCalled& event) { replace(UnitTest{event.unit}); }
    void follow(const CardsOwed& event) { owe(event.deal.side, event.deal.cards); }
    void follow(const RollOffCalled&) { replace(RollOff{}); }
    void follow(const TokensOffered&) { replace(LastOffers{}); }
    void follow(const BlunderBeyondRange&) {
        amend<SprungBlunder>([](SprungBlunder& blunder) { blunder.rangeKnown = true; });
    }
    void follow(const ChoreSet& event) {
        const auto first = battle_.queue.cbegin() + placeFor(battle_.queue, LastOffers{});
        const auto last = std::find_if_not(first, battle_.queue.cend(), isIncidental);
        const bool atOnce = event.kind == Kind::Victim || event.kind == Kind::SecretPlan;
        add(Asked{pendingOf(event),
                  placeOf(atOnce ? first : std::ranges::upper_bound(first, last, event.kind, {}, kindOf))});
    }
    void follow(const ChoreDone&) {
        add(Settled{placeOf(std::ranges::find_if(battle_.queue, isIncidental))});
    }

    void follow(PilesLaid event) {
        const bool byPile = !event.piles.empty() && event.piles.front().side;
        event.go = battle_.go < (byPile ? count(event.piles) : count(battle_.forces->sides)) ? battle_.go : 0;
        drop<Deal>();
        add(std::move(event));
    }
    void follow(const TurnEnded& event) {
        drop<CardTest, UnitTest, LastOffers, RollOff, CardDue>();
        add(event);
    }
    void follow(const CardTurned& event) {
        drop<CardDue>();
        if (event.source == Source::Token && event.side)
            add(MeterMoved{{tokensOf(*event.side), battle_.meters[tokensOf(*event.side)] + 1}});
        add(event);
    }
    void follow(DieRolled event) {
        if (event.purpose == RollFor::Draw || event.purpose == RollFor::NextCard)
            event.roll.needs = Roll::Needs::AtMost;
        add(event);
        if (event.purpose == RollFor::NextCard && event.passed) {
            replace(CardDue{});
        } else if (event.purpose == RollFor::NextCard) {
            add(SideDone{event.side});
        } else if (event.purpose == RollFor::FirstGo && event.side == battle_.forces->sideIds().back()) {
            drop<RollOff>();
        } else if (event.purpose == RollFor::FirstGo) {
            amend<RollOff>([&](RollOff& rollOff) { rollOff.scores[event.side] = rollOffScore(event); });
        }
    }
    void follow(Activated event) {
        event.hadGo = event.worth.activations > 0 || event.worth.shown == 0;
        drop<CardTest>();
        add(event);
    }
    void follow(const CardDealt& event) {
        add(event);
        owe(event.side, owedTo(battle_, {event.side}) - 1);
    }
    void follow(const HandDiscarded& event) {
        owe(event.side, 0);
        add(event);
    }
    void follow(const UnitTicked& event) {
        drop<UnitTest>();
        add(event);
    }
    void follow(const SecretsShuffled&) { add(SecretsShuffled{secretsKeptOut(battle_)}); }
    void follow(const BlunderSprung& event) {
        add(event);
        replace(event.blunder);
    }
    void follow(const BlunderEnded& event) {
        drop<SprungBlunder>();
        add(event);
    }
    void follow(const RulesChanged& event) {
        const Shared<RuleSet> old = battle_.rules;
        const MeterValues values = metersUnder(*event.rules, battle_);
        add(event);
        if (event.rules->counters != old->counters) {
            drop<CounterRoll>();
            add(MetersSet{values.all()});
        }
        if (event.rules->chance != old->chance) {
            drop<ChanceCall, VictimRoll, TurnsChance>();
            add(ChanceShuffled{});
        }
        if (event.rules->blunders != old->blunders) {
            drop<SprungBlunder, SecretDeal, SecretPlan>();
            add(SecretsGathered{});
        }
    }
    /// The rest mean what they meant.
    template <class Fact>
    void follow(const Fact& event) {
        add(event);
    }

    Battle battle_;
    Events events_;
    bool sound_ = true;
};

} // namespace

std::optional<Events> upgrade(Battle battle, const std::vector<SavedEvent>& events) {
    Upgrade upgraded(std::move(battle));
    for (const SavedEvent& event : events)
        upgraded.take(event);
    return std::move(upgraded).result();
}

} // namespace galloper::version1

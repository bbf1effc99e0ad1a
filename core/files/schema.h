#pragma once

#include "core/battle/events/events.h"
#include "core/battle/game/annotations.h"
#include "core/files/fields.h"
#include "core/forces/army.h"

// How the core's types are saved. A released key or name never changes its meaning.
namespace galloper {

inline constexpr Range counted{0, 10'000'000};
inline constexpr Range dieRange{2, 100};
inline constexpr Range targetRange{1, 100};
inline constexpr Range smallRange{0, mostValue};
inline constexpr Range signedRange{-mostValue, mostValue};
inline constexpr Range thrownRange{1, mostThrown};
inline constexpr Range scoreRange{0, 9999};
inline constexpr Range countRange{1, mostValue};

// schema_forces.cpp
Names<Troops> namesOf(Troops);
Names<SideId> namesOf(SideId);
Names<UnitType> namesOf(UnitType);
Names<Symbol> namesOf(Symbol);
Names<Flank> namesOf(Flank);
Names<Fate> namesOf(Fate);
Names<Temperament> namesOf(Temperament);
Names<Arrival::On> namesOf(Arrival::On);
void postFields(Fields& io, Post& post);
void fields(Fields& io, UnitState& state);
void fields(Fields& io, Fall& fall);
void fields(Fields& io, General& general);
void fields(Fields& io, Army& army);
void fields(Fields& io, Forces& forces);
void fields(Fields& io, Change& change);

// schema_rules.cpp
Names<Effect> namesOf(Effect);
void fields(Fields& io, RuleSet& rules);
/// Pictures that a file keeps inside itself, in base64.
void pictureFields(Fields& io, Pictures& pictures);

// schema_parts.cpp
Names<Roll::Needs> namesOf(Roll::Needs);
Names<RollFor> namesOf(RollFor);
Names<Stops> namesOf(Stops);
Names<SideNumber::Of> namesOf(SideNumber::Of);
void fields(Fields& io, Roll& roll);
void fields(Fields& io, Pick& pick);
void fields(Fields& io, TargetRow& row);
void fields(Fields& io, ResultLine& line);
void fields(Fields& io, Modifier& modifier);
void fields(Fields& io, PlayingCard& card);
void fields(Fields& io, OrderChoice& order);
void fields(Fields& io, MoraleTest& test);
void fields(Fields& io, Meter& counter);
void fields(Fields& io, Ability& ability);
void fields(Fields& io, PlacedDice& dice);
void fields(Fields& io, SideNumber& own);

// schema_goes.cpp
void fields(Fields& io, GoInHand& go);
void fields(Fields& io, Placing& line);
void fields(Fields& io, Working& working);

// schema_forms.cpp
void fields(Fields& io, forms::Form& form);

// schema_friction.cpp
Names<Rank> namesOf(Rank);
Names<Posture> namesOf(Posture);
void fields(Fields& io, Stick& stick);
void fields(Fields& io, Asset& asset);
void fields(Fields& io, ChanceDeck& deck);
void fields(Fields& io, BlunderRules& rules);
void fields(Fields& io, CountdownRules& rules);
void fields(Fields& io, KeptCard& kept);
void fields(Fields& io, BlunderPlan& plan);
/// The card and its plan, without how far the blunder has got.
void blunderFields(Fields& io, SprungBlunder& sprung);
void fields(Fields& io, Countdown& countdown);

// schema_annotations.cpp
void fields(Fields& io, Note& note);
void fields(Fields& io, Result& result);
void fields(Fields& io, Wording& wording);
void fields(Fields& io, Omissions& omissions);

// schema_queue.cpp
void fields(Fields& io, CardTest& card);
void fields(Fields& io, Deal& deal);
void fields(Fields& io, Pending& pending);

// schema_solo.cpp
void fields(Fields& io, OpponentChanged& event);
void fields(Fields& io, OpponentDismissed& event);
void fields(Fields& io, OrderTablesChosen& event);
void fields(Fields& io, UnitOrdered& event);
void fields(Fields& io, OrderTurnedDown& event);
void fields(Fields& io, QuestionAnswered& event);
void fields(Fields& io, MissionSet& event);
void fields(Fields& io, ObjectiveTaken& event);
void fields(Fields& io, ArrivalRolled& event);
void fields(Fields& io, EntryRolled& event);
namespace solo {
Names<Plan> namesOf(Plan);
Names<SideRole> namesOf(SideRole);
Names<Stance> namesOf(Stance);
Names<Contact> namesOf(Contact);
Names<Verb> namesOf(Verb);
Names<Reason> namesOf(Reason);
void fields(Fields& io, OrderTables& tables);
void fields(Fields& io, Scenario& scenario);
} // namespace solo

// schema_battlefield.cpp
Names<Edge> namesOf(Edge);
Names<TerrainKind> namesOf(TerrainKind);
/// As its reference, such as "C2".
void zoneField(Fields& io, const char* key, Zone& zone);
void zoneField(Fields& io, const char* key, std::optional<Zone>& zone);
void fields(Fields& io, TablePoint& point);
void fields(Fields& io, Battlefield& field);
void fields(Fields& io, BattlefieldSet& event);
void fields(Fields& io, TroopsMoved& event);
void fields(Fields& io, MarkerMoved& event);

// schema_events.cpp
Names<Ending> namesOf(Ending);
void fields(Fields& io, Card& card);
void fields(Fields& io, Worth& worth);
void fields(Fields& io, Event& event);

template <class Value>
void fields(Fields& io, Shared<Value>& shared) {
    Value value = *shared;
    fields(io, value);
    if (io.reading())
        shared = std::move(value);
}

} // namespace galloper

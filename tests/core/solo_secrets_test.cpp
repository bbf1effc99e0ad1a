#include "core/battle/game/solo_secrets.h"
#include "core/battle/state/secret_strength.h"
#include "core/files/army_file.h"
#include "core/files/rules_file.h"
#include "core/forces/aftermath.h"
#include "tests/support/solo_battle.h"
#include "tests/support/state_text.h"

namespace galloper {

class SoloSecretsTest : public QObject {
    Q_OBJECT

    static solo::Setup withSecretStrengths() {
        solo::Setup setup = againstBlack();
        setup.opposition.assignments.front().secretStrengths = true;
        return setup;
    }

    static std::optional<int> secretOf(const SoloBattle& battle, UnitId unit) {
        return secretStrengthOf(battle.game().battle().opponents, battle.forces(), unit);
    }

    /// Every unit is listed at 4.
    static UnitId unitOfStrength(const SoloBattle& battle, int strength) {
        for (const UnitId unit : unitsOf(battle.forces(), SideId::Black))
            if (secretOf(battle, unit) == strength)
                return unit;
        throw std::runtime_error("No unit has that strength.");
    }

private slots:
    void strengthsAreDicedAroundTheListAndChangeNoCard() {
        SoloBattle secret(builtIn("numbers"), mixedArmies(3, 12), 1, withSecretStrengths());
        SoloBattle open(builtIn("numbers"), mixedArmies(3, 12), 1);
        std::set<int> diced;
        for (const UnitId unit : unitsOf(secret.forces(), SideId::Black))
            diced.insert(secretOf(secret, unit).value());
        QVERIFY(diced == std::set({2, 3, 4, 5, 6}));
        QVERIFY(secret.forces() == open.forces() && !secretOf(secret, UnitId{0}));
        for (int press = 0; press < 5; ++press) {
            secret.press();
            open.press();
        }
        QVERIFY(secret.game().battle().cardsTurned > 2);
        QVERIFY(secret.game().battle().piles == open.game().battle().piles);
    }

    void survivorsGoBackToTheirListedStrengths() {
        SoloBattle battle(builtIn("numbers"), mixedArmies(3, 12), 1, withSecretStrengths());
        battle.playTo(1);
        const UnitId strong = unitOfStrength(battle, 6);
        const UnitId weak = unitOfStrength(battle, 2);
        battle.act(TakeLoss{strong, 3});
        battle.record().enter(Result{.ended = true});
        const Account account = accountFor(battle.game(), theRoom);
        const Forces next = asTheyStand(atListedStrengths(*account.view.forces, account.listedStrengths));
        QCOMPARE(strengthOf(next[weak]), 4);
        QCOMPARE(strengthOf(next[strong]), 2);
        QCOMPARE(fullStrengthOf(next[strong]), 4);
    }

    void aUnitBreaksAtItsSecretStrength_data() {
        QTest::addColumn<int>("strength");
        for (const int strength : {2, 4, 6})
            QTest::addRow("%d", strength) << strength;
    }
    void aUnitBreaksAtItsSecretStrength() {
        QFETCH(int, strength);
        SoloBattle battle(builtIn("numbers"), mixedArmies(3, 12), 1, withSecretStrengths());
        battle.playTo(1);
        const UnitId unit = unitOfStrength(battle, strength);
        for (int hits = 1; hits < strength; ++hits) {
            battle.act(TakeLoss{unit});
            const View view = battle.view(theRoom);
            QCOMPARE(moraleOf(view, unit), 2 * hits >= strength ? Morale::Shaken : Morale::Steady);
            QVERIFY(inPlay(battle.forces()[unit]) && freshLoss(view));
            QCOMPARE(strengthOf(battle.forces()[unit]), std::max(4, hits + 1));
        }
        battle.act(TakeLoss{unit, 3});
        QCOMPARE(moraleOf(battle.view(theRoom), unit), Morale::Broken);
        QVERIFY(battle.act(TakeLoss{unit}).empty());
        battle.act(TakeLoss{unit, -1});
        QVERIFY(inPlay(battle.forces()[unit]) && battle.forces()[unit].lost == strength - 1);
        QCOMPARE(strengthOf(forcesForRefight(battle.game())[unit]), 4);
        QVERIFY(Record::parse(battle.record().text()).game().battle() == battle.game().battle());
    }

    void theEndShowsTheTrueStrengthsAndCountsLossesByThem() {
        SoloBattle battle(builtIn("numbers"), mixedArmies(3, 12), 1, withSecretStrengths());
        battle.playTo(1);
        const UnitId strong = unitOfStrength(battle, 6);
        battle.act(TakeLoss{strong, 2});
        battle.record().enter(Result{true});
        const View view = battle.view(theRoom);
        QVERIFY(view.morale.empty());
        QCOMPARE(strengthLeft((*view.forces)[strong]), 4);
        QCOMPARE(strengthOf((*view.forces)[unitOfStrength(battle, 2)]), 2);
        QCOMPARE(freshLoss(view)->strengthBefore, 6);
    }

    void theSwitchKeepsThePlanAndLaterUnitsAreDicedToo() {
        SoloBattle battle(builtIn("numbers"), mixedArmies(2, 3), 1);
        battle.playTo(1);
        const std::vector<solo::Wing> wings = battle.opponent().wings;
        battle.act(ChangeOpposition{withSecretStrengths().opposition});
        QVERIFY(battle.opponent().wings == wings && count(battle.opponent().intentions->strengths) == 6);
        Unit guards{nextUnitId(battle.forces()), CommandId{2}, "Guards"};
        for (const int listed : {3, 30}) {
            guards.strength = listed;
            battle.act(Muster{{guards}});
            QVERIFY(std::abs(secretOf(battle, guards.id).value() - listed) <= listed / 3);
        }
        battle.act(ChangeOpposition{againstBlack().opposition});
        QVERIFY(battle.opponent().intentions->strengths.empty() && battle.view(theRoom).morale.empty());
    }

    void aDicedLastTurnIsKnownToNobodyUntilItFalls() {
        solo::Setup setup = againstBlack("meeting");
        setup.scenario->lastTurn = 1;
        setup.scenario->lastTurnDie = 3;
        std::set<int> endings;
        for (Seed seed = 1; seed <= 12; ++seed) {
            SoloBattle battle(builtIn("alternating"), mixedArmies(1, 2), seed, setup);
            const int last = *battle.game().battle().scenariosLastTurn;
            while (!isOutOfTime(battle.view(theRoom))) {
                for (const View& view : {battle.view(theRoom), battle.view({SideId::Red}), battle.view()}) {
                    QVERIFY(lastTurnOf(view) == 4 && view.mission->lastTurn == 4);
                    QCOMPARE(view.earliestLastTurn.value_or(4), std::max(2, turnInPlay(view)));
                }
                QVERIFY(!battle.press().empty());
            }
            QCOMPARE(battle.game().battle().turn, last);
            QVERIFY(!battle.view().earliestLastTurn && battle.view().mission->lastTurn == last);
            endings.insert(last);
        }
        QVERIFY(endings == std::set({2, 3, 4}));
    }

    void withRealDiceThePlayerRollsForArrivalsButSeesNoneOfTheOpponents() {
        solo::Setup setup = againstBlack("meeting");
        (*setup.scenario)[Edge::Far].reinforcements = {{50, {Arrival::On::Roll, 5}}};
        (*setup.scenario)[Edge::Near].reinforcements.clear();
        SoloBattle battle(builtIn("alternating"), mixedArmies(1, 2), 1, setup);
        battle.record().enter(PlayOptions{.realDice = true});
        const UnitId late = std::ranges::find_if(battle.forces().units, isWaiting)->id;
        QVERIFY(isUnseen(battle.view(theRoom), late) && !isUnseen(battle.view(), late));
        for (int press = 0; press < 20 && !battle.view(theRoom).waitsForRealTable; ++press)
            battle.act(Press{});
        QCOMPARE(std::get<AskDie>(battle.view(theRoom).question.ask).purpose, RollFor::Arrival);
        battle.act(RollDie{5, Source::RealTable});
        QVERIFY(inPlay(battle.forces()[late]) && !isUnseen(battle.view(theRoom), late));
    }

    void aWayOfFightingIsSavedWithTheArmy() {
        Forces forces = mixedArmies(1, 2);
        forces.units[0].fightsAs = Troops::Dragoons;
        const Army army = parseArmy(armyText({armyOf(forces, SideId::Red)})).army;
        for (const Change& change : enlist(forces, SideId::Black, army, Enlistment::Replace))
            amend(forces, change);
        QCOMPARE(troopsOf(forces[unitsOf(forces, SideId::Black).front()]), Troops::Dragoons);
    }
};

static const Suite<SoloSecretsTest> soloSecretsSuite("solo_secrets");

} // namespace galloper

#include "solo_secrets_test.moc"

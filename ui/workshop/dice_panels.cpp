#include "core/match.h"
#include "ui/words/names.h"
#include "ui/workshop/form_panels.h"
#include "ui/workshop/list_table.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/tables.h"

namespace galloper {

namespace {

using forms::points::Budget;
using forms::points::Contest;
using forms::points::Face;
using forms::points::Pool;
using forms::test::Attempt;
using PlacedPool = forms::place::Settings;
using TestedPhase = forms::test::Settings;

QWidget* newDice(const RuleBound& bound, const RuleLens<int>& dice, const RuleLens<int>& faces) {
    QSpinBox* die = bound.number(SettingsPanel::tr("Sides of the die"), 2, 100, faces);
    die->setPrefix(SettingsPanel::tr("D", "as in D6"));
    die->setFixedWidth(70);
    return bound.line({newLabel(SettingsPanel::tr("Dice rolled")), stretch,
                       bound.number(SettingsPanel::tr("Dice rolled"), 1, mostThrown, dice), die});
}

/// Where the lines already reach the die's last face, the new one takes a face from one that has several.
template <class Line>
auto addingFaces(const RuleDraft& draft, const RuleLens<int>& die, int most) {
    return [&draft, die, most](std::vector<Line>& all) {
        const int faces = die.get(draft.rules());
        const std::string name = SettingsPanel::tr("Result %1").arg(all.size() + 1).toStdString();
        const int next = all.empty() ? 1 : all.back().to + 1;
        const auto wide = std::find_if(all.rbegin(), all.rend(), [faces](const Line& line) {
            return line.from < std::min(line.to, faces);
        });
        if (next <= faces || wide == all.rend()) {
            all.push_back({std::min(next, most), std::min(next, most), name});
            return;
        }
        const int face = std::min(wide->to, faces);
        wide->to = face - 1;
        all.insert(wide.base(), Line{face, face, name});
    };
}

QWidget* newFaceTable(const RuleBound& bound, const RuleLens<std::vector<Face>>& list,
                      const RuleLens<int>& die) {
    const QString meter = SettingsPanel::tr("Counter");
    return newList<Face>(
        bound,
        {list,
         always<Face>({numberColumn(bound, SettingsPanel::tr("From"), &Face::from, 1, 100),
                       numberColumn(bound, SettingsPanel::tr("To"), &Face::to, 1, 100),
                       textColumn(bound, SettingsPanel::tr("Name"), &Face::name),
                       choiceColumn(bound, SettingsPanel::tr("The die"), &Face::does,
                                    {SettingsPanel::tr("Activates"), SettingsPanel::tr("Adds to a counter"),
                                     SettingsPanel::tr("Keeps the go"), SettingsPanel::tr("Does nothing")}),
                       {meter,
                        [=](const RuleLens<Face>& face) {
                            return bound.line({bound.meter(meter, partOf(face, &Face::meter))},
                                              equals(partOf(face, &Face::does), Face::Does::StepsMeter));
                        }}}),
         SettingsPanel::tr("+ Add a line"), addingFaces<Face>(bound.draft(), die, 100)});
}

QWidget* newFaceNames(const RuleBound& bound, const RuleLens<std::vector<ResultLine>>& list,
                      const RuleLens<int>& die) {
    return newList<ResultLine>(
        bound, {list,
                always<ResultLine>(
                    {numberColumn(bound, SettingsPanel::tr("From"), &ResultLine::from, 1, mostValue),
                     numberColumn(bound, SettingsPanel::tr("To"), &ResultLine::to, 1, mostValue),
                     textColumn(bound, SettingsPanel::tr("Such a die is called"), &ResultLine::name)}),
                SettingsPanel::tr("+ Add a name for some faces"),
                addingFaces<ResultLine>(bound.draft(), die, mostValue)});
}

/// The test's settings, kept whole whatever is changed.
RuleLens<TestedPhase> testOf(const RuleDraft& draft) {
    const RuleLens<TestedPhase> form = settingsOf<TestedPhase>(draft);
    return {form.get, [form](RuleSet& rules, TestedPhase now) {
                const TestedPhase was = form.get(rules);
                now.usualAttempt = std::clamp(now.usualAttempt, 0, std::max(0, count(now.attempts) - 1));
                if (now.against == TestedPhase::Against::Unit && was.against != now.against &&
                    now.targets.empty())
                    now.targets = {{{}, {usualTarget}}};
                if (now.blunderOn && now.blunders.empty() && !was.blunderOn)
                    now.blunders = {{1, now.blunderDie, SettingsPanel::tr("Muddle").toStdString()}};
                form.set(rules, now);
            }};
}

QStringList attemptNames(const TestedPhase& form) {
    QStringList names;
    for (const Attempt& attempt : form.attempts)
        names << ruleText(attempt.name);
    return names;
}

QWidget* newAttempts(const RuleBound& bound, const RuleLens<TestedPhase>& form) {
    const auto columns = [bound, form](const RuleSet& rules) {
        std::vector all{textColumn(bound, SettingsPanel::tr("What a unit may try"), &Attempt::name)};
        if (form.get(rules).with != TestedPhase::With::Card)
            all.push_back(numberColumn(bound, SettingsPanel::tr("Dice"), &Attempt::dice, 1, mostThrown));
        return all;
    };
    QComboBox* usual = bound.choice({}, {}, partOf(form, &TestedPhase::usualAttempt));
    usual->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bound.draft().watch(usual, [usual, form](const RuleSet& rules) {
        usual->clear();
        usual->addItems(attemptNames(form.get(rules)));
        usual->setCurrentIndex(form.get(rules).usualAttempt);
    });
    return bound.group(
        {newList<Attempt>(bound, {partOf(form, &TestedPhase::attempts), columns,
                                  SettingsPanel::tr("+ Add something to try"),
                                  [](std::vector<Attempt>& all) {
                                      all.push_back(
                                          {SettingsPanel::tr("Action %1").arg(all.size() + 1).toStdString(),
                                           all.empty() ? 2 : all.back().dice});
                                  }}),
         bound.labelled(SettingsPanel::tr("Space tries"), usual,
                        [form](const RuleSet& rules) { return form.get(rules).attempts.size() > 1; })});
}

QWidget* newTotalsResults(const RuleBound& bound, const RuleLens<TestedPhase>& form) {
    const auto of = [&](auto field) { return partOf(form, field); };
    return bound.group(
        {newLabel(SettingsPanel::tr("Results, by how much the roll beats its target"), Role::Caption),
         newResultTable(bound, of(&TestedPhase::results)),
         bound.optionalNumber(SettingsPanel::tr("This total is a blunder"), of(&TestedPhase::blunderOn), 12,
                              1),
         bound.group({bound.labelled(SettingsPanel::tr("Sides of the blunder die"),
                                     bound.number({}, 2, mostValue, of(&TestedPhase::blunderDie))),
                      newBlunderTable(bound, of(&TestedPhase::blunders))},
                     present(of(&TestedPhase::blunderOn), 0).get)},
        equals(of(&TestedPhase::with), TestedPhase::With::Total));
}

} // namespace

Rows budgetPanel(const RuleBound& bound) {
    const auto of = [form = settingsOf<Budget>(bound.draft())](auto field) { return partOf(form, field); };
    return {newDice(bound, of(&Budget::dice), of(&Budget::die)),
            bound.check(SettingsPanel::tr("Average dice: 2, 3, 3, 4, 4, 5"), of(&Budget::average)),
            bound.check(SettingsPanel::tr("Each command rolls for itself"), of(&Budget::eachCommand)),
            bound.check(SettingsPanel::tr("The general adds a bonus by his grade"), of(&Budget::gradesBonus)),
            newModifierTable(bound, of(&Budget::modifiers), SettingsPanel::tr("Extra cost"))};
}

Rows poolPanel(const RuleBound& bound) {
    const auto of = [form = settingsOf<Pool>(bound.draft())](auto field) { return partOf(form, field); };
    const RuleLens<bool> diceEnd = aboveZero(of(&Pool::endOn), Pool{}.endOn);
    const RuleLens<bool> oneGo{unless(diceEnd.get),
                               [diceEnd](RuleSet& rules, bool on) { diceEnd.set(rules, !on); }};
    return {
        newDice(bound, of(&Pool::dice), of(&Pool::die)),
        newFaceTable(bound, of(&Pool::faces), of(&Pool::die)),
        bound.switchedNumber(SettingsPanel::tr("Dice may be added together, up to"), of(&Pool::addUpTo), 4),
        bound.check(SettingsPanel::tr("Each side has one go a turn: no dice keep the go or end the turn"),
                    oneGo),
        bound.group({bound.labelled(SettingsPanel::tr("\"Keeps the go\" dice needed to go again"),
                                    bound.number({}, 1, mostThrown, of(&Pool::keepOn))),
                     bound.labelled(SettingsPanel::tr("\"Keeps the go\" dice needed to end the turn"),
                                    bound.number({}, 1, mostThrown, of(&Pool::endOn))),
                     bound.switchedNumber(SettingsPanel::tr("A go that was kept has fewer dice, by"),
                                          of(&Pool::fewerWhenKept), 1)},
                    diceEnd.get)};
}

Rows contestPanel(const RuleBound& bound) {
    const auto of = [form = settingsOf<Contest>(bound.draft())](auto field) { return partOf(form, field); };
    return {
        bound.check(SettingsPanel::tr("Each commander rolls a die by his grade"), of(&Contest::gradesDie)),
        bound.labelled(SettingsPanel::tr("Sides of the die"), bound.number({}, 2, 100, of(&Contest::die)),
                       unless(of(&Contest::gradesDie).get)),
        bound.labelled(SettingsPanel::tr("Turning a card costs"),
                       bound.number({}, 1, mostValue, of(&Contest::cardCost))),
        bound.labelled(SettingsPanel::tr("Each unit that acts on it costs"),
                       bound.number({}, 1, mostValue, of(&Contest::unitCost))),
        bound.optionalNumber(SettingsPanel::tr("Points come in rounds of at most"), of(&Contest::limit), 20,
                             1),
        bound.check(SettingsPanel::tr("The loser has the same points afterwards"), of(&Contest::losersToo))};
}

Rows testPanel(const RuleBound& bound) {
    const RuleLens<TestedPhase> form = testOf(bound.draft());
    const auto of = [&](auto field) { return partOf(form, field); };
    const RuleCondition cards = equals(of(&TestedPhase::with), TestedPhase::With::Card);
    const RuleCondition ratings = equals(of(&TestedPhase::against), TestedPhase::Against::General);
    return {
        bound.labelled(SettingsPanel::tr("The test is"),
                       bound.choice({},
                                    {SettingsPanel::tr("The total of the dice"),
                                     SettingsPanel::tr("Each die on its own"),
                                     SettingsPanel::tr("A card from the side's pile")},
                                    asIndex(of(&TestedPhase::with)))),
        bound.labelled(SettingsPanel::tr("Sides of the die"), bound.number({}, 2, 100, of(&TestedPhase::die)),
                       unless(cards)),
        bound.line(
            {newLabel(SettingsPanel::tr("It must be")), stretch,
             bound.choice(SettingsPanel::tr("It must be"),
                          {SettingsPanel::tr("at or over"), SettingsPanel::tr("at or under")},
                          asIndex(of(&TestedPhase::needs))),
             bound.choice(SettingsPanel::tr("The target"),
                          {SettingsPanel::tr("its general's rating"), SettingsPanel::tr("the unit's target")},
                          asIndex(of(&TestedPhase::against)))}),
        newAttempts(bound, form),
        bound.group({newTargetTable(bound, of(&TestedPhase::targets),
                                    [form](const RuleSet& rules) { return attemptNames(form.get(rules)); })},
                    unless(ratings)),
        bound.problems(Setting::Targets),
        bound.labelled(SettingsPanel::tr("Failed dice that make a failure"),
                       bound.number({}, 1, mostThrown, of(&TestedPhase::failuresToStop)),
                       equals(of(&TestedPhase::with), TestedPhase::With::EachDie)),
        bound.labelled(SettingsPanel::tr("A failure stops"),
                       bound.choice({},
                                    {SettingsPanel::tr("Only that unit"), SettingsPanel::tr("Its command"),
                                     SettingsPanel::tr("The whole side")},
                                    asIndex(of(&TestedPhase::failureStops)))),
        bound.line({bound.check(SettingsPanel::tr("The commander's failure ends the side's go"),
                                of(&TestedPhase::commanderStopsSide))},
                   ratings),
        bound.labelled(SettingsPanel::tr("Times that a unit may act in a go"),
                       bound.number({}, 1, mostValue, of(&TestedPhase::tries))),
        bound.labelled(
            SettingsPanel::tr("Each time is harder by"),
            bound.number({}, 0, mostValue, of(&TestedPhase::penalty)),
            [form, cards](const RuleSet& rules) { return form.get(rules).tries > 1 && !cards(rules); }),
        newModifierTable(bound, of(&TestedPhase::modifiers), SettingsPanel::tr("Harder by")),
        newTotalsResults(bound, form)};
}

Rows placePanel(const RuleBound& bound) {
    const auto of = [form = settingsOf<PlacedPool>(bound.draft())](auto field) {
        return partOf(form, field);
    };
    QLineEdit* targetName = bound.text({}, of(&PlacedPool::targetName));
    targetName->setPlaceholderText(SettingsPanel::tr("Units have none"));
    return {
        bound.labelled(SettingsPanel::tr("Dice in the pool"),
                       bound.number({}, 1, mostValue, of(&PlacedPool::dice))),
        bound.check(SettingsPanel::tr("But no more than one for each unit"), of(&PlacedPool::perUnit)),
        bound.labelled(SettingsPanel::tr("Sides of the die"), bound.number({}, 2, 100, of(&PlacedPool::die))),
        newFaceNames(bound, of(&PlacedPool::faces), of(&PlacedPool::die)),
        bound.labelled(
            SettingsPanel::tr("A die must show"),
            bound.choice({},
                         {SettingsPanel::tr("The target or more"), SettingsPanel::tr("The target or less")},
                         asIndex(of(&PlacedPool::needs)))),
        newTargetTable(bound, of(&PlacedPool::targets),
                       [](const RuleSet&) { return QStringList{SettingsPanel::tr("Target")}; }),
        bound.problems(Setting::Targets),
        bound.labelled(SettingsPanel::tr("A unit's own target is called"), targetName),
        bound.check(SettingsPanel::tr("A unit may wait with its die, and act later"),
                    of(&PlacedPool::unitsMayWait))};
}

} // namespace galloper

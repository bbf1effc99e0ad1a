#include "ui/workshop/form_settings.h"

#include "core/match.h"
#include "ui/words/names.h"
#include "ui/workshop/form_panels.h"
#include "ui/workshop/list_table.h"
#include "ui/workshop/settings_panel.h"

namespace galloper {

namespace {

using namespace forms;

Rows goesPanel(const RuleBound& bound) {
    const RuleLens<goes::Settings> form = settingsOf<goes::Settings>(bound.draft());
    const RuleLens<goes::Settings::By> by = partOf(form, &goes::Settings::by);
    return {
        bound.labelled(SettingsPanel::tr("Each go is for"),
                       bound.choice({},
                                    {SettingsPanel::tr("A whole side"), SettingsPanel::tr("One command"),
                                     SettingsPanel::tr("One unit"), SettingsPanel::tr("All sides at once")},
                                    asIndex(by))),
        bound.line({bound.check(SettingsPanel::tr("It counts as activating the units"),
                                partOf(form, &goes::Settings::counts))},
                   [by](const RuleSet& rules) {
                       return by.get(rules) == goes::Settings::By::Side ||
                              by.get(rules) == goes::Settings::By::AllAtOnce;
                   })};
}

struct FormChoice {
    QString name;
    bool (*fits)(Form);
    Rows (*panel)(const RuleBound&);
    Form blank; ///< Where no built-in set has one to start from.
};

template <class Kind>
bool isKind(Form form) {
    return kindIn<Kind>(form) != nullptr;
}

std::vector<FormChoice> formChoices() {
    static_assert(std::variant_size_v<Form> == 7, "A new form needs a line here, and a panel.");
    return {
        {SettingsPanel::tr("Turn the top card"), isKind<draw::Settings>, drawPanel},
        {SettingsPanel::tr("Take it in turns: a side, command or unit"), isKind<goes::Settings>, goesPanel},
        {SettingsPanel::tr("Roll, draw a few, and play one"), isKind<hand::CommandDraw>, commandDrawPanel},
        {SettingsPanel::tr("Deal a hand, then roll for the rest"), isKind<hand::DealtShare>, dealtSharePanel},
        {SettingsPanel::tr("Pay for actions from a hidden hand"), isKind<hand::PaidActions>,
         paidActionsPanel},
        {SettingsPanel::tr("Keep a hand: play one card, draw another"), isKind<hand::KeptHand>, keptHandPanel,
         hand::Settings{hand::KeptHand{}}},
        {SettingsPanel::tr("Deal everyone a card, and call them in order"), isKind<deal::Settings>,
         dealPanel},
        {SettingsPanel::tr("Roll for points, and spend them"), isKind<points::Budget>, budgetPanel},
        {SettingsPanel::tr("Roll a handful, and read each die"), isKind<points::Pool>, poolPanel},
        {SettingsPanel::tr("Roll a pool, and place its dice"), isKind<place::Settings>, placePanel},
        {SettingsPanel::tr("Both roll: the winner spends the difference"), isKind<points::Contest>,
         contestPanel},
        {SettingsPanel::tr("Test unit after unit, until one fails"), isKind<test::Settings>, testPanel}};
}

int choiceOf(const Form& form) {
    const std::vector<FormChoice> choices = formChoices();
    return static_cast<int>(
        std::ranges::find_if(choices, [&](const FormChoice& choice) { return choice.fits(form); }) -
        choices.begin());
}

/// The rule set whose numbers a form starts with: this one if another phase has the form, or else the first
/// built-in one that does.
RuleSet modelFor(const FormChoice& choice, const RuleSet& rules) {
    const auto has = [&](const RuleSet& set) { return choice.fits(cardFormOf(set)); };
    if (has(rules))
        return rules;
    const auto found = std::ranges::find_if(builtInRules(), has);
    return found == builtInRules().end() ? RuleSet{.phases = {{.form = choice.blank}}} : *found;
}

} // namespace

QString formName(const Form& form) {
    return formChoices()[choiceOf(form)].name;
}

void followMeter(Form& form, const std::string& was, const std::string& now) {
    if (auto* pool = kindIn<points::Pool>(form))
        for (points::Face& face : pool->faces)
            face.meter = face.meter == was ? now : face.meter;
}

QWidget* newFormChoice(const RuleBound& bound) {
    QStringList names;
    for (const FormChoice& choice : formChoices())
        names << choice.name;
    const auto chosen = [&draft = bound.draft()](const RuleSet& rules) {
        return choiceOf(rules.phases[draft.phase()].form);
    };
    const auto choose = [chosen, &draft = bound.draft()](RuleSet& rules, int index) {
        if (index != chosen(rules))
            adoptForm(rules, draft.phase(), modelFor(formChoices()[index], rules));
    };
    QComboBox* box = bound.choice(SettingsPanel::tr("How units are activated"), names,
                                  needingGrades<int>({chosen, choose}));
    box->setMaxVisibleItems(count(names));
    return box;
}

QWidget* newFormSettings(const RuleBound& bound) {
    const auto chosen = [&draft = bound.draft()](const RuleSet& rules) {
        return choiceOf(rules.phases[draft.phase()].form);
    };
    return newTable(
        bound.draft(), [chosen](const RuleSet& rules) { return QStringList{num(chosen(rules))}; },
        [bound, chosen](const RuleSet& rules, QGridLayout&, QVBoxLayout& column) {
            column.addWidget(bound.group(formChoices()[chosen(rules)].panel(bound)));
        });
}

} // namespace galloper

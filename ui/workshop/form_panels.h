#pragma once

#include "ui/workshop/rule_bound.h"

namespace galloper {

/// A form's settings, or those of one kind of hand or of points. Null if the form is another.
template <class Kind>
Kind* kindIn(forms::Form& form) {
    return std::visit(
        []<class Own>(Own& own) -> Kind* {
            if constexpr (std::is_same_v<Own, Kind>)
                return &own;
            else if constexpr (requires { own.kind = Kind{}; })
                return std::get_if<Kind>(&own.kind);
            else
                return nullptr;
        },
        form);
}

/// Those settings, in the phase that the draft is showing.
template <class Kind>
RuleLens<Kind> settingsOf(const RuleDraft& draft) {
    return needingGrades<Kind>({[&draft](const RuleSet& rules) {
                                    forms::Form form = rules.phases[draft.phase()].form;
                                    const Kind* own = kindIn<Kind>(form);
                                    return own ? *own : Kind{};
                                },
                                [&draft](RuleSet& rules, Kind value) {
                                    forms::Form form = rules.phases[draft.phase()].form;
                                    if (Kind* own = kindIn<Kind>(form)) {
                                        *own = std::move(value);
                                        setPhaseForm(rules, draft.phase(), form);
                                    }
                                }});
}

using Rows = QList<QWidget*>;

// card_panels.cpp
Rows drawPanel(const RuleBound& bound);
Rows commandDrawPanel(const RuleBound& bound);
Rows dealtSharePanel(const RuleBound& bound);
Rows paidActionsPanel(const RuleBound& bound);
Rows keptHandPanel(const RuleBound& bound);
Rows dealPanel(const RuleBound& bound);
// dice_panels.cpp
Rows budgetPanel(const RuleBound& bound);
Rows poolPanel(const RuleBound& bound);
Rows contestPanel(const RuleBound& bound);
Rows testPanel(const RuleBound& bound);
Rows placePanel(const RuleBound& bound);

} // namespace galloper

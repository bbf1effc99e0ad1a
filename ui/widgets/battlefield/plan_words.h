#pragma once

#include "ui/widgets/battlefield/field_plan.h"

#include <QCoreApplication>

namespace galloper {

/// What the battlefield's editor calls things.
class PlanWords {
    Q_DECLARE_TR_FUNCTIONS(galloper::PlanWords)

public:
    static QString kindName(TerrainKind kind);
    static QString meaningOf(TerrainKind kind);
    /// The going in a zone, a word or two to a line. Empty for open ground.
    static QStringList goingIn(const ZoneMap& map, Zone zone);

    static QString toolName(const PlanDraft& draft, PlanTool tool);
    /// "Hill: Mill Hill (B2)".
    static QString itemName(const PlanDraft& draft, PlanItem item);
    /// That of the ground there, or else its zone's.
    static std::string nameForObjective(const FieldPlan& plan, TablePoint at);
    static QString problem(const PlanDraft& draft, const BattlefieldProblem& problem);
    /// What can be done with the tool in hand, or with what is picked.
    static QString hint(const PlanDraft& draft);
};

} // namespace galloper

#include "ui/widgets/battlefield_editor.h"

#include "ui/widgets/battlefield/owned_terrain.h"
#include "ui/widgets/battlefield/plan_editor.h"

namespace galloper {

QDialog* editBattlefield(QWidget* parent, QSettings& settings, const Battlefield& field, Edge from,
                         const std::vector<solo::Objective>& objectives,
                         std::function<void(const Battlefield&)> done) {
    return new PlanEditor(parent, settings, {field, objectives}, from, PlanDraft::Scope::Ground,
                          [done = std::move(done)](const FieldPlan& plan) { done(plan.field); });
}

Battlefield dealOwnedTerrain(const QSettings& settings, const Battlefield& table) {
    Battlefield dealt = dealTable(freshSeed(), ownedTerrainIn(settings), table);
    // It showed the table as it was.
    dealt.picture.clear();
    return dealt;
}

} // namespace galloper

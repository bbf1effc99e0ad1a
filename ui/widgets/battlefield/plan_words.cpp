#include "ui/widgets/battlefield/plan_words.h"

#include "ui/words/names.h"

namespace galloper {

QString PlanWords::kindName(TerrainKind kind) {
    const std::array names{tr("Hill"), tr("Wood"),  tr("Town"), tr("Fields"), tr("Earthworks"), tr("Marsh"),
                           tr("Lake"), tr("River"), tr("Road"), tr("Bridge"), tr("Ford")};
    static_assert(names.size() == allTerrainKinds.size());
    return names[static_cast<std::size_t>(kind)];
}

QString PlanWords::meaningOf(TerrainKind kind) {
    using enum TerrainKind;
    switch (kind) {
    case Hill:
        return tr("A stronger position, with a view over woods and towns.");
    case Wood:
    case Town:
        return tr("Cover that blocks sight. Horse and vehicles are slow and weak there.");
    case Field:
    case Works:
        return tr("Cover that does not block sight.");
    case Marsh:
        return tr("Slow, and closed to guns.");
    case Lake:
        return tr("Closed to all but ships.");
    case River:
        return tr("Troops cross only by a bridge or ford, but can shoot across.");
    case Road:
        return tr("Troops are faster along it.");
    case Bridge:
    case Ford:
        break;
    }
    return tr("It opens the nearest straight step across its river.");
}

QStringList PlanWords::goingIn(const ZoneMap& map, Zone zone) {
    if (map.has(zone, TerrainKind::Lake))
        return {tr("ships only")};
    QStringList going;
    if (map.has(zone, TerrainKind::Hill))
        going << tr("high ground");
    if (map.hasCover(zone))
        going << tr("cover");
    if (map.isClose(zone))
        going << tr("blocks sight");
    if (map.has(zone, TerrainKind::Marsh))
        going << tr("slow, no guns");
    if (map.has(zone, TerrainKind::Road))
        going << tr("road");
    return going;
}

QString PlanWords::toolName(const PlanDraft& draft, PlanTool tool) {
    if (tool.kind == PlanItem::Kind::SetUp)
        return tool.edge == draft.from() ? tr("Near set-up") : tr("Far set-up");
    return tool.kind == PlanItem::Kind::Objective ? tr("Objective") : kindName(tool.terrain);
}

QString PlanWords::itemName(const PlanDraft& draft, PlanItem item) {
    const FieldPlan& plan = draft.value();
    PlanTool tool{.kind = item.kind, .edge = item.edge};
    QString name;
    if (item.kind == PlanItem::Kind::Terrain) {
        tool.terrain = plan.field.terrain[item.place].kind;
        name = ruleText(plan.field.terrain[item.place].name);
    } else if (item.kind == PlanItem::Kind::Objective) {
        name = ruleText(plan.objectives[item.place].name);
    }
    QString what =
        item.kind == PlanItem::Kind::Arrival ? plan.arrivals[item.place].name : toolName(draft, tool);
    if (!name.isEmpty())
        what = tr("%1: %2").arg(what, name);
    const Footprint footprint = footprintOf(plan, item);
    std::vector<Zone> zones{zoneAt(plan.field, footprint.patch.centre)};
    if (footprint.shape == TerrainShape::Area)
        zones = zonesUnder(plan.field, footprint.patch);
    if (footprint.shape == TerrainShape::Path)
        zones = {zoneAt(plan.field, footprint.path.front()), zoneAt(plan.field, footprint.path.back())};
    QString where = qs(referenceOf(zones.front()));
    if (zones.front() != zones.back())
        where += u'–' + qs(referenceOf(zones.back()));
    return tr("%1 (%2)").arg(what, where);
}

std::string PlanWords::nameForObjective(const FieldPlan& plan, TablePoint at) {
    const Zone zone = zoneAt(plan.field, at);
    for (const Terrain& piece : plan.field.terrain) {
        if (shapeOf(piece.kind) == TerrainShape::Path ||
            std::ranges::count(zonesUnder(plan.field, piece.patch), zone) == 0)
            continue;
        std::string name = piece.name.empty() ? kindName(piece.kind).toStdString() : piece.name;
        if (std::ranges::count(plan.objectives, name, &solo::Objective::name) == 0)
            return name;
    }
    return tr("Objective %1").arg(qs(referenceOf(zone))).toStdString();
}

QString PlanWords::problem(const PlanDraft& draft, const BattlefieldProblem& problem) {
    const FieldPlan& plan = draft.value();
    const bool isNear = problem.edge == draft.from();
    if (problem.why == BattlefieldProblem::Why::NowhereToSetUp)
        return isNear ? tr("The near side has nowhere to set up.")
                      : tr("The far side has nowhere to set up.");
    if (problem.why == BattlefieldProblem::Why::ObjectiveOutOfReach) {
        const solo::Objective& objective = plan.objectives[problem.place];
        const QString name = ruleText(objective.name);
        if (!draft.map().canStand(zoneAt(plan.field, {objective.across, objective.down}), Gait::Foot))
            return tr("“%1” is in a lake.").arg(name);
        return (isNear ? tr("The near side cannot reach “%1”.") : tr("The far side cannot reach “%1”."))
            .arg(name);
    }
    return plan.field.terrain[problem.place].kind == TerrainKind::Bridge ? tr("This bridge is on no river.")
                                                                         : tr("This ford is on no river.");
}

QString PlanWords::hint(const PlanDraft& draft) {
    const auto about = [](PlanItem::Kind kind, TerrainKind terrain, const QString& how) {
        if (kind == PlanItem::Kind::SetUp)
            return tr("That side sets up here, and not along its edge.") + u' ' + how;
        return kind == PlanItem::Kind::Terrain ? meaningOf(terrain) + u' ' + how : how;
    };
    if (const std::optional<PlanTool> tool = draft.tool()) {
        const std::array ways{tr("Click on the table, drag out its size, or press Enter."),
                              tr("Draw it in one stroke, or press Enter."),
                              tr("Click on the table, or press Enter.")};
        return about(tool->kind, tool->terrain, ways[static_cast<std::size_t>(tool->shape())]);
    }
    if (const std::optional<PlanItem> item = draft.picked()) {
        const std::array ways{
            tr("Drag it or its handles. The arrow keys move it, and with Shift they stretch it."),
            tr("Drag it or its bends. Space picks a bend for the arrow keys, and + adds one."),
            tr("Drag it, or move it with the arrow keys.")};
        const bool isTerrain = item->kind == PlanItem::Kind::Terrain;
        return about(item->kind, isTerrain ? draft.value().field.terrain[item->place].kind : TerrainKind{},
                     ways[static_cast<std::size_t>(footprintOf(draft.value(), *item).shape)]);
    }
    if (draft.scope() == PlanDraft::Scope::Pins)
        return tr("Page Down picks an objective, and the arrow keys move it.");
    return tr(
        "Drag a piece onto the table. Click one that is there, or press Page Down, to change or name it.");
}

} // namespace galloper

#include "ui/widgets/battlefield/field_plan.h"

#include "core/match.h"
#include "ui/widgets/battlefield/plan_words.h"

namespace galloper {

namespace {

std::vector<PlanItem> itemsIn(const FieldPlan& plan, PlanDraft::Scope scope) {
    using Kind = PlanItem::Kind;
    std::vector<PlanItem> items;
    const auto list = [&](Kind kind, int many, Edge edge = Edge::Near) {
        for (int place = 0; place < many; ++place)
            items.push_back({kind, place, edge});
    };
    if (scope != PlanDraft::Scope::Pins) {
        for (const Edge edge : bothEdges)
            list(Kind::SetUp, count(plan.field.setUp[static_cast<int>(edge)]), edge);
        list(Kind::Terrain, count(plan.field.terrain));
    }
    if (scope != PlanDraft::Scope::Ground) {
        list(Kind::Objective, count(plan.objectives));
        list(Kind::Arrival, count(plan.arrivals));
    }
    return items;
}

} // namespace

Footprint footprintOf(const FieldPlan& plan, PlanItem item) {
    switch (item.kind) {
    case PlanItem::Kind::SetUp:
        return {TerrainShape::Area, plan.field.setUp[static_cast<int>(item.edge)][item.place]};
    case PlanItem::Kind::Objective:
        return {TerrainShape::Point,
                {{plan.objectives[item.place].across, plan.objectives[item.place].down}}};
    case PlanItem::Kind::Arrival:
        return {TerrainShape::Point, {plan.arrivals[item.place].at}};
    case PlanItem::Kind::Terrain:
        break;
    }
    const Terrain& piece = plan.field.terrain[item.place];
    return {shapeOf(piece.kind), piece.patch, piece.path};
}

void setFootprint(FieldPlan& plan, PlanItem item, const Footprint& footprint) {
    switch (item.kind) {
    case PlanItem::Kind::SetUp:
        plan.field.setUp[static_cast<int>(item.edge)][item.place] = footprint.patch;
        break;
    case PlanItem::Kind::Terrain:
        plan.field.terrain[item.place].patch = footprint.patch;
        plan.field.terrain[item.place].path = footprint.path;
        break;
    case PlanItem::Kind::Objective:
        plan.objectives[item.place].across = footprint.patch.centre.across;
        plan.objectives[item.place].down = footprint.patch.centre.down;
        break;
    case PlanItem::Kind::Arrival:
        plan.arrivals[item.place].at = footprint.patch.centre;
        break;
    }
}

void removeItem(FieldPlan& plan, PlanItem item) {
    const auto removeFrom = [&](auto& list) { list.erase(list.begin() + item.place); };
    switch (item.kind) {
    case PlanItem::Kind::SetUp:
        removeFrom(plan.field.setUp[static_cast<int>(item.edge)]);
        break;
    case PlanItem::Kind::Terrain:
        removeFrom(plan.field.terrain);
        break;
    case PlanItem::Kind::Objective:
        removeFrom(plan.objectives);
        break;
    case PlanItem::Kind::Arrival:
        removeFrom(plan.arrivals);
        break;
    }
}

TerrainShape PlanTool::shape() const {
    if (kind == PlanItem::Kind::Terrain)
        return shapeOf(terrain);
    return kind == PlanItem::Kind::SetUp ? TerrainShape::Area : TerrainShape::Point;
}

bool hasRoomFor(const FieldPlan& plan, PlanTool tool) {
    if (tool.kind == PlanItem::Kind::Objective)
        return count(plan.objectives) < solo::mostObjectives;
    return tool.kind != PlanItem::Kind::Terrain || count(plan.field.terrain) < mostTerrain;
}

Footprint usualFootprint(const Battlefield& field, PlanTool tool, TablePoint at) {
    if (tool.shape() == TerrainShape::Point)
        return {TerrainShape::Point, {at}};
    if (tool.kind == PlanItem::Kind::SetUp)
        return {TerrainShape::Area, {{50, centreOf(field, zoneAt(field, at)).down}, 100, 100 / field.rows}};
    if (tool.shape() == TerrainShape::Area)
        return {TerrainShape::Area, {at, 96 / field.columns, 96 / field.rows}};
    Footprint line{TerrainShape::Path};
    const int middle = tool.terrain == TerrainKind::River ? at.down : at.across;
    for (const auto& [along, aside] : {std::pair(0, 0), {33, -2}, {67, 2}, {100, 0}}) {
        const int across = std::clamp(middle + aside, 0, 100);
        line.path.push_back(tool.terrain == TerrainKind::River ? TablePoint{along, across}
                                                               : TablePoint{across, along});
    }
    return line;
}

TablePoint freePlaceFor(const FieldPlan& plan, PlanTool tool) {
    const Battlefield& field = plan.field;
    if (tool.kind == PlanItem::Kind::SetUp)
        return centreOf(field, seenFrom(field, tool.edge, {}));
    if (tool.kind == PlanItem::Kind::Terrain && tool.shape() != TerrainShape::Area) {
        const auto river = std::ranges::find(field.terrain, TerrainKind::River, &Terrain::kind);
        if (tool.shape() == TerrainShape::Path || river == field.terrain.end())
            return {};
        const int bend = count(river->path) / 2;
        return {(river->path[bend - 1].across + river->path[bend].across) / 2,
                (river->path[bend - 1].down + river->path[bend].down) / 2};
    }
    const ZoneMap map(field);
    const auto isTaken = [&](Zone zone) {
        if (tool.kind == PlanItem::Kind::Terrain)
            return std::ranges::any_of(allTerrainKinds,
                                       [&](TerrainKind kind) { return map.has(zone, kind); });
        return std::ranges::any_of(plan.objectives, [&](const solo::Objective& objective) {
            return zoneAt(field, {objective.across, objective.down}) == zone;
        });
    };
    return centreOf(field, std::ranges::min(map.zones(), {}, [&](Zone zone) {
                        return std::pair(isTaken(zone), stepsBetween(zone, zoneAt(field, {})));
                    }));
}

PlanItem addItem(FieldPlan& plan, PlanTool tool, const Footprint& footprint) {
    PlanItem item{tool.kind};
    if (tool.kind == PlanItem::Kind::SetUp) {
        std::vector<Patch>& areas = plan.field.setUp[static_cast<int>(tool.edge)];
        item = {tool.kind, count(areas), tool.edge};
        areas.emplace_back();
    } else if (tool.kind == PlanItem::Kind::Objective) {
        item.place = count(plan.objectives);
        plan.objectives.push_back({PlanWords::nameForObjective(plan, footprint.patch.centre)});
    } else {
        item.place = count(plan.field.terrain);
        plan.field.terrain.push_back({tool.terrain});
    }
    setFootprint(plan, item, footprint);
    return item;
}

std::vector<PlanItem> PlanDraft::items() const {
    return itemsIn(value(), scope_);
}

const ZoneMap& PlanDraft::map() const {
    if (map_.field() != value().field)
        map_ = ZoneMap(value().field);
    return map_;
}

std::vector<BattlefieldProblem> PlanDraft::problems() const {
    return problemsIn(map(), solo::objectivePointsOf({.objectives = value().objectives}));
}

void PlanDraft::replace(FieldPlan plan) {
    changeInRun({}, [&](FieldPlan& edited) { edited = std::move(plan); });
}

void PlanDraft::changeInRun(const QString& run, const std::function<void(FieldPlan&)>& edit) {
    FieldPlan edited = value();
    edit(edited);
    if (edited == value())
        return;
    if (std::exchange(run_, run) != run || run.isEmpty())
        past_.push_back(value());
    future_.clear();
    present(std::move(edited));
}

void PlanDraft::step(std::vector<FieldPlan>& from, std::vector<FieldPlan>& to) {
    if (from.empty())
        return;
    to.push_back(value());
    FieldPlan plan = std::move(from.back());
    from.pop_back();
    run_.clear();
    present(std::move(plan));
}

void PlanDraft::present(FieldPlan plan) {
    if (picked_ && std::ranges::count(itemsIn(plan, scope_), *picked_) == 0)
        picked_.reset();
    show(std::move(plan));
}

void PlanDraft::pick(std::optional<PlanItem> item) {
    if (std::exchange(picked_, item) != item)
        run_.clear();
    tool_.reset();
    emit changed();
}

void PlanDraft::removePicked() {
    if (const std::optional<PlanItem> item = std::exchange(picked_, std::nullopt))
        change([&](FieldPlan& plan) { removeItem(plan, *item); });
}

void PlanDraft::takeUp(std::optional<PlanTool> tool) {
    tool_ = tool;
    picked_.reset();
    emit changed();
}

void PlanDraft::add(PlanTool tool, const Footprint& footprint) {
    tool_.reset();
    change([&](FieldPlan& plan) { picked_ = addItem(plan, tool, footprint); });
}

} // namespace galloper

#pragma once

#include "core/battlefield/zone_map.h"
#include "core/scenario/scenario.h"
#include "ui/widgets/edited_value.h"

#include <QStringList>

namespace galloper {

/// Where some of a scenario's reinforcements come on.
struct ArrivalPlace {
    QString name;
    Edge edge = Edge::Near;
    int reinforcement = 0; ///< Its place among that side's.
    TablePoint at;
    bool operator==(const ArrivalPlace&) const = default;
};

/// All that the battlefield's editor shows.
struct FieldPlan {
    Battlefield field;
    std::vector<solo::Objective> objectives;
    std::vector<ArrivalPlace> arrivals;
    QStringList sides; ///< The near one's name and the far one's, if they are known.
    bool operator==(const FieldPlan&) const = default;
};

/// Something on a plan that can be picked, by its place in its own list.
struct PlanItem {
    enum class Kind { SetUp, Terrain, Objective, Arrival };
    Kind kind = Kind::Terrain;
    int place = 0;
    Edge edge = Edge::Near; ///< Of a set-up area.
    bool operator==(const PlanItem&) const = default;
};

/// Where an item lies.
struct Footprint {
    TerrainShape shape = TerrainShape::Point;
    Patch patch; ///< A point has only its centre.
    std::vector<TablePoint> path;
    bool operator==(const Footprint&) const = default;
};
Footprint footprintOf(const FieldPlan& plan, PlanItem item);
void setFootprint(FieldPlan& plan, PlanItem item, const Footprint& footprint);
void removeItem(FieldPlan& plan, PlanItem item);

/// Something that can be added to a plan.
struct PlanTool {
    PlanItem::Kind kind = PlanItem::Kind::Terrain;
    TerrainKind terrain = TerrainKind::Hill;
    Edge edge = Edge::Near;

    TerrainShape shape() const;
    bool operator==(const PlanTool&) const = default;
};
bool hasRoomFor(const FieldPlan& plan, PlanTool tool);
/// What a click with it makes: an area of one zone, or a river or road right across the table.
Footprint usualFootprint(const Battlefield& field, PlanTool tool, TablePoint at);
/// Somewhere that is clear for it, for a player who uses the keys.
TablePoint freePlaceFor(const FieldPlan& plan, PlanTool tool);
PlanItem addItem(FieldPlan& plan, PlanTool tool, const Footprint& footprint);

/// A plan that is being edited, with what is picked, the tool in hand, and the steps that can be undone.
class PlanDraft : public EditedValue<FieldPlan> {
public:
    /// The pins are the objectives and arrivals.
    enum class Scope { Ground, Pins, Everything };

    PlanDraft(FieldPlan plan, Edge from, Scope scope)
        : EditedValue(std::move(plan)), from_(from), scope_(scope) {}

    Edge from() const { return from_; }
    Scope scope() const { return scope_; }
    /// Those that may be changed, from the lowest up.
    std::vector<PlanItem> items() const;
    const ZoneMap& map() const;
    std::vector<BattlefieldProblem> problems() const;

    void replace(FieldPlan plan) override;
    /// Changes that follow one another with the same `run`, such as the letters of a name, are undone as one.
    void changeInRun(const QString& run, const std::function<void(FieldPlan&)>& edit);
    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { step(past_, future_); }
    void redo() { step(future_, past_); }

    std::optional<PlanItem> picked() const { return picked_; }
    void pick(std::optional<PlanItem> item);
    void removePicked();
    std::optional<PlanTool> tool() const { return tool_; }
    void takeUp(std::optional<PlanTool> tool);
    /// Adds what the tool makes, picks that, and puts the tool down.
    void add(PlanTool tool, const Footprint& footprint);

private:
    void step(std::vector<FieldPlan>& from, std::vector<FieldPlan>& to);
    void present(FieldPlan plan);

    Edge from_;
    Scope scope_;
    std::vector<FieldPlan> past_;
    std::vector<FieldPlan> future_;
    QString run_;
    std::optional<PlanItem> picked_;
    std::optional<PlanTool> tool_;
    mutable ZoneMap map_;
};

} // namespace galloper

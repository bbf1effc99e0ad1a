#pragma once

#include "core/history/undo_list.h"
#include "ui/widgets/map_canvas.h"

namespace galloper {

/// The map that is being edited, and what the mouse does to it.
class MapSheet : public MapCanvas {
    Q_OBJECT
public:
    enum class Tool { Towns, Roads, SeaLanes, Capitals, Resources, Erase };

    explicit MapSheet(campaign::Map map);

    /// Its picture is in the album, and not in it.
    const campaign::Map& map() const { return edits_.done().empty() ? first_ : edits_.done().back(); }
    const std::vector<campaign::MapFault>& faults() const { return faults_; }
    std::optional<campaign::AreaId> selected() const { return selected_; }
    void select(std::optional<campaign::AreaId> area);
    void setTool(Tool tool);

    /// One step that can be undone.
    void edit(const std::function<void(campaign::Map&)>& change);
    /// Shows a name on the selected place while it is being typed.
    void tryName(const QString& name);
    bool canUndo() const { return edits_.canUndo(); }
    bool canRedo() const { return edits_.canRedo(); }
    void undo();
    void redo();

signals:
    void changed();
    /// It has only a number for a name.
    void townAdded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    std::optional<campaign::AreaId> areaAt(QPointF point) const;
    std::vector<int> positionOf(QPointF point) const;
    bool isJoining() const { return tool_ == Tool::Roads || tool_ == Tool::SeaLanes; }
    void click(QPointF point);
    void addTown(QPointF point);
    void join(campaign::AreaId from, campaign::AreaId to);

    campaign::Map first_;
    UndoList<campaign::Map> edits_;
    std::vector<campaign::MapFault> faults_;
    Tool tool_ = Tool::Towns;
    std::optional<campaign::AreaId> selected_;
    std::optional<campaign::AreaId> held_;
    bool pressed_ = false;
    bool dragged_ = false;
    QPointF mouse_;
};

} // namespace galloper

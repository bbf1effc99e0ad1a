#pragma once

#include "ui/prompts/unit_actions.h"
#include "ui/prompts/unit_status.h"

#include <QStyledItemDelegate>

namespace galloper {

class Viewer;
struct RowPlaces;

/// Draws the roster's rows, and knows what a click on each part of one means.
class RosterRow : public QStyledItemDelegate {
public:
    RosterRow(const Viewer& viewer, QObject* parent) : QStyledItemDelegate(parent), viewer_(viewer) {}

    /// Makes the rows as tall as lets so many fill a height without scrolling, within what can be read and
    /// hit. Returns whether they changed.
    bool fit(int units, int headings, int height);

    /// Nothing, where the click opens the unit's slip.
    std::optional<Input> clickAt(const QRectF& row, UnitId id, QPointF place) const;
    bool isOnStrength(const QRectF& row, UnitId id, QPointF place) const;
    /// Whether a click on a command's heading is on its general.
    bool isOnGeneral(const QRectF& row, CommandId command, QPointF place) const;
    /// In a marker's row. Only this reveals it, since what a stray click showed could not be unseen.
    static QRectF revealKeyOf(const QRectF& row);

    /// Whether the play has left a row as it was last painted. The forces and the rules are not looked at.
    bool isUpToDate(const QModelIndex& index) const;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    RowPlaces placesOf(const QRectF& row, const Unit& unit) const;
    QRectF generalsPlace(const QRectF& row, const General& general) const;
    void drawHeading(QPainter& painter, const QRectF& row, const QModelIndex& index) const;
    static void drawHidden(QPainter& painter, const QRectF& row, const QModelIndex& index, bool lit);
    const Viewer& viewer_;
    int unitHeight_ = 0;
    int headingHeight_ = 0;
    mutable std::map<UnitId, UnitStatus> painted_;
};

} // namespace galloper

#pragma once

#include "ui/table/field/field_picture.h"

namespace galloper {

/// The battlefield on the table, where counters and markers are moved by the mouse or by keys.
class FieldView : public FieldPicture {
    Q_OBJECT
public:
    explicit FieldView(Viewer& viewer);

signals:
    /// What is in hand and how to put it down, or what a marker was. Empty when there is no more to say.
    void told(const QString& text);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A whole piece, or one unit of a counter.
    struct Grip {
        int piece = 0;
        std::optional<int> unit; ///< A place among the counter's.
        bool operator==(const Grip&) const = default;
    };
    struct Carried {
        Grip grip;
        QString name;
        QPixmap face;
        QPointF at;
        std::optional<Zone> over;
    };

    const BattlefieldPrompt& field() const;
    const FieldPiece& pieceAt(int place) { return fieldLayout().pieces[place]; }
    std::optional<Grip> gripAt(QPointF point);
    QRectF boxOf(const Grip& grip);
    QString textOf(int piece);
    const Choices& holdersOf(int objective) const;
    void refresh();
    void hover(std::optional<Grip> grip);

    void pickUp(const Grip& grip);
    void carryTo(QPointF point);
    QRegion coveredInCarrying();
    void putDown();
    void letGo();
    /// The unit that it holds, if that is only one.
    std::optional<UnitId> unitIn(const Grip& grip);
    /// It shows under the pointer, and a click on it is a loss. Empty if there is none.
    QRectF lossKeyOf(const Grip& grip);
    bool takeLossAt(QPointF point);
    void click(int piece);
    void offerMenu(int piece);

    void lightUp(QPainter& painter, std::optional<Zone> zone);

    // field_drops.cpp
    void aimDropAt(std::optional<Zone> zone);

    // field_keys.cpp
    void carryByKey(QPoint step);
    void select(int piece);
    void selectTowards(QPoint step);
    void selectFirstOwn();

    Viewer& viewer_;
    std::optional<Grip> hovered_;
    std::optional<Grip> pressed_;
    QPointF pressedAt_;
    std::optional<Carried> carried_;
    std::optional<Zone> dropZone_;
    int selected_ = 0;
    std::optional<UnitId> selectedUnit_; ///< By which the selection follows its counter.
};

} // namespace galloper

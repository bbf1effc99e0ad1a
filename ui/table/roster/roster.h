#pragma once

#include "core/battle/game/view.h"

#include <QListView>
#include <QMenu>

namespace galloper {

class Library;
class RosterFilter;
class RosterModel;
class RosterRow;
class Viewer;

/// A side's units at the table. A click on a name ticks the unit off, one on a dot is a loss, and one on its
/// symbol opens its slip. A name can be dragged on to the battlefield.
class Roster : public QListView {
    Q_OBJECT
public:
    Roster(Viewer& viewer, const Library& library, SideId side);
    /// Shows only the units whose names hold the text, folded or not.
    void find(const QString& text);
    /// Moves to the first unit that is shown.
    void goToFirst();

signals:
    void typed(const QString& text);

protected:
    void focusInEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh(const Events& fresh);
    /// Notes what the lines go by. Returns whether that has changed.
    bool noteWhatIsListed();
    void keepingPlace(const std::function<void()>& change);
    void fold(const QModelIndex& heading);
    void showSlip(const QModelIndex& index);
    void reveal(const QModelIndex& marker);
    void dragUnit(UnitId unit);
    void fitRows();
    /// Brings the unit or command that a card names into sight.
    void follow(const Card& card);
    /// Likewise the commands of the units that a card has activated.
    void unfoldCalled();

    Viewer& viewer_;
    const Library& library_;
    SideId side_;
    RosterModel* units_;
    RosterFilter* shown_;
    RosterRow* rows_;
    Shared<Forces> listed_;
    std::vector<std::optional<Morale>> listedMorale_;
    std::optional<solo::Opponent> listedOpponent_;
    Shared<RuleSet> rules_;
    /// On a battlefield, a press on a name may be the start of a drag.
    struct Pressed {
        UnitId unit{};
        QPoint at;
    };
    std::optional<Pressed> pressed_;
    int current_ = -1; ///< Among all the rows, shown or not.
};

} // namespace galloper

#pragma once

#include "core/battle/decide.h"
#include "ui/widgets/controls.h"

class QButtonGroup;

namespace galloper {

class Session;

enum class Page { Battles, Muster, Table, Workshop, Bench, Report, Countdown };

/// The battle's name, the tabs, undo and redo, and whether all is saved.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(Session& session, QAction* undo, QAction* redo);
    static QList<QString> pageNames();
    void markPage(Page page);
    void editTitle();

signals:
    void pageChosen(galloper::Page page);

private:
    void refresh();

    Session& session_;
    InlineText* title_;
    QButtonGroup* tabs_;
    QLabel* saved_;
};

} // namespace galloper

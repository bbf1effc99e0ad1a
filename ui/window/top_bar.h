#pragma once

#include "ui/widgets/controls.h"

class QButtonGroup;

namespace galloper {

class OpenGame;

enum class Page { Battles, Muster, Table, Workshop, Bench, Report, Countdown, Map, Study };
inline constexpr std::array allPages{Page::Battles, Page::Muster,    Page::Table, Page::Workshop, Page::Bench,
                                     Page::Report,  Page::Countdown, Page::Map,   Page::Study};

/// The game's name, the tabs, undo and redo, and whether all is saved.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(QAction* undo, QAction* redo);
    static QString nameOf(Page page);
    void present(const OpenGame& game);
    void offerPage(Page page, bool offered);
    void markPage(Page page);
    void editTitle();

signals:
    void pageChosen(galloper::Page page);
    void renamed(const QString& title);

private:
    InlineText* title_;
    QButtonGroup* tabs_;
    QLabel* saved_;
};

} // namespace galloper

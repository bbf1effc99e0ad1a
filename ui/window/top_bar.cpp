#include "ui/window/top_bar.h"

#include "ui/session/open_game.h"

#include <QAction>
#include <QButtonGroup>
#include <QSizePolicy>

namespace galloper {

namespace {

QPushButton* buttonFor(QAction* action) {
    QPushButton* button = newButton(action->iconText(), Role::Plain, [action] { action->trigger(); });
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

QString TopBar::nameOf(Page page) {
    const std::array names{tr("Battles"), tr("Muster"),    tr("Table"), tr("Workshop"), tr("Bench"),
                           tr("Report"),  tr("Countdown"), tr("Map"),   tr("Study")};
    return names[static_cast<int>(page)];
}

TopBar::TopBar(QAction* undo, QAction* redo)
    : tabs_(new QButtonGroup(this)), saved_(newLabel({}, Role::Quiet)) {
    setRole(this, Role::Bar);
    title_ = new InlineText(theme::serif(18), [this](const QString& text) { emit renamed(text); });
    title_->setAccessibleName(tr("The game's name"));
    title_->setToolTip(tr("Click to rename the game"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    title_->setMinimumWidth(150);
    title_->setFocusPolicy(Qt::ClickFocus);

    QHBoxLayout* row = rowOf({title_}, 2);
    row->setContentsMargins(theme::gap, 0, 18, 0);
    row->setStretch(0, 1);
    for (const Page page : {Page::Battles, Page::Map, Page::Study, Page::Muster, Page::Countdown, Page::Table,
                            Page::Workshop, Page::Bench, Page::Report}) {
        QPushButton* tab = newButton(nameOf(page), Role::Tab, [this, page] { emit pageChosen(page); });
        tab->setCheckable(true);

        tabs_->addButton(tab, static_cast<int>(page));
        row->addWidget(tab);
    }
    row->addLayout(rowOf({stretch, buttonFor(undo), buttonFor(redo), saved_}), 1);
    setLayout(row);
}

void TopBar::markPage(Page page) {
    tabs_->button(static_cast<int>(page))->setChecked(true);
}

void TopBar::offerPage(Page page, bool offered) {
    tabs_->button(static_cast<int>(page))->setVisible(offered);
}

void TopBar::editTitle() {
    title_->setFocus();
    title_->selectAll();
}

void TopBar::present(const OpenGame& game) {
    title_->present(game.isHeld() ? game.title() : QString());
    saved_->setVisible(game.isHeld());
    saved_->setText(game.saveError().isEmpty() ? tr("Saved") : tr("Not saved"));
    setTip(saved_, game.path());
}

} // namespace galloper

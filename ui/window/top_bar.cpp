#include "ui/window/top_bar.h"

#include "ui/window/session.h"
#include "ui/words/names.h"

#include <QAction>
#include <QButtonGroup>

namespace galloper {
namespace {

QPushButton* buttonFor(QAction* action) {
    QPushButton* button = newButton(action->iconText(), Role::Plain, [action] { action->trigger(); });
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

QList<QString> TopBar::pageNames() {
    return {tr("Battles"), tr("Muster"), tr("Table"),    tr("Workshop"),
            tr("Bench"),   tr("Report"), tr("Countdown")};
}

TopBar::TopBar(Session& session, QAction* undo, QAction* redo)
    : session_(session), tabs_(new QButtonGroup(this)), saved_(newLabel({}, Role::Quiet)) {
    setRole(this, Role::Bar);
    title_ = new InlineText(theme::serif(18), [this](const QString& text) {
        if (text.isEmpty())
            refresh();
        else
            session_.enter(Title{text.toStdString()});
    });
    title_->setAccessibleName(tr("The battle's name"));
    title_->setToolTip(tr("Click to rename the battle"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QHBoxLayout* row = rowOf({title_}, theme::gap);
    row->setContentsMargins(theme::gap, 0, 18, 0);
    row->setStretch(0, 1);
    for (const QString& name : pageNames()) {
        const auto page = static_cast<Page>(tabs_->buttons().size());
        QPushButton* tab = newButton(name, Role::Tab, [this, page] { emit pageChosen(page); });
        tab->setCheckable(true);
        tabs_->addButton(tab, static_cast<int>(page));
        row->insertWidget(page == Page::Countdown ? static_cast<int>(Page::Table) + 1 : -1, tab);
    }
    row->addLayout(rowOf({stretch, buttonFor(undo), buttonFor(redo), saved_}, theme::gap), 1);
    setLayout(row);
    connect(&session, &Session::changed, this, &TopBar::refresh);
}

void TopBar::markPage(Page page) {
    tabs_->button(static_cast<int>(page))->setChecked(true);
}

void TopBar::editTitle() {
    title_->setFocus();
    title_->selectAll();
}

void TopBar::refresh() {
    title_->present(qs(session_.game().title()));
    tabs_->button(static_cast<int>(Page::Countdown))->setVisible(session_.rules().countdown.has_value());
    saved_->setText(session_.saveError().isEmpty() ? tr("Saved") : tr("Not saved"));
    saved_->setToolTip(plainTip(session_.path()));
}

} // namespace galloper

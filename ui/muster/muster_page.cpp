#include "ui/muster/muster_page.h"

#include "ui/muster/army_menu.h"
#include "ui/muster/general_card.h"
#include "ui/muster/reserve.h"
#include "ui/muster/side_box.h"
#include "ui/session/forecast.h"
#include "ui/session/library.h"
#include "ui/session/rules_form.h"
#include "ui/session/viewer.h"
#include "ui/words/rules/bench.h"
#include "ui/words/rules/statement.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QGridLayout>
#include <QScrollArea>

namespace galloper {
MusterPage::MusterPage(Viewer& viewer, Library& library)
    : viewer_(viewer), library_(library), reserve_(new Reserve(viewer, library)) {
    setFocusPolicy(Qt::ClickFocus);
    auto* armies = new QWidget;
    auto* grid = new QGridLayout(armies);
    grid->setContentsMargins(18, 14, 18, 0);
    grid->setSpacing(18);
    for (const SideId side : allSides) {
        sides_ << new SideBox(viewer, library, side);
        grid->addWidget(sides_.back(), indexOf(side) / 2, indexOf(side) % 2);
        grid->setColumnStretch(indexOf(side) % 2, 1);
    }
    // The spare generals scroll with the armies, which come first where room is short.
    auto* page = new QWidget;
    QVBoxLayout* scrolled = columnIn(page, 0, 0);
    scrolled->addWidget(armies, 1);
    scrolled->addWidget(reserve_);
    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addWidget(newScrollArea(page), 1);
    column->addWidget(buildFooter());
    addAction(tr("Paste a list"), QKeySequence::Paste, this, &MusterPage::paste);
    connect(&viewer.forecast(), &Forecast::changed, this, &MusterPage::showRules);
    connect(&viewer, &Viewer::changed, this, &MusterPage::refresh);
}

void MusterPage::paste() {
    const auto pointed = std::ranges::find_if(sides_, &QWidget::underMouse);
    importList(this, viewer_, library_, pointed == sides_.end() ? SideId::Red : (*pointed)->side(),
               QApplication::clipboard()->mimeData());
}

QWidget* MusterPage::buildFooter() {
    rulesName_ = newHeading({}, 19);
    rulesName_->setMaximumWidth(380);
    rulesAbout_ = newParagraph({});
    rulesAbout_->setMaximumHeight(52);
    QPushButton* toTable = newButton(tr("To the table"), Role::Primary, [this] { emit done(); });
    toTable->setFixedSize(180, 46);
    QWidget* footer = newFrame(Role::Bar);
    QHBoxLayout* row =
        rowOf({rulesName_,
               newButton(tr("Change…"), Role::Link,
                         [this] { askToChangeRules(this, viewer_, library_.allRules(), viewer_.rules()); }),
               newButton(tr("House rules…"), Role::Link, [this] { askForHouseRules(this, viewer_, [] {}); }),
               rulesAbout_, toTable},
              theme::gap);
    row->setContentsMargins(20, 9, 18, 9);
    row->setStretch(3, 1);
    footer->setLayout(row);
    return footer;
}

void MusterPage::showEvent(QShowEvent*) {
    refresh();
}

void MusterPage::hideEvent(QHideEvent*) {
    viewer_.showUnseen(false);
}

void MusterPage::refresh() {
    if (!isVisible())
        return;
    for (SideBox* side : sides_)
        side->refresh();
    reserve_->refresh();
    showRules();
}

void MusterPage::showRules() {
    const std::optional<Odds>& odds = viewer_.forecast().odds();
    const View& view = viewer_.view();
    rulesName_->setText(ruleText(view.rules->name));
    rulesAbout_->setText(
        view.nextRules ? withOneStop(tr("From the next turn: %1.").arg(ruleText((*view.nextRules)->name)))
        : odds         ? tr("With these generals: %1").arg(oddsGist(*view.rules, *view.forces, *odds))
                       : QString());
}

} // namespace galloper

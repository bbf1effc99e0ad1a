#include "core/match.h"
#include "ui/countdown/countdown_page.h"
#include "ui/countdown/editors.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/words/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QSpinBox>

namespace galloper {

namespace {

/// One side's sticks to tick, and the total that they make or that is typed.
class RealHand : public QWidget {
public:
    explicit RealHand(const std::vector<Stick>& sticks)
        : sticks_(sticks), twice_(new QComboBox), total_(newSpinBox(-9999, 9999, 0)) {
        auto* list = new QWidget;
        QVBoxLayout* ticks = columnIn(list, 0, 2);
        twice_->addItem(CountdownPage::tr("None counts twice"), -1);
        twice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (int place = 0; place < count(sticks); ++place) {
            const QString name = ruleText(sticks[place].event);
            boxes_ << new QCheckBox(
                plainItem(Words::tr("%1 (%2)").arg(shortened(name, 60), num(sticks[place].points))));
            ticks->addWidget(boxes_.back());
            connect(boxes_.back(), &QCheckBox::toggled, this, &RealHand::addUp);
            if (sticks[place].cumulative)
                twice_->addItem(CountdownPage::tr("Twice: %1").arg(name), place);
        }
        if (sticks.empty())
            ticks->addWidget(
                newParagraph(CountdownPage::tr("This army has no sticks of its own, so just type its total."),
                             Role::Quiet));
        ticks->addStretch();
        total_->setFont(theme::sans(18, QFont::DemiBold));
        total_->setAccessibleName(CountdownPage::tr("Total"));
        connect(twice_, &QComboBox::activated, this, [this] {
            if (const int place = twice_->currentData().toInt(); place >= 0)
                boxes_[place]->setChecked(true);
            addUp();
        });
        QVBoxLayout* column = columnIn(this, 0, 8);
        column->addLayout(rowOf({newLabel(total_->accessibleName()), total_, stretch}));
        column->addWidget(newScrollArea(list));
        column->addWidget(twice_);
        setMinimumSize(450, 400);
        total_->setFocus();
    }

    EnterSticks::Hand hand() const {
        total_->interpretText();
        EnterSticks::Hand hand{.twice = twice_->currentData().toInt(), .total = total_->value()};
        for (int place = 0; place < boxes_.size(); ++place)
            if (boxes_[place]->isChecked())
                hand.places.push_back(place);
        return hand;
    }

private:
    void addUp() {
        Approach approach;
        for (const EnterSticks::Hand ticked = hand(); const int place : ticked.places)
            approach.drawn.push_back({place, sticks_[place], ticked.twice == place});
        total_->setValue(pointsOf(approach));
    }

    std::vector<Stick> sticks_;
    QList<QCheckBox*> boxes_;
    QComboBox* twice_;
    QSpinBox* total_;
};

} // namespace

void askForRealSticks(QWidget* parent, Viewer& viewer) {
    auto* form =
        new FormDialog(parent, CountdownPage::tr("Type the two totals, or tick the sticks that you drew"));
    const Forces& forces = viewer.forces();
    auto* red = new RealHand(forces[SideId::Red].sticks);
    auto* black = new RealHand(forces[SideId::Black].sticks);
    form->addRow({{sideName(forces, SideId::Red), red}, {sideName(forces, SideId::Black), black}});
    form->ask(CountdownPage::tr("See who attacks"),
              [=, &viewer] { viewer.submit(CountDown{EnterSticks{{red->hand(), black->hand()}}}); });
}

} // namespace galloper

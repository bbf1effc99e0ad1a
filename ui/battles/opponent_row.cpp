#include "ui/battles/opponent_row.h"

#include "core/battlefield/battlefield.h"
#include "ui/words/play/solo.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace galloper {

OpponentRow::OpponentRow()
    : orders_(comboOf({tr("As the period suggests")})), role_(comboOf({tr("No set role")})),
      blinds_(new QCheckBox(tr("Its troops start hidden under markers"))),
      secretStrengths_(new QCheckBox(tr("Its strengths are secret"))) {
    orders_->setAccessibleName(tr("The opponent's orders"));
    role_->setAccessibleName(tr("The opponent's role"));
    for (const solo::SideRole role : solo::allRoles)
        role_->addItem(roleName(role));
    for (QComboBox* box : {orders_, role_})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTip(secretStrengths_,
           tr("They are diced around their listed values, and show only as steady, shaken or broken."));
    QHBoxLayout* lists = rowOf({newLabel(orders_->accessibleName(), Role::Quiet), orders_, role_});
    lists->setStretch(1, 3);
    lists->setStretch(2, 2);
    QHBoxLayout* ranges = rowOf({newLabel(tr("Ranges, in whole zones"), Role::Quiet)});
    for (const auto& [troops, name] :
         {std::pair(Troops::Foot, tr("Foot")), std::pair(Troops::Archers, tr("Bows or shot")),
          std::pair(Troops::Guns, tr("Guns"))}) {
        QSpinBox* box = ranges_[troops] = newSpinBox(1, mostZonesAcross, 1);
        box->setPrefix(name + u' ');
        box->setAccessibleName(tr("Range: %1").arg(name));
        connect(box, &QSpinBox::valueChanged, this,
                [this, troops](int range) { typedRanges_[troops] = range; });
        ranges->addWidget(box);
    }
    ranges->addStretch();
    connect(orders_, &QComboBox::currentIndexChanged, this, &OpponentRow::showRanges);
    QVBoxLayout* column = columnIn(this, 0, 3);
    column->addLayout(ranges);
    column->addLayout(lists);
    column->addWidget(blinds_);
    column->addWidget(secretStrengths_);
}

void OpponentRow::offer(std::vector<solo::OrderTables> tables) {
    const int chosen = orders_->currentIndex();
    tables_ = std::move(tables);
    while (orders_->count() > 1)
        orders_->removeItem(1);
    for (const solo::OrderTables& each : tables_)
        orders_->addItem(ruleText(each.name));
    orders_->setCurrentIndex(chosen < orders_->count() ? chosen : 0);
}

void OpponentRow::offerRole(bool offered) {
    role_->setVisible(offered);
}

void OpponentRow::present(const solo::Opposition& opposition) {
    reset();
    blinds_->setChecked(std::ranges::any_of(opposition.assignments, &solo::Assignment::blinds));
    secretStrengths_->setChecked(
        std::ranges::any_of(opposition.assignments, &solo::Assignment::secretStrengths));
    if (!opposition.tables)
        return;
    // A battle keeps its own copy, so they may be in no library.
    const solo::OrderTables& used = **opposition.tables;
    const auto place = std::ranges::find(tables_, used.id, &solo::OrderTables::id) - tables_.begin();
    if (place == count(tables_)) {
        tables_.push_back(used);
        orders_->addItem(ruleText(used.name));
    }
    orders_->setCurrentIndex(static_cast<int>(place) + 1);
    for (const auto& [troops, box] : ranges_)
        if (const int range = fightingOf(used, troops).range; range > 0)
            box->setValue(range);
}

void OpponentRow::reset() {
    orders_->setCurrentIndex(0);
    role_->setCurrentIndex(0);
    typedRanges_.clear();
    showRanges();
}

solo::Assignment OpponentRow::assignmentFor(SideId side) const {
    solo::Assignment assignment{
        .side = side, .blinds = blinds_->isChecked(), .secretStrengths = secretStrengths_->isChecked()};
    if (!role_->isHidden() && role_->currentIndex() > 0)
        assignment.role = solo::allRoles[role_->currentIndex() - 1];
    return assignment;
}

void OpponentRow::suggest(const solo::OrderTables& tables) {
    suggested_ = tables;
    showRanges();
}

const solo::OrderTables& OpponentRow::picked() const {
    const int place = orders_->currentIndex() - 1;
    return place >= 0 && place < count(tables_) ? tables_[place] : suggested_;
}

void OpponentRow::showRanges() {
    const solo::OrderTables shown = tables();
    for (const auto& [troops, box] : ranges_) {
        const QSignalBlocker quiet(box);
        box->setValue(fightingOf(shown, troops).range);
        box->setVisible(fightingOf(shown, troops).range > 0);
    }
}

solo::OrderTables OpponentRow::tables() const {
    return withRanges(picked(), typedRanges_);
}

} // namespace galloper

#include "ui/battles/length_row.h"

#include "core/bench/moves_in_a_turn.h"
#include "core/scenario/length.h"
#include "ui/words/names.h"

#include <QSpinBox>

namespace galloper {

LengthRow::LengthRow()
    : turns_(newSpinBox(1, solo::latestLastTurn, 1)), reason_(newParagraph({}, Role::Caption)) {
    turns_->setAccessibleName(tr("The scenario's turns"));
    connect(turns_, &QSpinBox::valueChanged, this, [this](int turns) {
        typed_ = turns;
        present();
    });
    QHBoxLayout* row = rowOf({newLabel(tr("Turns"), Role::Quiet), turns_, reason_});
    row->setStretch(2, 1);
    setLayout(row);
}

void LengthRow::follow(const solo::Scenario* scenario, const RuleSet& rules, const Forces& forces) {
    const std::optional<solo::Scenario> wanted = scenario ? std::optional(*scenario) : std::nullopt;
    // What was typed for one scenario, or for other rules, would not suit these.
    const bool isAnother =
        !wanted || !scenario_ || wanted->title != scenario_->title || wanted->lastTurn != scenario_->lastTurn;
    if (isAnother || (rules_ && rules_->id != rules.id))
        typed_.reset();
    scenario_ = wanted;
    setVisible(scenario && scenario->lastTurn);
    if (!scenario || !scenario->lastTurn)
        return;
    if (rules != rules_ || forces != forces_) {
        rules_ = rules;
        forces_ = forces;
        movesInATurn_.reset();
        reckoning_.start(
            [rules, forces](const Progress& progress) { return movesInATurn(rules, forces, progress); },
            [this](double moves) { hear(moves); });
    }
    present();
}

std::optional<solo::Scenario> LengthRow::settled() {
    if (!scenario_ || !scenario_->lastTurn)
        return scenario_;
    turns_->interpretText();
    if (typed_)
        return withLastTurn(*scenario_, *typed_);
    // The battle may be started before the answer has come.
    return movesInATurn_ ? withLastTurn(*scenario_, turns_->value()) : fittedTo(*rules_, forces_, *scenario_);
}

void LengthRow::hear(double movesInATurn) {
    movesInATurn_ = movesInATurn;
    if (scenario_ && scenario_->lastTurn)
        present();
}

void LengthRow::present() {
    if (!typed_) {
        // The last proposal stays until the next is ready, so that it does not flicker as a name is typed.
        if (!movesInATurn_ && !reason_->text().isEmpty())
            return;
        const QSignalBlocker quiet(turns_);
        turns_->setValue(lastTurnFor(*scenario_, movesInATurn_.value_or(0)));
    }
    reason_->setText(reasonFor(withLastTurn(*scenario_, turns_->value())));
    turns_->setAccessibleDescription(reason_->text());
}

QString LengthRow::reasonFor(const solo::Scenario& fitted) const {
    QStringList text;
    if (fitted.lastTurnDie > 0)
        text << tr("A secret die adds up to %1.").arg(fitted.lastTurnDie);
    if (movesInATurn_ > 0) {
        const int moves = std::max(1, qRound(meanTurnsOf(fitted) * *movesInATurn_));
        text << tr("Under these rules, that gives a unit about %n move(s).", "", moves);
        if (const std::optional<int> needed = movesNeededIn(fitted);
            needed && 4 * std::abs(*needed - moves) > *needed)
            text << tr("The scenario is made for %n move(s).", "", *needed);
    }
    return paragraphOf(text);
}

} // namespace galloper

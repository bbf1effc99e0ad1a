#include "ui/bench/studies_view.h"

#include "core/activation/deck.h"
#include "core/activation/problems.h"
#include "core/match.h"
#include "ui/widgets/card_row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_table.h"
#include "ui/words/play/objections.h"
#include "ui/words/report/summary.h"
#include "ui/words/rules/bench.h"
#include "ui/words/rules/statement.h"

#include <QSpinBox>

namespace galloper {

StudiesView::StudiesView()
    : caption_(newParagraph({})), ratio_(new QWidget), ratioName_(newLabel({})),
      wanted_{newSpinBox(1, 99, 1), newSpinBox(1, 99, 1)},
      again_(newButton({}, Role::Ordinary, [this] { task_.isRunning() ? task_.cancel() : start(); })),
      table_(new FigureTable), proposals_(new QVBoxLayout) {
    ratio_->setLayout(rowOf({ratioName_, wanted_[0], newLabel(":"), wanted_[1]}));
    for (const QSpinBox* box : wanted_)
        connect(box, &QSpinBox::valueChanged, this, &StudiesView::start);
    connect(&task_, &BackgroundTask::progressed, this, [this] {
        again_->setText(task_.isRunning() ? tr("Cancel (%1%)").arg(task_.percent()) : tr("Again"));
        again_->setVisible(task_.isRunning() || study_ == Study::Deal || rows_.isEmpty());
    });
    QHBoxLayout* top = rowOf({caption_, ratio_, again_}, theme::gap);
    top->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addLayout(top);
    column->addWidget(table_, 100);
    column->addLayout(proposals_);
    column->addStretch(1);
}

void StudiesView::present(Study study, const RuleSet& rules, const Forces& forces) {
    if (study == study_ && rules == rules_ && forces == forces_)
        return;
    if (forces != forces_) {
        // Uneven armies usually want activations in proportion.
        const std::array units{count(unitsOf(forces, SideId::Red)), count(unitsOf(forces, SideId::Black))};
        for (int side = 0; side < 2; ++side) {
            const QSignalBlocker quiet(wanted_[side]);
            wanted_[side]->setValue(
                qRound(static_cast<double>(units[side]) /
                       std::max({1, std::gcd(units[0], units[1]), (std::ranges::max(units) + 98) / 99})));
        }
    }
    study_ = study;
    rules_ = rules;
    forces_ = forces;
    for (const SideId side : firstSides(2))
        wanted_[indexOf(side)]->setAccessibleName(activationsName(forces, side));
    ratioName_->setText(tr("Activations, %1").arg(pairing()));
    start();
}

QString StudiesView::pairing() const {
    constexpr int longest = 20;
    return tr("%1 to %2")
        .arg(shortened(sideName(forces_, SideId::Red), longest),
             shortened(sideName(forces_, SideId::Black), longest));
}

void StudiesView::show(const QString& caption, const QList<QStringList>& rows) {
    rows_ = rows;
    caption_->setText(caption);
    table_->present(rows);
    table_->setVisible(!rows.isEmpty() && study_ != Study::Balance);
    clear(proposals_);
}

void StudiesView::start() {
    ratio_->setVisible(study_ == Study::Balance);
    show({}, {});
    task_.cancel();
    const double ratio = static_cast<double>(wanted_[0]->value()) / wanted_[1]->value();
    if (const std::vector<Problem> problems = problemsOf(*rules_, forces_); !problems.empty())
        show(problemText(*rules_, problems.front()), {});
    else if (study_ == Study::Deal)
        deal();
    else if (study_ == Study::Balance)
        task_.start([rules = *rules_, forces = forces_,
                     ratio](const Progress& progress) { return balance(rules, forces, ratio, progress); },
                    [this](const std::vector<Proposal>& proposals) { showProposals(proposals); });
    else if (rules_->grades.empty())
        show(tr("All generals are alike under these rules."), {});
    else
        task_.start([rules = *rules_, forces = forces_](
                        const Progress& progress) { return gradeGrid(rules, forces, progress); },
                    [this](const GradeGrid& grid) { showGrid(grid); });
}

void StudiesView::showGrid(const GradeGrid& grid) {
    QList<QStringList> rows{{QString()}};
    for (int red = 0; red < count(grid.means); ++red) {
        const QString grade = ruleText(rules_->grades[red].name);
        rows.front() << Words::tr("%1: %2").arg(sideName(forces_, SideId::Black), grade);
        rows << QStringList{Words::tr("%1: %2").arg(sideName(forces_, SideId::Red), grade)};
        for (const std::array<double, 2>& means : grid.means[red])
            rows.back() << tr("%1 to %2").arg(decimal(means[0]), decimal(means[1]));
    }
    show((grid.exact ? tr("Activations a turn, %1, exactly.") : tr("Activations a turn, %1, estimated."))
             .arg(pairing()),
         rows);
}

void StudiesView::showProposals(const std::vector<Proposal>& proposals) {
    QList<QStringList> rows{{tr("Deck"), pairing(), tr("Long runs"), activationsName(forces_, SideId::Red),
                             activationsName(forces_, SideId::Black)}};
    show(proposals.empty()
             ? tr("These rules have no numbered cards whose values and copies could be changed.")
             : tr("The decks of about this size that come nearest, with the fewest long runs."),
         {});
    for (const Proposal& deck : proposals) {
        const QString gist =
            tr("%1 to 1, with a run of %2 cards or more in %3 of turns")
                .arg(decimal(deck.ratio, 2), num(longRun(deck.rules)), percent(deck.longRuns));
        rows << QStringList{statementOf(deck.rules).front(), decimal(deck.ratio, 4),
                            decimal(deck.longRuns, 4), decimal(deck.activations[0], 4),
                            decimal(deck.activations[1], 4)};
        auto* cards = new CardRow(48);
        cards->present(pictureOf(deck.rules, forces_, buildPiles(deck.rules, forces_)));
        QWidget* line = newFrame(Role::Row);
        QVBoxLayout* column = columnIn(line, 8, 2);
        column->addLayout(rowOf(
            {cards,
             newButton(tr("Open in the workshop"), Role::Link, [this, deck] { emit editWanted(deck.rules); }),
             newButton(tr("Use in this battle"), Role::Primary,
                       [this, deck] { emit useWanted(deck.rules); })}));
        column->addWidget(
            newParagraph(dotted({tr("Activations a turn: %1 %2, %3 %4")
                                     .arg(sideName(forces_, SideId::Red), decimal(deck.activations[0]),
                                          sideName(forces_, SideId::Black), decimal(deck.activations[1])),
                                 gist, deck.exact ? QString() : tr("estimated")})));
        proposals_->addWidget(line);
    }
    rows_ = rows;
}

void StudiesView::deal() {
    show(tr("Twenty turns, dealt apart from your battle."), sampleTurns(*rules_, forces_, 20, freshSeed()));
}

} // namespace galloper

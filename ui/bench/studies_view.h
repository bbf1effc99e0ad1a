#pragma once

#include "core/bench/studies.h"
#include "ui/widgets/background_task.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;
class QVBoxLayout;

namespace galloper {

class FigureTable;

/// The longer questions about one rule set: grade against grade, balancing, and sample turns.
class StudiesView : public QWidget {
    Q_OBJECT
public:
    enum class Study { Grades, Balance, Deal };
    StudiesView();
    void present(Study study, const RuleSet& rules, const Forces& forces);
    const QList<QStringList>& rows() const { return rows_; }

signals:
    void useWanted(const galloper::RuleSet& rules);
    void editWanted(const galloper::RuleSet& rules);

private:
    void start();
    void show(const QString& caption, const QList<QStringList>& rows);
    void showGrid(const GradeGrid& grid);
    void showProposals(const std::vector<Proposal>& proposals);
    void deal();
    /// "British to Zulus".
    QString pairing() const;

    Study study_ = Study::Grades;
    std::optional<RuleSet> rules_;
    Forces forces_;
    QList<QStringList> rows_;
    BackgroundTask task_;
    QLabel* caption_;
    QWidget* ratio_;
    QLabel* ratioName_;
    std::array<QSpinBox*, 2> wanted_;
    QPushButton* again_;
    FigureTable* table_;
    QVBoxLayout* proposals_;
};

} // namespace galloper

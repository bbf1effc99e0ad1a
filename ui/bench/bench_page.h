#pragma once

#include "ui/bench/bench_column.h"
#include "ui/widgets/controls.h"

#include <QComboBox>

class QButtonGroup;
class QCheckBox;
class QStackedWidget;

namespace galloper {

class ChartView;
class FigureTable;
class Library;
class Viewer;
class StudiesView;

/// Rule sets and generals side by side, with their odds.
class BenchPage : public Felt {
    Q_OBJECT
public:
    BenchPage(Viewer& viewer, Library& library);
    /// Puts the workshop's draft on the bench, and keeps it up to date there.
    void follow(const RuleSet& draft);
    std::vector<Tested> tested() const;

signals:
    void editWanted(const galloper::RuleSet& rules);
    void applied();
    void writeUpWanted(const galloper::RuleSet& rules);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildViews();
    QLayout* buildTools();
    std::vector<RulesChoice> choices() const;
    void offerAll();
    void addColumn(int choice);
    void arrange();
    void refresh();
    void showFigure(Figure figure);
    QList<QStringList> rows() const;
    std::optional<Figure> figure() const;

    Viewer& viewer_;
    Library& library_;
    std::optional<RuleSet> draft_;
    bool draftIsNew_ = false;
    QList<BenchColumn*> columns_;
    QHBoxLayout* top_;
    QPushButton* add_;
    QButtonGroup* views_;
    QStackedWidget* stack_;
    ChartView* chart_;
    QVBoxLayout* sentences_;
    FigureTable* table_;
    StudiesView* studies_;
    QComboBox* studied_;
    QCheckBox* atLeast_;
    QWidget* chartTools_;
};

} // namespace galloper

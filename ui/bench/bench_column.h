#pragma once

#include "ui/session/forecast.h"
#include "ui/words/rules/bench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace galloper {

/// Something that the bench can test.
struct RulesChoice {
    QString name;
    RuleSet rules;
};

/// One place on the bench: a rule set, a pairing of generals, and their odds.
class BenchColumn : public QWidget {
    Q_OBJECT
public:
    BenchColumn();
    /// Keeps the choice where it is still on offer.
    void offer(const std::vector<RulesChoice>& choices, const Forces& forces);
    void choose(int choice);
    int chosen() const;
    void setSeries(int series, bool removable);

    const RuleSet& rules() const { return choices_[chosen()].rules; }
    Forces forces() const;
    QString name() const;
    const std::optional<Odds>& odds() const { return forecast_->odds(); }

signals:
    void changed();
    void removeWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void listGrades();
    void ask();
    void showStatus();

    std::vector<RulesChoice> choices_;
    Forces forces_;
    int series_ = 0;
    Forecast* forecast_;
    QComboBox* sets_;
    std::array<QComboBox*, 2> grades_;
    QLabel* status_;
    QPushButton* stop_;
    QPushButton* remove_;
};

} // namespace galloper

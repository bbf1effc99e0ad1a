#pragma once

#include "core/campaign/study.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/controls.h"

class QSpinBox;

namespace galloper {

class CampaignSession;
class ChartView;
class FigureTable;

/// Which cure works: the computer plays itself on the open campaign's map, under its numbers.
class StudyPage : public Felt {
    Q_OBJECT
public:
    explicit StudyPage(CampaignSession& session);

private:
    void start();
    void present(const std::vector<campaign::Score>& scores);

    CampaignSession& session_;
    BackgroundTask task_;

    QList<QStringList> rows_;
    QSpinBox* games_;
    QPushButton* run_;
    QLabel* status_;
    ChartView* chart_;
    FigureTable* table_;
    QWidget* exports_;
};

} // namespace galloper

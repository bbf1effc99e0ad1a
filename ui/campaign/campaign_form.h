#pragma once

#include "core/campaign/history.h"
#include "core/campaign/study.h"
#include "ui/widgets/form.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace galloper {

/// Asks for the players, the map and the rules of a new campaign.
class CampaignForm : public Form {
    Q_OBJECT
public:
    CampaignForm(QWidget* parent, std::function<void(const campaign::Opening&)> start);
    /// Takes a player's own map, or says what is wrong with it.
    void useMap(const QString& path);

private:
    QWidget* buildMapRow();
    QWidget* buildNumbers();
    void saveMap();
    void startFrom(const campaign::Settings& settings);
    void check();
    campaign::Opening opening() const;

    campaign::Map map_;
    QString mapError_;
    QComboBox* players_;
    QComboBox* skill_;
    QComboBox* opening_;
    QComboBox* activation_;
    QComboBox* losses_;
    QLabel* mapName_;
    QCheckBox* pool_ = nullptr;
    std::map<campaign::Cure, QCheckBox*> cures_;
    std::vector<QSpinBox*> dials_;
    std::vector<QLineEdit*> lists_;
    QLabel* problem_;
    QPushButton* start_ = nullptr;
};

} // namespace galloper

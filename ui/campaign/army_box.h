#pragma once

#include "core/campaign/campaign.h"
#include "ui/widgets/controls.h"

class QComboBox;

namespace galloper {

class CampaignSession;
class MapView;

/// The chosen army, troop by troop. All that the mouse does on the map can be done here by keyboard.
class ArmyBox : public QWidget {
    Q_OBJECT
public:
    ArmyBox(CampaignSession& session, MapView& map);
    void chooseNext();
    /// The next that has yet to march.
    void chooseNextToMarch();
    void offerMarches();

private:
    void refresh();
    void fillMarches(QMenu& menu);
    QString hintText() const;
    void addTroop(const campaign::Troop& troop, const QString& service);

    CampaignSession& session_;
    MapView& map_;
    QComboBox* armies_;
    QPushButton* march_;
    QLabel* hint_;
    QVBoxLayout* troops_;
};

} // namespace galloper

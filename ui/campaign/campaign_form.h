#pragma once

#include "core/campaign/opening.h"
#include "ui/widgets/form.h"

namespace galloper {

class Library;
class PowersBox;
class RulesBox;

/// Asks for the map, the powers and the rules of a new campaign.
class CampaignForm : public FormDialog {
    Q_OBJECT
public:
    CampaignForm(QWidget* parent, const Library& library,
                 std::function<void(const campaign::Opening&)> start);
    /// Takes a player's own map, or says what is wrong with it.
    void useMap(const QString& path);

private:
    QWidget* buildMapRow();
    void fillMaps(QMenu& menu);
    void edit(const campaign::Map& map, const QString& path);
    void setMap(const campaign::Map& map, const QString& path);
    void followPowers();
    void warn(const QString& text);
    campaign::Opening opening() const;

    const Library& library_;
    campaign::Map map_;
    QString mapPath_;
    QLabel* mapName_;
    QComboBox* opening_;
    PowersBox* powers_;
    RulesBox* rules_;
    QLabel* problem_;
    QPushButton* start_ = nullptr;
};

} // namespace galloper

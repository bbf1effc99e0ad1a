#pragma once

#include "ui/muster/list_draft.h"
#include "ui/widgets/brought_file.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QSpinBox;
class QVBoxLayout;

namespace galloper {

class Library;

/// One side of a new battle: its name, its colours, and an army or just a number of units.
class SideSetup : public QWidget {
    Q_OBJECT

public:
    SideSetup(const Library& library, SideId side);

    /// Gives the side its name, colours and units. If it has survivors, the forces must be theirs.
    void addTo(Forces& forces) const;
    /// With the list that it was read from, if any.
    void take(const Army& army, std::optional<ListDraft> draft = {});
    /// Those of an earlier battle, who stay until the player brings another army or changes this one.
    void takeSurvivors(const Forces& forces);
    bool hasSurvivors() const;
    const std::optional<Army>& army() const { return army_; }
    /// Gives the type to all its units like this one, and returns how many they are.
    int setTypeLike(const Unit& unit, UnitType type);
    void tell(const QString& news);
    void bring(const BroughtFile& file);
    void reset();
    /// For a side that has brought no army.
    void setUnits(int units);

    bool isOpponents() const;
    void setOpponents(bool on);
    QString name() const;
    /// Names the two sides with which a third or fourth could fight.
    void offerAllies(const QStringList& names);

signals:
    void changed();
    /// A list that was brought here has yet to be read.
    void listBrought(const galloper::ListSource& source);
    void correctionWanted(const galloper::ListDraft& draft);
    void typePicked(const galloper::Unit& unit, galloper::UnitType type);
    void failed(const QString& why);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fillMenu(QMenu& menu);
    void refresh();
    void showAssumedTypes();

    const Library& library_;
    SideId side_;
    Colours colours_;
    std::optional<Army> army_;
    std::optional<Army> survivors_;
    std::optional<ListDraft> draft_;
    QLineEdit* name_;
    QPushButton* badge_;
    QCheckBox* opponent_ = nullptr;
    QComboBox* ally_ = nullptr;
    QSpinBox* units_;
    QWidget* number_;
    QLabel* summary_;
    QWidget* brought_;
    QVBoxLayout* assumed_;
    QLabel* news_;
};

} // namespace galloper

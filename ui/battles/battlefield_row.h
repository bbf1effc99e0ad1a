#pragma once

#include "core/scenario/scenario.h"
#include "ui/art/side_look.h"
#include "ui/widgets/controls.h"

class QCheckBox;
class QComboBox;

namespace galloper {

class Library;

/// A new battle's battlefield. A solo battle always has one, and in any other it is a switch.
class BattlefieldRow : public QWidget {
    Q_OBJECT
public:
    /// What the rest of the set-up has settled.
    struct Setting {
        Battlefield given; ///< The scenario's, or an open plain.
        std::vector<solo::Objective> objectives;
        bool isSolo = false;
        bool hasScenario = false;
        Edge from = Edge::Near;
        std::array<SideLook, bothEdges.size()> looks;
        bool operator==(const Setting&) const = default;
    };

    explicit BattlefieldRow(const Library& library);

    /// The small map, for the page to put where it has room.
    QWidget* picture() const { return picture_; }
    void follow(const Setting& setting);
    /// Nothing, for a battle that has none.
    std::optional<Battlefield> chosen() const;
    /// Whether a battle could be fought on it, or there is none.
    bool isFit() const { return isFit_; }
    /// Switches it off, and forgets what was drawn.
    void reset();

signals:
    void changed();
    /// They are a scenario's, so one is wanted for this table.
    void objectivesWanted();

private:
    bool hasProblems(const Battlefield& field) const;
    void edit();
    void deal();
    void take(const Battlefield& field);
    void present();
    QPixmap smallMap(const Battlefield& field) const;

    const Library& library_;
    Setting setting_;
    /// Each given table, and what the player has made of it. A look at another scenario loses nothing.
    std::vector<std::pair<Battlefield, Battlefield>> own_;
    bool isFit_ = true;
    QCheckBox* switch_;
    QLabel* heading_;
    QPushButton* edit_;
    QPushButton* deal_;
    QPushButton* putBack_;
    QPushButton* objectives_;
    QComboBox* pace_;
    QComboBox* horse_;
    QLabel* picture_;
};

} // namespace galloper

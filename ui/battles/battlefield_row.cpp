#include "ui/battles/battlefield_row.h"

#include "ui/art/battlefield_art.h"
#include "ui/session/library.h"
#include "ui/widgets/battlefield_editor.h"

#include <QCheckBox>
#include <QComboBox>

namespace galloper {

BattlefieldRow::BattlefieldRow(const Library& library)
    : library_(library), switch_(new QCheckBox(tr("A battlefield"))),
      heading_(newLabel(tr("The battlefield"), Role::Quiet)),
      edit_(newButton(tr("Edit…"), Role::Link, [this] { edit(); })),
      deal_(newButton(tr("Deal me a table"), Role::Link, [this] { deal(); })),
      putBack_(newButton(tr("Put it back"), Role::Link,
                         [this] {
                             edit_->setFocus();
                             take(setting_.given);
                         })),
      objectives_(newButton(tr("Add objectives…"), Role::Link, [this] { emit objectivesWanted(); })),
      pace_(comboOf({})), horse_(comboOf({tr("less than twice as far as foot"), tr("twice as far as foot")})),
      picture_(newLabel({})) {
    pace_->addItems(QStringList(slowestPace, {}));
    pace_->setAccessibleName(tr("Foot cross a zone in"));
    horse_->setAccessibleName(tr("Horse move"));
    auto* moves = new QGridLayout(new QWidget);
    moves->setContentsMargins({});
    moves->setVerticalSpacing(3);
    moves->setColumnStretch(1, 1);
    const auto offer = [&](int row, QComboBox* box, int Battlefield::* setting) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this, [this, setting](int place) {
            Battlefield field = *chosen();
            field.*setting = place + 1;
            take(field);
        });
        moves->addWidget(newLabel(box->accessibleName(), Role::Quiet), row, 0);
        moves->addWidget(box, row, 1);
    };
    offer(0, pace_, &Battlefield::pace);
    offer(1, horse_, &Battlefield::horseSteps);
    setTip(switch_, tr("A sketch of the table, with a counter for each command"));
    setTip(putBack_, tr("Goes back to the scenario's own battlefield, or to an open plain"));
    edit_->setAccessibleName(tr("Edit the battlefield"));
    picture_->setAccessibleName(heading_->text());
    picture_->setAlignment(Qt::AlignTop);
    picture_->hide();
    connect(switch_, &QCheckBox::clicked, this, [this] {
        present();
        emit changed();
    });
    QVBoxLayout* column = columnIn(this, 0, 3);
    column->addLayout(rowOf({switch_, heading_, edit_, deal_, objectives_, putBack_, stretch}));
    column->addWidget(moves->parentWidget());
    present();
}

void BattlefieldRow::follow(const Setting& setting) {
    if (setting == setting_)
        return;
    setting_ = setting;
    present();
}

std::optional<Battlefield> BattlefieldRow::chosen() const {
    if (!setting_.isSolo && !switch_->isChecked())
        return std::nullopt;
    for (const auto& [given, own] : own_)
        if (given == setting_.given)
            return own;
    return setting_.given;
}

void BattlefieldRow::reset() {
    own_.clear();
    switch_->setChecked(false);
    present();
}

bool BattlefieldRow::hasProblems(const Battlefield& field) const {
    return !problemsIn(ZoneMap(field), solo::objectivePointsOf({.objectives = setting_.objectives})).empty();
}

void BattlefieldRow::edit() {
    editBattlefield(this, library_.settings(), *chosen(), setting_.from, setting_.objectives,
                    [this](const Battlefield& field) { take(field); });
}

// The sides still set up where the scenario says. A lake may fall on an objective, and is then dealt again.
void BattlefieldRow::deal() {
    constexpr int mostDeals = 20;
    const Battlefield table = *chosen();
    Battlefield dealt;
    for (int deals = 0; deals == 0 || (deals < mostDeals && hasProblems(dealt)); ++deals) {
        dealt = dealOwnedTerrain(library_.settings(), table);
        dealt.setUp = setting_.given.setUp;
    }
    take(dealt);
}

void BattlefieldRow::take(const Battlefield& field) {
    std::erase_if(own_, [this](const auto& made) { return made.first == setting_.given; });
    own_.emplace_back(setting_.given, field);
    present();
    emit changed();
}

void BattlefieldRow::present() {
    const std::optional<Battlefield> field = chosen();
    isFit_ = !field || !hasProblems(*field);
    switch_->setVisible(!setting_.isSolo);
    heading_->setVisible(setting_.isSolo);
    edit_->setVisible(field.has_value());
    deal_->setVisible(field.has_value());
    putBack_->setVisible(field && field != setting_.given);
    objectives_->setVisible(field && !setting_.hasScenario);
    pace_->parentWidget()->setVisible(setting_.isSolo);
    constexpr int inchesAcross = 72;
    const Battlefield& grid = field ? *field : setting_.given;
    for (int pace = 1; pace <= slowestPace; ++pace)
        pace_->setItemText(pace - 1, tr("%n move(s): about %1 inches a move, on a 6-foot table", "", pace)
                                         .arg(qRound(1.0 * inchesAcross / grid.columns / pace)));
    pace_->setCurrentIndex(grid.pace - 1);
    horse_->setCurrentIndex(grid.horseSteps - 1);
    if (field)
        picture_->setPixmap(smallMap(*field));
    // Until the page has taken it, showing it would open a window.
    if (picture_->parentWidget())
        picture_->setVisible(field.has_value());
}

// It is drawn larger and shrunk, so that its names do not crowd out its terrain.
QPixmap BattlefieldRow::smallMap(const Battlefield& field) const {
    constexpr QSizeF room(222, 148);
    constexpr qreal shrinking = 2;
    const QRectF table({}, fitTable(field, {{}, room * shrinking}).size());
    return painted(room, devicePixelRatioF(), [&](QPainter& painter) {
        painter.scale(1 / shrinking, 1 / shrinking);
        const FieldFrame frame(field, table, setting_.from);
        std::vector<ObjectiveMark> marks = marksOf(setting_.objectives);
        drawBattlefield(painter, frame, field, marks);
        const ZoneMap map(field);
        for (const Edge edge : bothEdges)
            drawSetUpArea(painter, frame, map.setUpZones(edge), setting_.looks[static_cast<int>(edge)].ink);
        for (int place = 0; place < count(marks); ++place) {
            if (const std::optional<Edge> holder = setting_.objectives[place].heldBy)
                marks[place].holder = setting_.looks[static_cast<int>(*holder)];
            drawObjective(painter, frame, marks[place]);
        }
    });
}

} // namespace galloper

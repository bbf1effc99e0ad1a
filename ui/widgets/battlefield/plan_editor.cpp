#include "ui/widgets/battlefield/plan_editor.h"

#include "core/files/error.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"
#include "ui/widgets/battlefield/owned_terrain.h"
#include "ui/widgets/battlefield/plan_panels.h"
#include "ui/widgets/battlefield/plan_words.h"
#include "ui/widgets/battlefield_editor.h"
#include "ui/widgets/bound.h"
#include "ui/widgets/picture_field.h"
#include "ui/widgets/speech.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QScreen>

namespace galloper {

namespace {

constexpr int tablePictureSize = 1600;

} // namespace

PlanEditor::PlanEditor(QWidget* parent, QSettings& settings, FieldPlan plan, Edge from,
                       PlanDraft::Scope scope, std::function<void(const FieldPlan&)> done)
    : FormDialog(parent, tr("The battlefield")), settings_(settings), draft_(std::move(plan), from, scope),
      canvas_(new PlanCanvas(draft_)), hint_(newParagraph({}, Role::Quiet)),
      problem_(newParagraph({}, Role::Problem)) {
    auto* body = new QWidget;
    auto* tools = new QWidget;
    tools->setLayout(buildTools());
    tools->setFixedWidth(290);
    QHBoxLayout* row = rowOf({tools}, theme::gap);
    row->addLayout(buildTable(), 1);
    body->setLayout(row);
    add({}, body)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    draft_.watch(hint_, [this](const FieldPlan&) {
        hint_->setText(PlanWords::hint(draft_));
        hint_->show();
        problem_->hide();
    });
    addAction({}, QKeySequence::Undo, this, [this] { draft_.undo(); });
    QAction* redo = addAction({}, this, [this] { draft_.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    const QSize room = parent->screen()->availableSize() - QSize(24, 48);
    resize(room.boundedTo({1500, 960}));
    ask(tr("Keep it"), [this, done = std::move(done)] { done(this->plan()); });
    canvas_->setFocus();
}

QLayout* PlanEditor::buildTools() {
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(rowOf({newButton(tr("Deal me a table"), Role::Ordinary, [this] { deal(); }),
                             newButton(tr("My pieces…"), Role::Link,
                                       [this] { askOwnedTerrain(this, settings_, [this] { deal(); }); })},
                            4));
    column->addWidget(newPalette(draft_, canvas_));
    column->addWidget(newPickedPanel(draft_, canvas_));
    column->addStretch(1);
    column->addLayout(buildGrid());
    return column;
}

QLayout* PlanEditor::buildGrid() {
    const Bound bound(draft_, Typing::CountsWhenDone);
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    int offered = 0;
    const auto offer = [&](const QString& name, int least, int most, int Battlefield::* setting,
                           const QString& tip) {
        QSpinBox* box = bound.number(name, least, most, partOf(member(&FieldPlan::field), setting));
        setTip(box, tip);
        const int row = 2 * (offered / 2);
        const int column = offered++ % 2;
        grid->addWidget(newLabel(name, Role::Caption), row, column);
        grid->addWidget(box, row + 1, column);
        return box;
    };
    offer(tr("Columns"), fewestZonesAcross, mostZonesAcross, &Battlefield::columns,
          tr("Zones from left to right"));
    offer(tr("Rows"), fewestZonesAcross, mostZonesAcross, &Battlefield::rows, tr("Zones from edge to edge"));
    offer(tr("Moves to a zone"), 1, slowestPace, &Battlefield::pace,
          tr("The moves that foot take to cross a zone, under your rules"));
    offer(tr("Horse speed"), 1, mostHorseSteps, &Battlefield::horseSteps,
          tr("The zones that horse cross in the time that foot cross one"))
        ->setSuffix("×");
    return grid;
}

QLayout* PlanEditor::buildTable() {
    auto* going = new QCheckBox(tr("Show what the opponent sees"));
    setTip(going, tr("The going in each zone. A red bar is a step that a river bars, and a green arrow is a "
                     "crossing."));
    connect(going, &QCheckBox::toggled, canvas_, &PlanCanvas::showGoing);
    QPushButton* undo = newButton(tr("Undo"), Role::Link, [this] { draft_.undo(); });
    QPushButton* redo = newButton(tr("Redo"), Role::Link, [this] { draft_.redo(); });
    draft_.watch(undo, [this, undo, redo](const FieldPlan&) {
        undo->setEnabled(draft_.canUndo());
        redo->setEnabled(draft_.canRedo());
    });
    QHBoxLayout* bar = rowOf({going, stretch, buildPictureButton(), undo, redo});
    if (draft_.scope() == PlanDraft::Scope::Everything)
        bar->insertWidget(2, newButton(tr("Fair objectives"), Role::Link, [this] { dealObjectives(); }));

    // The words under the table keep their room, so that it does not jump.
    auto* words = new QWidget;
    words->setLayout(rowOf({hint_, problem_}));
    words->setFixedHeight((2 * fontMetrics().lineSpacing()) + 12);
    canvas_->setMinimumSize(480, 320);
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addLayout(bar);
    column->addWidget(canvas_, 1);
    column->addWidget(words);
    return column;
}

QWidget* PlanEditor::buildPictureButton() {
    return newMenuButton(tr("A picture beneath…"), Role::Link, [this](QMenu& menu) {
        menu.addAction(tr("From a file…"), this, [this] {
            for (const QString& path : askForPictures(this))
                takePicture([&] { return readPhoto(path, tablePictureSize).image; });
        });
        menu.addAction(tr("Paste"), this, [this] {
            takePicture([] { return pictureIn(QApplication::clipboard()->mimeData(), tablePictureSize); });
        });
        const auto remove = [this] {
            draft_.change([](FieldPlan& edited) { edited.field.picture.clear(); });
        };
        menu.addAction(tr("No picture"), this, remove)->setEnabled(!plan().field.picture.empty());
    });
}

void PlanEditor::takePicture(const std::function<QImage()>& read) {
    try {
        draft_.change(
            [&](FieldPlan& edited) { edited.field.picture = addPicture(read(), tablePictureSize); });
    } catch (const FileError& error) {
        complain(error.message());
    }
}

void PlanEditor::deal() {
    // The objectives and set-up areas stay, so a lake may fall on one.
    constexpr int tries = 10;
    FieldPlan dealt = plan();
    const std::vector<TablePoint> objectives = solo::objectivePointsOf({.objectives = dealt.objectives});
    for (int attempt = 0; attempt < tries; ++attempt) {
        dealt.field = dealOwnedTerrain(settings_, plan().field);
        dealt.field.setUp = plan().field.setUp;
        if (problemsIn(ZoneMap(dealt.field), objectives).empty())
            break;
    }
    draft_.pick(std::nullopt);
    draft_.replace(dealt);
    QStringList pieces;
    for (const PlanItem item : draft_.items())
        pieces << PlanWords::itemName(draft_, item);
    announce(this, pieces.join(u", "));
}

void PlanEditor::dealObjectives() {
    draft_.pick(std::nullopt);
    draft_.change([](FieldPlan& edited) {
        edited.objectives.clear();
        for (const DealtObjective& objective : fairObjectives(edited.field)) {
            addItem(edited, {.kind = PlanItem::Kind::Objective}, {TerrainShape::Point, {objective.at}});
            edited.objectives.back().points = objective.points;
        }
    });
}

void PlanEditor::complain(const QString& why) {
    hint_->hide();
    problem_->setText(why);
    problem_->show();
    announce(this, why);
}

void PlanEditor::accept() {
    // Finishes a number that is being typed.
    canvas_->setFocus();
    const std::vector<BattlefieldProblem> problems = draft_.problems();
    if (problems.empty()) {
        FormDialog::accept();
        return;
    }
    if (problems.front().why == BattlefieldProblem::Why::CrossingOnNoRiver)
        draft_.pick(PlanItem{PlanItem::Kind::Terrain, problems.front().place});
    complain(
        tr("%1 Put that right before you keep the table.").arg(PlanWords::problem(draft_, problems.front())));
}

} // namespace galloper

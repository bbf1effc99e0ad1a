#include "ui/widgets/battlefield/plan_panels.h"

#include "core/lists/limits.h"
#include "core/match.h"
#include "ui/widgets/battlefield/plan_art.h"
#include "ui/widgets/battlefield/plan_words.h"
#include "ui/widgets/bound.h"

#include <QMouseEvent>

namespace galloper {

namespace {

/// A button keeps the mouse while it is held, so it tells the table where its piece is being dragged.
class PieceCarrier : public QObject {
public:
    PieceCarrier(QWidget* button, PlanCanvas* canvas, PlanTool tool)
        : QObject(button), canvas_(canvas), tool_(tool) {
        button->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* button, QEvent* event) override {
        if (!static_cast<QWidget*>(button)->isEnabled())
            return false;
        if (event->type() == QEvent::MouseMove) {
            if (const auto* move = static_cast<QMouseEvent*>(event); move->buttons().testFlag(Qt::LeftButton))
                canvas_->carry(tool_, canvas_->mapFromGlobal(move->globalPosition()));
        } else if (event->type() == QEvent::MouseButtonRelease) {
            canvas_->letGo();
        }
        return false;
    }

private:
    PlanCanvas* canvas_;
    PlanTool tool_;
};

/// Enter and Esc go back to the table, and do not close the editor.
class PickedName : public QLineEdit {
public:
    explicit PickedName(PlanCanvas* canvas) : canvas_(canvas) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
            canvas_->setFocus();
        else
            QLineEdit::keyPressEvent(event);
    }

private:
    PlanCanvas* canvas_;
};

template <class Plan>
auto* pickedObjectiveIn(Plan& plan, std::optional<PlanItem> item) {
    return item && item->kind == PlanItem::Kind::Objective ? &plan.objectives[item->place] : nullptr;
}

template <class Plan>
auto* pickedNameIn(Plan& plan, std::optional<PlanItem> item) {
    if (item && item->kind == PlanItem::Kind::Terrain)
        return &plan.field.terrain[item->place].name;
    auto* objective = pickedObjectiveIn(plan, item);
    return objective ? &objective->name : nullptr;
}

QComboBox* newItemList(PlanDraft& draft) {
    auto* list = new QComboBox;
    list->setAccessibleName(PlanWords::tr("What is picked"));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    draft.watch(list, [list, &draft](const FieldPlan&) {
        list->clear();
        list->addItem(PlanWords::tr("Nothing is picked"));
        for (const PlanItem item : draft.items()) {
            list->addItem(PlanWords::itemName(draft, item));
            if (item == draft.picked())
                list->setCurrentIndex(list->count() - 1);
        }
    });
    QObject::connect(list, &QComboBox::activated, list, [&draft](int row) {
        draft.pick(row > 0 ? std::optional(draft.items()[row - 1]) : std::nullopt);
    });
    return list;
}

QLineEdit* newNameField(PlanDraft& draft, PlanCanvas* canvas) {
    constexpr int longestPlaceName = 60;
    auto* field = new PickedName(canvas);
    field->setAccessibleName(PlanWords::tr("Its name"));
    field->setPlaceholderText(field->accessibleName());
    field->setMaxLength(longestPlaceName);
    draft.watch(field, [field, &draft](const FieldPlan& plan) {
        const std::string* name = pickedNameIn(plan, draft.picked());
        field->setEnabled(name != nullptr);
        if (!name)
            field->clear();
        else if (qs(*name) != field->text().simplified())
            field->setText(ruleText(*name));
    });
    const auto rename = [field, &draft] {
        draft.changeInRun("name", [&](FieldPlan& plan) {
            if (std::string* name = pickedNameIn(plan, draft.picked()))
                *name = field->text().simplified().toStdString();
        });
    };
    QObject::connect(field, &QLineEdit::textEdited, field, rename);
    QObject::connect(canvas, &PlanCanvas::naming, field, [field](const QString& typed) {
        if (!field->isEnabled())
            return;
        field->setFocus();
        field->selectAll();
        if (!typed.isEmpty())
            field->insert(typed);
    });
    return field;
}

} // namespace

QWidget* newPalette(PlanDraft& draft, PlanCanvas* canvas) {
    std::vector<PlanTool> tools;
    tools.reserve(allTerrainKinds.size() + 3);
    for (const TerrainKind kind : allTerrainKinds)
        tools.push_back({.terrain = kind});
    if (draft.scope() == PlanDraft::Scope::Everything)
        tools.push_back({.kind = PlanItem::Kind::Objective});
    for (const Edge edge : {draft.from(), opposite(draft.from())})
        tools.push_back({.kind = PlanItem::Kind::SetUp, .edge = edge});

    auto* palette = new QWidget;
    palette->setStyleSheet("QPushButton { text-align: left; padding: 1px 3px; }");
    auto* grid = new QGridLayout(palette);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    int cell = 0;
    for (const PlanTool tool : tools) {
        QPushButton* button =
            newButton(PlanWords::toolName(draft, tool), Role::Ordinary, [&draft, canvas, tool] {
                draft.takeUp(draft.tool() == tool ? std::nullopt : std::optional(tool));
                canvas->setFocus();
            });
        button->setCheckable(true);
        button->setIcon(iconOf(tool));
        button->setIconSize({34, 30});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (tool.kind == PlanItem::Kind::Terrain)
            setTip(button, PlanWords::meaningOf(tool.terrain));
        new PieceCarrier(button, canvas, tool);
        draft.watch(button, [button, &draft, tool](const FieldPlan& plan) {
            button->setChecked(draft.tool() == tool);
            button->setEnabled(hasRoomFor(plan, tool));
        });
        // The two set-up areas share a row.
        if (tool.kind == PlanItem::Kind::SetUp && tool.edge == draft.from())
            cell += cell % 2;
        grid->addWidget(button, cell / 2, cell % 2);
        ++cell;
    }
    return palette;
}

QWidget* newPickedPanel(PlanDraft& draft, PlanCanvas* canvas) {
    auto* panel = new QWidget;
    QVBoxLayout* column = columnIn(panel, 0, 6);
    column->addWidget(newItemList(draft));
    QLineEdit* name = newNameField(draft, canvas);
    QSpinBox* points =
        Bound(draft, Typing::CountsWhenDone)
            .number(PlanWords::tr("Points"), 1, mostValue, lens<FieldPlan>([&draft](auto& plan) {
                        auto* objective = pickedObjectiveIn(plan, draft.picked());
                        return objective ? &objective->points : nullptr;
                    }));
    setTip(points, points->accessibleName());
    QPushButton* remove = newButton(PlanWords::tr("Delete"), Role::Link, [&draft, canvas] {
        canvas->setFocus();
        draft.removePicked();
    });
    column->addLayout(rowOf({name, points, remove}, 4));
    draft.watch(panel, [&draft, points, remove](const FieldPlan& plan) {
        points->setVisible(pickedObjectiveIn(plan, draft.picked()) != nullptr);
        remove->setEnabled(draft.picked().has_value());
    });
    return panel;
}

} // namespace galloper

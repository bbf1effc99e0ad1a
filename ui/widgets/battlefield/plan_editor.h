#pragma once

#include "ui/widgets/battlefield/plan_canvas.h"
#include "ui/widgets/form.h"

class QSettings;

namespace galloper {

/// The battlefield's editor. It opens at once, and does not keep a table that has problems.
class PlanEditor : public FormDialog {
    Q_OBJECT
public:
    PlanEditor(QWidget* parent, QSettings& settings, FieldPlan plan, Edge from, PlanDraft::Scope scope,
               std::function<void(const FieldPlan&)> done);
    const FieldPlan& plan() const { return draft_.value(); }
    void accept() override;

protected:
    bool holdsWork() const override { return plan() != first_; }

private:
    QLayout* buildTools();
    QLayout* buildGrid();
    QLayout* buildTable();
    QWidget* buildPictureButton();
    void deal();
    void dealObjectives();
    void takePicture(const std::function<QImage()>& read);
    void complain(const QString& why);

    QSettings& settings_;
    PlanDraft draft_;
    FieldPlan first_ = plan();
    PlanCanvas* canvas_;
    QLabel* hint_;
    QLabel* problem_;
};

} // namespace galloper

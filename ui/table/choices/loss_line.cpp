#include "ui/table/choices/loss_line.h"

#include "ui/art/theme.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/widgets/controls.h"

namespace galloper {

QWidget* newLossLine(Viewer& viewer) {
    QWidget* line = newFrame(Role::Row);
    QLabel* text = newParagraph({});
    text->setFont(theme::legible(theme::sans(14, QFont::Medium)));
    QLabel* hint = newLabel({}, Role::Caption);
    QPushButton* nobody =
        newButton({}, Role::Link, [&viewer] { viewer.choose(*viewer.prompt().loss->nobody); });
    QHBoxLayout* row = rowOf({text, hint, nobody});
    row->setStretch(0, 1);
    row->setContentsMargins(10, 2, 6, 2);
    line->setLayout(row);
    line->hide();
    QObject::connect(&viewer, &Viewer::changed, line, [=, &viewer] {
        const std::optional<LossPrompt>& loss = viewer.prompt().loss;
        line->setVisible(loss.has_value());
        if (!loss)
            return;
        text->setText(loss->text);
        hint->setText(loss->nobody ? Prompts::tr("Another unit?\nClick its swords.")
                                   : Prompts::tr("By which unit?\nClick its swords."));
        nobody->setVisible(loss->nobody.has_value());
        if (loss->nobody)
            nobody->setText(loss->nobody->label);
    });
    return line;
}

} // namespace galloper

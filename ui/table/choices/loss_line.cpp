#include "ui/table/choices/loss_line.h"

#include "ui/art/theme.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/widgets/controls.h"

namespace galloper {

QString lossHint(const LossPrompt& loss) {
    return loss.nobody ? Prompts::tr("Wrong enemy? Click the swords by the right one.")
                       : Prompts::tr("Who did it? Click the swords by its name.");
}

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
        line->setVisible(loss && !viewer.prompt().battlefield);
        if (!loss)
            return;
        text->setText(loss->text);
        hint->setText(lossHint(*loss).replace("? ", "?\n"));
        nobody->setVisible(loss->nobody.has_value());
        if (loss->nobody)
            nobody->setText(loss->nobody->label);
    });
    return line;
}

} // namespace galloper

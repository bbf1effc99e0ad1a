#include "ui/muster/player_field.h"

#include "ui/muster/side_box.h"

namespace galloper {

InlineText* newPlayerField(const std::function<void(const std::string&)>& named) {
    auto* field =
        new InlineText(theme::sans(12), [named](const QString& name) { named(name.toStdString()); });
    field->setMaxLength(40);
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(100);
    field->setPlaceholderText(SideBox::tr("Player's name"));
    field->setToolTip(SideBox::tr("Who plays it, for the table and the report"));
    return field;
}

} // namespace galloper

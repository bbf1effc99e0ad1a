#include "ui/widgets/battlefield_editor.h"

#include "core/battlefield/dealing.h"
#include "ui/widgets/form.h"

namespace galloper {

QDialog* editBattlefield(QWidget* parent, QSettings& settings, const Battlefield& field, Edge,
                         const std::vector<solo::Objective>&, std::function<void(const Battlefield&)> done) {
    auto* form = new FormDialog(parent, FormDialog::tr("Battlefield"));
    form->ask(FormDialog::tr("Deal me a table"),
              [&settings, field, done = std::move(done)] { done(dealOwnedTerrain(settings, field)); });
    return form;
}

Battlefield dealOwnedTerrain(const QSettings&, const Battlefield& table) {
    return dealTable(freshSeed(), usualTerrain(), table);
}

} // namespace galloper

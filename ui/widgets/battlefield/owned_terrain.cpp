#include "ui/widgets/battlefield/owned_terrain.h"

#include "core/files/schema.h"
#include "ui/widgets/battlefield/plan_art.h"
#include "ui/widgets/battlefield/plan_words.h"
#include "ui/widgets/form.h"

#include <QSettings>
#include <QSpinBox>

namespace galloper {

namespace {

constexpr int mostOwned = 30;

QString settingFor(TerrainKind kind) {
    return "terrain/" + QString(savedName(kind));
}

} // namespace

OwnedTerrain ownedTerrainIn(const QSettings& settings) {
    OwnedTerrain owned = usualTerrain();
    for (const TerrainKind kind : allTerrainKinds)
        owned[kind] = std::clamp(settings.value(settingFor(kind), owned[kind]).toInt(), 0, mostOwned);
    return owned;
}

void askOwnedTerrain(QWidget* parent, QSettings& settings, std::function<void()> then) {
    auto* form = new FormDialog(parent, PlanWords::tr("The pieces that you own"));
    form->add({},
              newParagraph(
                  PlanWords::tr("A dealt table uses no more than these. A river needs a bridge or a ford."),
                  Role::Quiet));
    constexpr int inARow = 3;
    auto* grid = new QGridLayout(form->add({}, new QWidget));
    grid->setContentsMargins({});
    std::map<TerrainKind, QSpinBox*> boxes;
    for (const auto& [kind, pieces] : ownedTerrainIn(settings)) {
        QSpinBox* box = boxes[kind] = newSpinBox(0, mostOwned, pieces);
        box->setAccessibleName(PlanWords::kindName(kind));
        auto* picture = new QLabel;
        picture->setPixmap(iconOf(PlanTool{.terrain = kind}).pixmap(34, 30));
        QHBoxLayout* row = rowOf({picture, newLabel(box->accessibleName()), stretch, box});
        row->setContentsMargins(0, 4, theme::gap, 4);
        grid->addLayout(row, static_cast<int>(kind) / inARow, static_cast<int>(kind) % inARow);
    }
    form->ask(PlanWords::tr("Deal me a table"), [&settings, boxes, then = std::move(then)] {
        for (const auto& [kind, box] : boxes) {
            box->interpretText();
            settings.setValue(settingFor(kind), box->value());
        }
        then();
    });
}

} // namespace galloper

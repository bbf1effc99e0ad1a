#include "ui/muster/army_menu.h"

#include "core/battle/game/solo_secrets.h"
#include "core/files/keeping.h"
#include "core/lists/symbols.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/countdown/editors.h"
#include "ui/muster/colours_form.h"
#include "ui/muster/import_form.h"
#include "ui/session/library.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_table.h"
#include "ui/widgets/form.h"
#include "ui/words/names.h"
#include "ui/words/report/aftermath.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace galloper {

namespace {

/// New units are drawn for the period that the whole battle suggests.
Changes withSymbols(Forces forces, Changes changes) {
    for (const Change& change : changes)
        amend(forces, change);
    std::erase_if(forces.units, [](const Unit& unit) { return unit.struckOff; });
    const Period period = periodOf(forces.units).value_or(Period::Modern);
    for (Change& change : changes)
        if (auto* unit = std::get_if<Unit>(&change); unit && !unit->symbol && period != Period::Modern)
            unit->symbol = symbolFor(*unit, period);
    return changes;
}

void preview(QWidget* parent, Viewer& viewer, const Library& library, SideId side, ListSource source) {
    new ImportForm(parent, library, viewer.forces(), side, {std::move(source)},
                   viewer.view().turn == 0 ? Enlistment::Replace : Enlistment::Join,
                   [&viewer](const Changes& changes, const ListDraft&) {
                       viewer.muster(withSymbols(viewer.forces(), changes));
                   });
}

void importFile(QWidget* parent, Viewer& viewer, const Library& library, SideId side,
                const BroughtFile& file) {
    openListOrAsk(
        parent, file,
        [=, &viewer, &library](const ListSource& source) { preview(parent, viewer, library, side, source); },
        [&viewer](const QString& why) { emit viewer.file().failed(why); });
}

void fillAllyMenu(QMenu& menu, Viewer& viewer, SideId side) {
    for (const std::optional<SideId> ally : {std::optional<SideId>(), {SideId::Red}, {SideId::Black}}) {
        QAction* action = menu.addAction(
            ally ? plainItem(sideName(viewer.forces(), *ally)) : ImportForm::tr("Nobody"), &viewer,
            [=, &viewer] {
                if (Side changed = viewer.forces()[side]; std::exchange(changed.ally, ally) != ally)
                    viewer.muster({changed});
            });
        action->setCheckable(true);
        action->setChecked(viewer.forces()[side].ally == ally);
    }
}

void showRecord(QWidget* parent, const Forces& forces, SideId side) {
    const std::vector<Service>& record = forces[side].record;
    auto* form = new FormDialog(parent, ImportForm::tr("Service record: %1").arg(sideTitle(forces, side)));
    form->add({}, newParagraph(record.empty() ? ImportForm::tr("No battle has been fought to its end yet.")
                                              : recordText(record)));
    if (!record.empty()) {
        FigureTable* table = form->add({}, new FigureTable);
        table->present(recordRows(record));
        table->setMinimumSize(900, 240);
    }
    QStringList honoured;
    for (const UnitId unit : unitsOf(forces, side))
        if (!forces[unit].honours.empty())
            honoured << named(forces[unit].name) + u' ' + QString(count(forces[unit].honours), u'★');
    if (!honoured.isEmpty())
        form->add(ImportForm::tr("Battle honours"), newParagraph(shortened(honoured.join(u", "), 900)));
    form->tell();
}

/// An army is saved whole, so one that is partly out of sight is saved as it was mustered.
bool isPartlyHidden(const Viewer& viewer, SideId side) {
    return !viewer.showsUnseen() && hasUnseenUnits(viewer.view(), side);
}

void askToKeep(QWidget* parent, Viewer& viewer, Library& library, SideId side) {
    auto* form = new FormDialog(parent, ImportForm::tr("Save this army"));
    const Army mustered = armyOf(viewer.forcesAsMustered(), side);
    const Army standing =
        isPartlyHidden(viewer, side) ? mustered : armyOf(asTheyStand(withService(viewer.account())), side);
    QLineEdit* name = form->add(
        ImportForm::tr("Its name in your library"),
        new QLineEdit(mustered.name.empty() ? unfenced(sideName(viewer.forces(), side)) : qs(mustered.name)));
    name->selectAll();
    const QComboBox* how =
        mustered == standing
            ? nullptr
            : form->add(ImportForm::tr("Save it"),
                        comboOf({ImportForm::tr("As mustered for this battle"),
                                 ImportForm::tr("As it stands, with its losses and its record")}));
    form->ask(ImportForm::tr("Save it"), [=, &viewer, &library] {
        const Army& army = how && how->currentIndex() == 1 ? standing : mustered;
        SavedArmy saved{army, picturesFor(picturesIn(army))};
        saved.army.name = name->text().simplified().toStdString();
        viewer.file().attempt([&] {
            library.keep(saved);
            emit viewer.news(ImportForm::tr("Saved: %1. It is on offer whenever you set up a battle.")
                                 .arg(named(saved.army.name)));
        });
    });
}

} // namespace

bool offersList(const QMimeData* mime) {
    return !offersPicture(mime) && (!filesIn(mime).isEmpty() || mime->hasText());
}

void importList(QWidget* parent, Viewer& viewer, const Library& library, SideId side, const QMimeData* mime) {
    if (const QStringList files = mime ? filesIn(mime) : QStringList(); !files.isEmpty()) {
        for (const QString& path : files.first(std::min(count(files), mostSides)))
            importFile(parent, viewer, library, side, {path});
        return;
    }
    importFile(parent, viewer, library, side, BroughtFile::from(mime));
}

void fillArmyMenu(QMenu& menu, Viewer& viewer, Library& library, SideId side) {
    QWidget* parent = menu.parentWidget();
    menu.addAction(ImportForm::tr("Paste a list"), parent, [=, &viewer, &library] {
        importList(parent, viewer, library, side, QApplication::clipboard()->mimeData());
    });
    menu.addAction(ImportForm::tr("Type a list…"), parent,
                   [=, &viewer, &library] { importList(parent, viewer, library, side, nullptr); });
    menu.addAction(ImportForm::tr("Import a file…"), parent, [=, &viewer, &library] {
        if (const QString path = askForFile(parent, ImportForm::tr("Import an army list")); !path.isEmpty())
            importFile(parent, viewer, library, side, {path});
    });
    menu.addSeparator();
    for (const QString& path : library.armies())
        menu.addAction(
            plainItem(ImportForm::tr("Use %1").arg(QFileInfo(path).completeBaseName().replace(u'-', u' '))),
            parent, [=, &viewer, &library] { importFile(parent, viewer, library, side, {path}); });
    QMenu* samples = menu.addMenu(ImportForm::tr("Use a sample army"));
    for (const Army& army : sampleArmies())
        samples->addAction(qs(army.name), parent, [=, &viewer, &library] {
            preview(parent, viewer, library, side, {ArmyList{.forces = {{army}}}});
        });
    if (viewer.rules().countdown)
        fillSticksMenu(*menu.addMenu(ImportForm::tr("Sticks and assets")), viewer, side);
    menu.addSeparator();
    menu.addAction(ImportForm::tr("Colour and emblem…"), parent,
                   [=, &viewer] { editColours(parent, viewer, side); });
    if (indexOf(side) >= fewestSides)
        fillAllyMenu(*menu.addMenu(ImportForm::tr("Allied with")), viewer, side);
    menu.addAction(ImportForm::tr("Service record"), parent,
                   [=, &viewer] { showRecord(parent, withService(viewer.account()), side); });
    menu.addAction(ImportForm::tr("Save this army…"), parent,
                   [=, &viewer, &library] { askToKeep(parent, viewer, library, side); });
    menu.addAction(ImportForm::tr("Export as CSV…"), parent, [=, &viewer] {
        const QString path = askWhereToSave(parent, ImportForm::tr("Export the army"),
                                            sideTitle(viewer.forces(), side), ".csv");
        const Army army =
            armyOf(isPartlyHidden(viewer, side) ? viewer.forcesAsMustered() : viewer.forces(), side);
        if (!path.isEmpty())
            viewer.file().attempt([&] { exportFile(path, armiesCsv({army}, localSeparator())); });
    });
}

void editColours(QWidget* parent, Viewer& viewer, SideId side) {
    askForColours(parent, sideName(viewer.forces(), side), side, viewer.forces()[side].colours,
                  [&viewer, side](const Colours& colours) {
                      if (Side changed = viewer.forces()[side];
                          std::exchange(changed.colours, colours) != colours)
                          viewer.muster({changed});
                  });
}

} // namespace galloper

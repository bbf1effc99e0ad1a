#include "ui/muster/army_menu.h"

#include "core/files/disk.h"
#include "core/files/keeping.h"
#include "core/lists/limits.h"
#include "core/lists/symbols.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/countdown/editors.h"
#include "ui/muster/colours_form.h"
#include "ui/muster/import_form.h"
#include "ui/session/library.h"
#include "ui/session/session.h"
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

void preview(QWidget* parent, Session& session, SideId side, ListSource source) {
    new ImportForm(
        parent, session.forces(), side, std::move(source),
        session.view().turn == 0 ? Enlistment::Replace : Enlistment::Join,
        [&session](const Changes& changes) { session.muster(withSymbols(session.forces(), changes)); });
}

void importFile(QWidget* parent, Session& session, SideId side, const QString& path) {
    session.attempt([&] {
        inFile(path, [&] { preview(parent, session, side, openList(readFile(path, largestList))); });
    });
}

void fillAllyMenu(QMenu& menu, Session& session, SideId side) {
    for (const std::optional<SideId> ally : {std::optional<SideId>(), {SideId::Red}, {SideId::Black}}) {
        QAction* action = menu.addAction(
            ally ? plainItem(sideName(session.forces(), *ally)) : ImportForm::tr("Nobody"), &session,
            [=, &session] {
                if (Side changed = session.forces()[side]; std::exchange(changed.ally, ally) != ally)
                    session.muster({changed});
            });
        action->setCheckable(true);
        action->setChecked(session.forces()[side].ally == ally);
    }
}

void showRecord(QWidget* parent, const Forces& forces, SideId side) {
    const std::vector<Service>& record = forces[side].record;
    auto* form = new Form(parent, ImportForm::tr("Service record: %1").arg(sideTitle(forces, side)));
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

void askToKeep(QWidget* parent, Session& session, Library& library, SideId side) {
    auto* form = new Form(parent, ImportForm::tr("Save this army"));
    const Army mustered = armyOf(session.forcesAsMustered(), side);
    const Army standing = armyOf(asTheyStand(withService(session.account())), side);
    QLineEdit* name =
        form->add(ImportForm::tr("Its name in your library"),
                  new QLineEdit(mustered.name.empty() ? unfenced(sideName(session.forces(), side))
                                                      : qs(mustered.name)));
    name->selectAll();
    const QComboBox* how =
        mustered == standing
            ? nullptr
            : form->add(ImportForm::tr("Save it"),
                        comboOf({ImportForm::tr("As mustered for this battle"),
                                 ImportForm::tr("As it stands, with its losses and its record")}));
    form->ask(ImportForm::tr("Save it"), [=, &session, &library] {
        const Army& army = how && how->currentIndex() == 1 ? standing : mustered;
        SavedArmy saved{army, picturesFor(picturesIn(army))};
        saved.army.name = name->text().simplified().toStdString();
        session.attempt([&] {
            library.keep(saved);
            emit session.news(ImportForm::tr("Saved: %1. It is on offer whenever you set up a battle.")
                                  .arg(named(saved.army.name)));
        });
    });
}

} // namespace

bool offersList(const QMimeData* mime) {
    return !offersPicture(mime) && (!filesIn(mime).isEmpty() || mime->hasText());
}

void importList(QWidget* parent, Session& session, SideId side, const QMimeData* mime) {
    if (const QStringList files = mime ? filesIn(mime) : QStringList(); !files.isEmpty()) {
        for (const QString& path : files.first(std::min(count(files), mostSides)))
            importFile(parent, session, side, path);
        return;
    }
    session.attempt(
        [&] { preview(parent, session, side, openList(mime ? mime->text().toUtf8() : QByteArray())); });
}

void fillArmyMenu(QMenu& menu, Session& session, Library& library, SideId side) {
    QWidget* parent = menu.parentWidget();
    menu.addAction(ImportForm::tr("Paste a list"), parent, [=, &session] {
        importList(parent, session, side, QApplication::clipboard()->mimeData());
    });
    menu.addAction(ImportForm::tr("Type a list…"), parent,
                   [=, &session] { importList(parent, session, side, nullptr); });
    menu.addAction(ImportForm::tr("Import a file…"), parent, [=, &session] {
        if (const QString path = askForFile(parent, ImportForm::tr("Import an army list")); !path.isEmpty())
            importFile(parent, session, side, path);
    });
    menu.addSeparator();
    for (const QString& path : library.armies())
        menu.addAction(
            plainItem(ImportForm::tr("Use %1").arg(QFileInfo(path).completeBaseName().replace(u'-', u' '))),
            parent, [=, &session] { importFile(parent, session, side, path); });
    QMenu* samples = menu.addMenu(ImportForm::tr("Use a sample army"));
    for (const Army& army : sampleArmies())
        samples->addAction(qs(army.name), parent,
                           [=, &session] { preview(parent, session, side, {ArmyList{.forces = {{army}}}}); });
    if (session.rules().countdown)
        fillSticksMenu(*menu.addMenu(ImportForm::tr("Sticks and assets")), session, side);
    menu.addSeparator();
    menu.addAction(ImportForm::tr("Colour and emblem…"), parent,
                   [=, &session] { editColours(parent, session, side); });
    if (indexOf(side) >= fewestSides)
        fillAllyMenu(*menu.addMenu(ImportForm::tr("Allied with")), session, side);
    menu.addAction(ImportForm::tr("Service record"), parent,
                   [=, &session] { showRecord(parent, withService(session.account()), side); });
    menu.addAction(ImportForm::tr("Save this army…"), parent,
                   [=, &session, &library] { askToKeep(parent, session, library, side); });
    menu.addAction(ImportForm::tr("Export as CSV…"), parent, [=, &session] {
        const QString path = askWhereToSave(parent, ImportForm::tr("Export the army"),
                                            sideTitle(session.forces(), side), ".csv");
        if (!path.isEmpty())
            session.attempt(
                [&] { exportFile(path, armiesCsv({armyOf(session.forces(), side)}, localSeparator())); });
    });
}

void editColours(QWidget* parent, Session& session, SideId side) {
    askForColours(parent, sideName(session.forces(), side), side, session.forces()[side].colours,
                  [&session, side](const Colours& colours) {
                      if (Side changed = session.forces()[side];
                          std::exchange(changed.colours, colours) != colours)
                          session.muster({changed});
                  });
}

} // namespace galloper

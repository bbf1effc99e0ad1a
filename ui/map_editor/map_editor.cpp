#include "ui/map_editor/map_editor.h"

#include "core/campaign/map_edits.h"
#include "core/files/keeping.h"
#include "core/files/map_file.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"
#include "ui/map_editor/map_sheet.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picture_field.h"
#include "ui/words/campaign/campaign.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDropEvent>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>

namespace galloper {

using namespace campaign;

namespace {

/// Enough for 300 dots to the inch across a page.
constexpr int mapPictureSize = 2400;
constexpr int mostFaultsShown = 6;

QString faultText(const Map& map, const MapFault& fault) {
    if (fault.why == MapFault::Why::NoCapital)
        return MapEditor::tr("Mark at least two capitals, one for each power.");
    if (fault.why == MapFault::Why::NoResources)
        return MapEditor::tr("Mark some resource towns, to be fought for.");
    if (fault.why == MapFault::Why::CutOff)
        return MapEditor::tr("No road leads to %1.").arg(shortened(named(map[*fault.area].name), 20));
    return MapEditor::tr("A map can have at most %1 areas.").arg(mostAreas);
}

} // namespace

Map MapEditor::blankMap() {
    return {.name = tr("My map").toStdString(), .sheet = {1500, 1000}};
}

MapEditor::MapEditor(QWidget* parent, const Map& map, Keep keep)
    : QDialog(parent->window()), keep_(std::move(keep)), sheet_(new MapSheet(map)),
      advice_(newParagraph({}, Role::Accent)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The map editor"));
    setAcceptDrops(true);
    QVBoxLayout* column = columnIn(this, theme::gap, 8);
    column->addLayout(buildTools());
    column->addWidget(advice_);
    column->addLayout(rowOf({sheet_, buildPanel()}, theme::gap), 1);
    addAction(QString(), QKeySequence::Undo, sheet_, &MapSheet::undo);
    addAction(QString(), QKeySequence::Redo, sheet_, &MapSheet::redo);
    connect(sheet_, &MapSheet::changed, this, &MapEditor::refresh);
    connect(sheet_, &MapSheet::townAdded, this, [this] {
        name_->setFocus();
        name_->selectAll();
    });
    // Enter ends a name, and must not press a button as well. A click on one ends it too.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
        connect(button, &QPushButton::pressed, name_, &QLineEdit::editingFinished);
    }
    refresh();
    resize((screen()->availableSize() - QSize(30, 50)).boundedTo({1500, 950}));
    open();
    sheet_->setFocus();
}

QLayout* MapEditor::buildTools() {
    const std::array<std::pair<QString, QString>, 6> tools{
        {{tr("Towns"), tr("Click to put a town on the map, and type its name. Drag a town to move it.")},
         {tr("Roads"), tr("Drag from one town to another to join them. Do it again to take the road away.")},
         {tr("Sea lanes"), tr("Drag from one port to another, or to a sea that is already there. Then drag "
                              "the sea to where the water is.")},
         {tr("Capitals"), tr("Click a town to make it a capital. There is a power for each, up to six.")},
         {tr("Resources"), tr("Click a town to give it a star. These are the towns that win the war.")},
         {tr("Erase"), tr("Click a town or a sea to take it away, with its roads.")}}};
    QHBoxLayout* row = rowOf({newButton(tr("Load a picture…"), Role::Ordinary, [this] {
        for (const QString& path : askForPictures(this))
            loadPicture([&] { return readPhoto(path, mapPictureSize).image; });
    })});
    row->addSpacing(theme::gap);
    auto* group = new QButtonGroup(this);
    for (int index = 0; const auto& [name, advice] : tools) {
        QPushButton* button = newButton(name, Role::Ordinary, [this, tool = index++, text = advice] {
            sheet_->setTool(static_cast<MapSheet::Tool>(tool));
            advice_->setText(text);
        });
        button->setCheckable(true);
        group->addButton(button);
        row->addWidget(button);
    }
    group->buttons().front()->setChecked(true);
    advice_->setText(tools.front().second);
    row->addStretch();
    row->addWidget(undo_ = newButton(tr("Undo"), Role::Ordinary, [this] { sheet_->undo(); }));
    row->addWidget(redo_ = newButton(tr("Redo"), Role::Ordinary, [this] { sheet_->redo(); }));
    return row;
}

QWidget* MapEditor::buildPanel() {
    title_ = new InlineText(theme::serif(20), [this](const QString& text) {
        sheet_->edit([&](Map& map) { map.name = text.isEmpty() ? map.name : text.toStdString(); });
    });
    title_->setAccessibleName(tr("The map's name"));
    title_->setPlaceholderText(qs(blankMap().name));
    town_ = buildTown();
    auto* faults = new QWidget;
    faults_ = columnIn(faults, 0, 4);
    problem_ = newParagraph({}, Role::Problem);
    save_ = newButton(tr("Save as a file to share…"), Role::Link, [this] {
        if (const QString path = askWhereToSave(this, tr("The map"), qs(sheet_->map().name), mapSuffix);
            !path.isEmpty())
            attempt([&] { exportFile(path, mapText(wholeMap())); });
    });
    use_ = newButton(tr("Use this map"), Role::Primary, [this] { accept(); });
    auto* panel = new QWidget;
    panel->setFixedWidth(270);
    QVBoxLayout* column = columnIn(panel, 0, 8);
    for (QWidget* part :
         std::initializer_list<QWidget*>{newLabel(title_->accessibleName(), Role::Caption), title_, town_,
                                         newScrollArea(faults), problem_, save_})
        column->addWidget(part);
    column->addLayout(rowOf({newButton(tr("Cancel"), Role::Plain, [this] { reject(); }), stretch, use_}));
    return panel;
}

QWidget* MapEditor::buildTown() {
    name_ = new QLineEdit;
    name_->setAccessibleName(tr("This place's name"));
    name_->setMaxLength(60);
    connect(name_, &QLineEdit::textEdited, sheet_, &MapSheet::tryName);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (const std::optional<AreaId> area = sheet_->selected())
            sheet_->edit([&](Map& map) { renameArea(map, *area, name_->text().simplified().toStdString()); });
    });
    home_ = comboOf({});
    home_->setAccessibleName(tr("Who holds it at the start"));
    home_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(home_, &QComboBox::activated, this, [this](int index) {
        sheet_->edit([&](Map& map) {
            map[*sheet_->selected()].home = index > 0 ? std::optional(allPowers[index - 1]) : std::nullopt;
        });
    });
    auto* town = new QWidget;
    QVBoxLayout* column = columnIn(town, 0, 6);
    for (QWidget* part :
         std::initializer_list<QWidget*>{newLabel(name_->accessibleName(), Role::Caption), name_, home_})
        column->addWidget(part);
    return town;
}

void MapEditor::refresh() {
    const Map& map = sheet_->map();
    title_->present(map.name == blankMap().name ? QString() : qs(map.name));
    undo_->setEnabled(sheet_->canUndo());
    redo_->setEnabled(sheet_->canRedo());
    problem_->hide();
    if (const std::optional<AreaId> selected = sheet_->selected()) {
        const Area& area = map[*selected];
        name_->setText(qs(area.name));
        home_->clear();
        home_->addItem(tr("Held by nobody at first"));
        for (const Power power : firstPowers(powersOn(map)))
            home_->addItem(tr("Held at first from %1")
                               .arg(named(std::ranges::find(map.areas, power, &Area::capital)->name)));
        home_->setCurrentIndex(area.home ? indexOf(*area.home) + 1 : 0);
        home_->setVisible(!area.sea && !area.capital && powersOn(map) > 0);
    }
    town_->setVisible(sheet_->selected().has_value());
    showFaults();
}

void MapEditor::showFaults() {
    const std::vector<MapFault>& faults = sheet_->faults();
    save_->setEnabled(faults.empty());
    use_->setEnabled(faults.empty());
    clear(faults_);
    faults_->addWidget(faults.empty()
                           ? newParagraph(tr("Ready to play, with %n power(s). You name them next.", "",
                                             powersOn(sheet_->map())),
                                          Role::Quiet)
                           : newLabel(tr("Still to do"), Role::Caption));
    for (int index = 0; index < std::min(count(faults), mostFaultsShown); ++index) {
        const QString text = faultText(sheet_->map(), faults[index]);
        if (const std::optional<AreaId> area = faults[index].area) {
            QPushButton* link =
                newButton(plainItem(text), Role::Link, [this, area] { sheet_->select(area); });
            link->setAutoDefault(false);
            link->setMinimumWidth(1);
            faults_->addWidget(link);
        } else {
            faults_->addWidget(newParagraph(text));
        }
    }
    if (count(faults) > mostFaultsShown)
        faults_->addWidget(newLabel(tr("And %n more.", "", count(faults) - mostFaultsShown), Role::Quiet));
    faults_->addStretch();
}

// It takes the width of what is already there, so that no town moves.
void MapEditor::loadPicture(const std::function<QImage()>& read) {
    attempt([&] {
        const QImage picture = read();
        QImage flat(picture.size(), QImage::Format_RGB32);
        flat.fill(Qt::white);
        QPainter(&flat).drawImage(flat.rect(), picture);
        sheet_->edit([&](Map& map) {
            const int wide = map.sheet.empty()
                                 ? std::clamp(qRound(LandArt(map).bounds().right()), 100, 10'000)
                                 : map.sheet[0];
            map.sheet = {wide, std::clamp(qRound(static_cast<qreal>(wide) * flat.height() / flat.width()), 1,
                                          100'000)};
            map.picture = addPicture(flat, mapPictureSize);
        });
        sheet_->showAll();
    });
}

Map MapEditor::wholeMap() const {
    Map map = sheet_->map();
    map.pictures = picturesFor({map.picture});
    return map;
}

bool MapEditor::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        problem_->setText(error.message());
        problem_->show();
        return false;
    }
}

void MapEditor::accept() {
    sheet_->setFocus();
    if (!sheet_->canUndo() || attempt([this] { keep_(wholeMap()); }))
        QDialog::accept();
}

void MapEditor::reject() {
    if (!sheet_->canUndo() ||
        askPlainly(this, windowTitle(), tr("Throw away what you have done to this map?"),
                   QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

void MapEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(offersPicture(event->mimeData()));
}

void MapEditor::dropEvent(QDropEvent* event) {
    loadPicture([&] { return pictureIn(event->mimeData(), mapPictureSize); });
}

} // namespace galloper

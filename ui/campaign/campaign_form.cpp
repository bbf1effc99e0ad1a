#include "ui/campaign/campaign_form.h"

#include "core/files/map_file.h"
#include "core/match.h"
#include "ui/campaign/powers_box.h"
#include "ui/campaign/rules_box.h"
#include "ui/map_editor/map_editor.h"
#include "ui/session/library.h"
#include "ui/words/campaign/campaign.h"

#include <QComboBox>
#include <QFileInfo>
#include <QMenu>

namespace galloper {

using namespace campaign;

CampaignForm::CampaignForm(QWidget* parent, const Library& library,
                           std::function<void(const campaign::Opening&)> start)
    : FormDialog(parent, tr("A new campaign")), library_(library), mapName_(newHeading({}, 17)),
      opening_(comboOf({tr("An even game"), tr("As Wally Simon played it")})),
      powers_(new PowersBox(&library)), rules_(new RulesBox(RulesBox::When::AtTheStart)),
      problem_(newParagraph({}, Role::Problem)) {
    opening_->setAccessibleName(tr("The start"));
    add(tr("The map"), buildMapRow())->setMinimumWidth(860);
    add(tr("The powers: one for each capital on the map"), powers_);
    add({}, rules_);
    add({}, problem_);
    setMap(builtInMap(), {});
    start_ = ask(tr("Start the campaign"), [this, start = std::move(start)] { start(opening()); });
    connect(powers_, &PowersBox::changed, this, &CampaignForm::followPowers);
    connect(powers_, &PowersBox::failed, this, &CampaignForm::warn);
    connect(opening_, &QComboBox::activated, this, [this](int how) {
        Settings settings = cured(rules_->settings(), how == 0 ? Cure::All : Cure::None);
        settings.headStart = how == 0 ? evenGame().headStart : 0;
        rules_->present(map_, {settings, powers_->nations()});
    });
}

QWidget* CampaignForm::buildMapRow() {
    auto* row = new QWidget;
    row->setLayout(
        rowOf({mapName_, opening_, stretch,
               newButton(tr("Edit this map…"), Role::Link, [this] { edit(map_, mapPath_); }),
               newButton(tr("Make my own…"), Role::Link, [this] { edit(MapEditor::blankMap(), {}); }),
               newMenuButton(tr("Another map…"), Role::Link, [this](QMenu& menu) { fillMaps(menu); })}));
    return row;
}

void CampaignForm::fillMaps(QMenu& menu) {
    menu.addAction(qs(builtInMap().name), this, [this] { setMap(builtInMap(), {}); });
    for (const QString& path : library_.maps())
        menu.addAction(plainItem(QFileInfo(path).completeBaseName().replace(u'-', u' ')), this,
                       [this, path] { useMap(path); });
    menu.addSeparator();
    menu.addAction(tr("From a file…"), this, [this] {
        const QString path =
            askForFile(this, tr("The map"), tr("Galloper maps (*%1);;All files (*)").arg(mapSuffix));
        if (!path.isEmpty())
            useMap(path);
    });
}

void CampaignForm::edit(const Map& map, const QString& path) {
    new MapEditor(this, map,
                  [this, map, path](const Map& edited) { setMap(edited, library_.keep(edited, map, path)); });
}

void CampaignForm::useMap(const QString& path) {
    try {
        setMap(readMap(path), path);
    } catch (const FileError& error) {
        warn(error.message());
    }
}

void CampaignForm::setMap(const Map& map, const QString& path) {
    const bool hadSea = hasSea(map_);
    const Nations before = powers_->nations();
    map_ = map;
    mapPath_ = path;
    mapName_->setText(shortened(qs(map_.name), 30));
    Nations nations = usualNations(map_);
    for (int index = 0; index < count(nations); ++index) {
        const bool ships = nations[index].ships && !isLandlocked(map_, allPowers[index]);
        nations[index] = index < count(before)
                             ? before[index]
                             : Nation{.computer = index > 0 ? std::optional(Skill::Strong) : std::nullopt};
        if (hadSea != hasSea(map_) || before.size() != nations.size())
            nations[index].ships = ships;
        if (count(nations) == fewestPowers)
            nations[index].ally.reset();
    }
    // What evens the built-in map would only tilt another.
    const bool builtIn = map_ == builtInMap();
    opening_->setCurrentIndex(0);
    opening_->setVisible(builtIn);
    Settings settings = cured(rules_->settings(), builtIn ? Cure::All : Cure::None);
    settings.retreat = builtIn ? settings.retreat : rules_->settings().retreat;
    settings.headStart = builtIn ? evenGame().headStart : 0;
    settings.resourcesToWin = usualTownsToWin(map_);
    rules_->present(map_, {settings, nations});
    warn({});
    powers_->present(map_, nations);
}

void CampaignForm::followPowers() {
    const bool sound = isSound(powers_->nations());
    rules_->present(map_, {rules_->settings(), powers_->nations()});
    const auto name = [this](Power power) { return powerName(power, powers_->nations()[indexOf(power)]); };
    const std::optional<Mismatch> odds =
        mismatchIn({rules_->settings(), powers_->nations()}, powers_->forces());
    warn(!sound ? tr("If all are allies, there is nobody to fight.")
         : odds ? tr("An uneven war: %1 figures for %2, and %3 for %4. To even it, click a power's forces, "
                     "and give "
                     "it a match for another's.")
                      .arg(num(odds->figures[odds->stronger]), name(odds->stronger),
                           num(odds->figures[odds->weaker]), name(odds->weaker))
                : QString());
    start_->setEnabled(sound);
}

void CampaignForm::warn(const QString& text) {
    problem_->setText(text);
    problem_->setVisible(!text.isEmpty());
    // Or the rows would spread into the room that a warning has left, and move under the pointer.
    QMetaObject::invokeMethod(this, [this] { resize(width(), sizeHint().height()); }, Qt::QueuedConnection);
}

campaign::Opening CampaignForm::opening() const {
    Terms terms{rules_->settings(), powers_->nations()};
    terms.settings.foothold = terms.settings.foothold && hasIslandPower(map_, terms.nations);
    return openingOf(tr("The war for %1").arg(qs(map_.name)).toStdString(),
                     openCampaign(map_, terms, powers_->forces()), freshSeed());
}

} // namespace galloper

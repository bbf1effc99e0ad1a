#include "ui/campaign/campaign_form.h"

#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "core/match.h"
#include "ui/words/campaign.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStandardPaths>

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

constexpr std::array listSettings{&Settings::infantry, &Settings::cavalry, &Settings::generals};

std::optional<std::vector<int>> numbersIn(const QString& text) {
    std::vector<int> numbers;
    for (const QString& word : text.split(QRegularExpression(R"([\s,;]+)"), Qt::SkipEmptyParts))
        numbers.push_back(word.toInt());
    const bool sound = count(numbers) <= mostOfAnArm && std::ranges::all_of(numbers, [](int number) {
                           return number >= 1 && number <= mostFigures;
                       });
    return sound ? std::optional(numbers) : std::nullopt;
}

QComboBox* choiceOf(const QStringList& items) {
    auto* box = new QComboBox;
    box->addItems(items);
    return box;
}

} // namespace

CampaignForm::CampaignForm(QWidget* parent, std::function<void(const campaign::Opening&)> start)
    : Form(parent, tr("A new campaign")), map_(builtInMap()),
      players_(
          choiceOf({tr("I play Alpha, the island"), tr("I play Sigma, on the mainland"), tr("Two players")})),
      skill_(choiceOf({tr("Strong"), tr("Cautious")})),
      opening_(choiceOf({tr("An even game"), tr("As Wally Simon played it")})),
      activation_(choiceOf({tr("By rated generals"), tr("By groups")})),
      losses_(choiceOf({tr("Hits"), tr("Strength")})), mapName_(newHeading(qs(map_.name), 17)),
      problem_(newParagraph({}, Role::Problem)) {
    addRow({{tr("Players"), players_}, {tr("The computer"), skill_}});
    addRow({{tr("The start"), opening_}, {tr("Activation"), activation_}, {tr("Losses"), losses_}});
    add(tr("The map"), buildMapRow());
    QHBoxLayout* row = rowOf({}, 24);
    for (const Cure cure : {Cure::Foothold, Cure::Transports, Cure::Retreat})
        row->addWidget(cures_[cure] = new QCheckBox(cureName(cure)));
    row->addStretch();
    cures_[Cure::Foothold]->setToolTip(statementOf(cured({}, Cure::Foothold))[3]);
    cures_[Cure::Retreat]->setToolTip(statementOf(cured({}, Cure::Retreat))[5]);
    add(tr("Cures for the island's handicap"), new QWidget)->setLayout(row);
    QScrollArea* numbers = newScrollArea(buildNumbers());
    numbers->setMinimumSize(820, 150);
    QPushButton* more = newButton(tr("Every other number…"), Role::Link, [] {});
    connect(more, &QPushButton::clicked, this, [more, numbers] {
        numbers->show();
        more->hide();
    });
    add({}, more);
    add({}, numbers)->hide();
    add({}, problem_);
    start_ = ask(tr("Start the campaign"), [this, start = std::move(start)] { start(opening()); });
    connect(players_, &QComboBox::activated, this, [this](int players) { skill_->setEnabled(players < 2); });
    connect(opening_, &QComboBox::activated, this,
            [this](int how) { startFrom(how == 0 ? evenGame() : Settings()); });
    startFrom(evenGame());
    check();
}

void CampaignForm::startFrom(const Settings& settings) {
    cures_[Cure::Foothold]->setChecked(settings.foothold);
    cures_[Cure::Transports]->setChecked(settings.unlimitedTransports);
    cures_[Cure::Retreat]->setChecked(settings.retreat == Retreat::Resource);
    dials_[std::ranges::find(dials, &Settings::headStart, &Dial::value) - dials.begin()]->setValue(
        settings.headStart);
}

QWidget* CampaignForm::buildMapRow() {
    auto* row = new QWidget;
    row->setLayout(rowOf({mapName_, stretch,
                          newButton(tr("Use my own map…"), Role::Link,
                                    [this] {
                                        const QString path = QFileDialog::getOpenFileName(
                                            this, tr("The map"), folderAt(QStandardPaths::DocumentsLocation),
                                            tr("Galloper maps (*%1);;All files (*)").arg(mapSuffix));
                                        if (!path.isEmpty())
                                            useMap(path);
                                    }),
                          newButton(tr("Save a copy to edit…"), Role::Link, [this] { saveMap(); })}));
    return row;
}

QWidget* CampaignForm::buildNumbers() {
    auto* numbers = new QWidget;
    auto* grid = new QGridLayout(numbers);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setHorizontalSpacing(16);
    const Settings usual;
    const QStringList listNames{tr("Infantry stands' figures"), tr("Cavalry stands' figures"),
                                tr("Generals' ratings")};
    for (int line = 0; line < count(listSettings); ++line) {
        QStringList words;
        for (const int number : usual.*listSettings[line])
            words << num(number);
        lists_.push_back(new QLineEdit(words.join(u", ")));
        lists_.back()->setAccessibleName(listNames[line]);
        connect(lists_.back(), &QLineEdit::textChanged, this, &CampaignForm::check);
        grid->addWidget(newLabel(listNames[line]), line, 0);
        grid->addWidget(lists_.back(), line, 1, 1, 3);
    }
    const QStringList names = dialNames();
    const int lines = (count(dials) + 1) / 2;
    for (int index = 0; index < count(dials); ++index) {
        const Dial& dial = dials[index];
        dials_.push_back(newSpinBox(dial.least, dial.most, usual.*dial.value));
        dials_.back()->setAccessibleName(names[index]);
        grid->addWidget(newLabel(names[index]), count(listSettings) + (index % lines), 2 * (index / lines));
        grid->addWidget(dials_.back(), count(listSettings) + (index % lines), (2 * (index / lines)) + 1);
    }
    grid->addWidget(pool_ = new QCheckBox(tr("Empty transports are ready at any coast")), grid->rowCount(), 0,
                    1, 4);
    return numbers;
}

void CampaignForm::useMap(const QString& path) {
    try {
        map_ = readMap(path);
        mapError_.clear();
        mapName_->setText(qs(map_.name));
        dials_[std::ranges::find(dials, &Settings::resourcesToWin, &Dial::value) - dials.begin()]->setValue(
            usualTownsToWin(map_));
        // What evens the built-in map would only tilt another.
        opening_->setCurrentIndex(1);
        opening_->setEnabled(false);
        startFrom({});
    } catch (const FileError& error) {
        mapError_ = error.message();
    }
    check();
}

void CampaignForm::saveMap() {
    try {
        if (const QString path = askWhereToSave(this, tr("The map"), qs(builtInMap().name), mapSuffix);
            !path.isEmpty())
            writeFile(path, builtInMapText());
    } catch (const FileError& error) {
        mapError_ = error.message();
        check();
    }
}

void CampaignForm::check() {
    const auto bad =
        std::ranges::find_if(lists_, [](const QLineEdit* list) { return !numbersIn(list->text()); });
    problem_->setText(bad == lists_.end()
                          ? mapError_
                          : tr("%1: give at most %2 numbers, each from 1 to %3.")
                                .arg((*bad)->accessibleName(), num(mostOfAnArm), num(mostFigures)));
    problem_->setVisible(!problem_->text().isEmpty());
    start_->setEnabled(bad == lists_.end());
}

campaign::Opening CampaignForm::opening() const {
    Settings settings{static_cast<Activation>(activation_->currentIndex()),
                      static_cast<Losses>(losses_->currentIndex()),
                      cures_.at(Cure::Retreat)->isChecked() ? Retreat::Resource : Retreat::Capital,
                      cures_.at(Cure::Foothold)->isChecked(),
                      cures_.at(Cure::Transports)->isChecked(),
                      pool_->isChecked() ? Ships::Pool : Ships::Sail};
    for (int index = 0; index < count(listSettings); ++index)
        settings.*listSettings[index] = *numbersIn(lists_[index]->text());
    for (int index = 0; index < count(dials); ++index) {
        dials_[index]->interpretText();
        settings.*dials[index].value = dials_[index]->value();
    }
    const std::array<std::optional<Power>, 3> computers{Power::Sigma, Power::Alpha, std::nullopt};
    campaign::Opening made = openingOf(tr("The war for %1").arg(qs(map_.name)).toStdString(), map_, settings,
                                       computers[players_->currentIndex()], freshSeed());
    made.skill = static_cast<Skill>(skill_->currentIndex());
    return made;
}

} // namespace galloper

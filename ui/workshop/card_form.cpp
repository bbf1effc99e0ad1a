#include "ui/workshop/card_form.h"

#include "core/activation/adjust.h"
#include "core/files/error.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"
#include "ui/widgets/picture_field.h"
#include "ui/words/names.h"
#include "ui/workshop/tables.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace galloper {
namespace {

constexpr int previewHeight = 280;

QStringList drawingNames() {
    return {typeName(UnitType::Infantry), typeName(UnitType::Cavalry), typeName(UnitType::Artillery),
            typeName(UnitType::Armour),   typeName(UnitType::Ship),    typeName(UnitType::Aircraft),
            CardForm::tr("Arrows"),       CardForm::tr("Burst"),       CardForm::tr("Swords"),
            CardForm::tr("Flag"),         CardForm::tr("Crown"),       CardForm::tr("Star"),
            CardForm::tr("Warning"),      CardForm::tr("Hourglass"),   CardForm::tr("Jester's cap"),
            CardForm::tr("Left"),         CardForm::tr("Centre"),      CardForm::tr("Right")};
}

/// Keeps a built-in text's key, and so its translations, unless the player has changed it.
std::string keptOr(const std::string& original, const QString& typed) {
    return typed == ruleText(original) ? original : typed.toStdString();
}

} // namespace

CardFace faceOf(const RuleSet& rules, const CardRule& card) {
    const RuleSet alone{.cards = {card}, .pictures = rules.pictures};
    const std::optional<SideId> side = card.owner == Owner::EachSide ? SideId::Red : soleSide(card.owner);
    CardFace face = faceOf(
        alone, {},
        Card{.effect = card.effect, .side = side, .number = card.value, .face = 0, .shows = card.shows});
    if (card.plusHalfUnits)
        face.number = card.value.value_or(0) == 0 ? "½" : "½" + QString::asprintf("%+d", *card.value);
    if (card.picture.empty() && (card.repeat == Repeat::NamingUnit || card.repeat == Repeat::NamingCommand))
        face.drawing = card.repeat == Repeat::NamingUnit ? "swords" : "flag";
    if (card.picture.empty() && card.repeat == Repeat::NamingGeneral)
        face.drawing = "star";
    return face;
}

QStringList ownerNames() {
    QStringList names{CardForm::tr("Each side"), CardForm::tr("No side")};
    for (const SideId side : allSides)
        names << colourName(side);
    return names;
}

CardForm::CardForm(QWidget* parent, RuleDraft& draft, std::optional<int> line, int sides)
    : FormDialog(parent, line ? tr("Change the card") : tr("A card of your own")), rules_(draft.rules()),
      original_(line ? rules_.cards[*line]
                     : CardRule{.effect = Effect::Text,
                                .owner = cardsAreCommon(rules_) ? Owner::Nobody : Owner::EachSide,
                                .title = tr("My card").toStdString()}),
      preview_(new QLabel), title_(new QLineEdit(ruleText(original_.title))),
      text_(new QPlainTextEdit(ruleText(original_.text))), picture_(comboOf({tr("None")}, 0)),
      owner_(comboOf(ownerNames(), static_cast<int>(original_.owner))),
      effect_(comboOf({tr("Activates units"), tr("Ends the turn"), tr("Reshuffles its pile"),
                       tr("Does what its text says"), tr("Gives a bonus, outside any run"),
                       tr("Calls for a chance card")},
                      static_cast<int>(original_.effect))),
      repeat_(
          comboOf({tr("Just these copies"), tr("These copies for every unit"), tr("A card naming each unit"),
                   tr("A card naming each command"), tr("A card for each general, worth his stars")},
                  static_cast<int>(original_.repeat))),
      value_(newSpinBox(-mostValue, mostValue, original_.value.value_or(0))),
      halfUnits_(new QCheckBox(tr("added to half the side's units"))),
      copies_(newSpinBox(0, mostCopies, original_.copies)),
      split_(new QCheckBox(tr("Set each side's apart"))), problem_(newParagraph({}, Role::Problem)) {
    halfUnits_->setChecked(original_.plusHalfUnits);
    text_->setTabChangesFocus(true);
    text_->setFixedHeight(64);
    title_->selectAll();
    auto* body = new QWidget;
    QHBoxLayout* row = rowOf({preview_}, 22);
    row->addLayout(buildFields(), 1);
    body->setLayout(row);
    add({}, body)->setMinimumWidth(680);
    add({}, problem_)->hide();

    for (const QComboBox* box : {picture_, owner_, effect_, repeat_, pickedType_, rank_, suit_, meter_})
        connect(box, &QComboBox::currentIndexChanged, this, &CardForm::preview);
    connect(pickedWord_, &QLineEdit::textChanged, this, &CardForm::preview);
    connect(title_, &QLineEdit::textChanged, this, &CardForm::preview);
    connect(text_, &QPlainTextEdit::textChanged, this, &CardForm::preview);
    connect(value_, &QSpinBox::valueChanged, this, &CardForm::preview);
    connect(halfUnits_, &QCheckBox::toggled, this, &CardForm::preview);
    preview();
    ask(line ? tr("Keep") : tr("Add to the pile"), [this, &draft, line, sides] {
        draft.change([&](RuleSet& rules) {
            rules.pictures = rules_.pictures;
            if (!line)
                rules.cards.emplace_back();
            const int place = line.value_or(static_cast<int>(rules.cards.size()) - 1);
            rules.cards[place] = card();
            if (split_->isChecked())
                splitBySide(rules, place, sides);
        });
    });
}

QLayout* CardForm::buildFields() {
    const QStringList names = drawingNames();
    for (int index = 0; index < names.size(); ++index)
        picture_->addItem(iconOf(cardDrawings()[index]), names[index], cardDrawings()[index]);
    if (rules_.pictures.contains(original_.picture))
        picture_->addItem(tr("Your picture"), qs(original_.picture));
    picture_->setCurrentIndex(std::max(0, picture_->findData(qs(original_.picture))));
    QPushButton* browse = newButton(tr("From a file…"), Role::Ordinary, [this] {
        for (const QString& path : askForPictures(this))
            usePicture(path);
    });
    QHBoxLayout* pictures = rowOf({picture_, browse});
    pictures->setStretch(0, 1);
    value_->setToolTip(tr("0 for a card with no number"));

    auto* fields = new QFormLayout;
    fields->setVerticalSpacing(5);
    fields->addRow(tr("Title"), title_);
    fields->addRow(tr("Text"), text_);
    fields->addRow(tr("Picture"), pictures);
    fields->addRow(tr("Side"), owner_);
    fields->addRow(tr("Effect"), effect_);
    fields->addRow(tr("Number"), rowOf({value_, halfUnits_, stretch}));
    addUnitsAndSuit(*fields);
    fields->addRow(tr("Copies"), rowOf({copies_, split_, stretch}));
    fields->addRow(tr("In the pile"), repeat_);
    if (!rules_.grades.empty())
        fields->addRow(tr("Copies by grade"), buildGradeCopies());
    return fields;
}

void CardForm::addUnitsAndSuit(QFormLayout& fields) {
    pickedType_ =
        comboOf(pickedTypeNames(), original_.picks.type ? static_cast<int>(*original_.picks.type) + 1 : 0);
    pickedType_->setAccessibleName(tr("Only for units"));
    pickedWord_ = new QLineEdit(qs(original_.picks.named));
    pickedWord_->setPlaceholderText(tr("with any name, command or tag"));
    pickedWord_->setAccessibleName(tr("Name, command or tag"));
    fields.addRow(tr("Only for units"), rowOf({pickedType_, pickedWord_}));

    rank_ = comboOf({tr("No rank or suit")});
    for (int rank = 0; rank < ranks; ++rank)
        rank_->addItem(rankMark({static_cast<Rank>(rank)}));
    rank_->addItem(Words::tr("Joker"));
    const std::optional<PlayingCard>& shows = original_.shows;
    rank_->setCurrentIndex(!shows ? 0 : shows->rank ? static_cast<int>(*shows->rank) + 1 : ranks + 1);
    rank_->setAccessibleName(tr("Rank"));
    suit_ = comboOf({tr("Clubs"), tr("Diamonds"), tr("Hearts"), tr("Spades")},
                    static_cast<int>(shows.value_or(PlayingCard{}).suit));
    suit_->setAccessibleName(tr("Suit"));
    fields.addRow(tr("It shows"), rowOf({rank_, suit_}));

    meter_ = new QComboBox(this);
    meter_->addItem(tr("None"), QString());
    for (const Meter& meter : rules_.counters)
        meter_->addItem(ruleText(meter.name), qs(meter.name));
    meter_->setCurrentIndex(std::max(0, meter_->findData(qs(original_.steps))));
    if (rules_.counters.empty())
        meter_->hide();
    else
        fields.addRow(tr("Adds to a counter"), meter_);
}

QLayout* CardForm::buildGradeCopies() {
    QHBoxLayout* row = rowOf({}, 4);
    for (const Grade& grade : rules_.grades) {
        const auto own = original_.copiesByGrade.find(grade.id);
        QSpinBox* box = newSpinBox(-1, mostCopies, own == original_.copiesByGrade.end() ? -1 : own->second);
        box->setSpecialValueText("–");
        box->setAccessibleName(ruleText(grade.name));
        gradeCopies_[grade.id] = box;
        auto* pair = new QVBoxLayout;
        pair->addWidget(box);
        pair->addWidget(newParagraph(ruleText(grade.name), Role::Caption));
        pair->addStretch();
        row->addLayout(pair, 1);
    }
    return row;
}

CardRule CardForm::card() const {
    CardRule card{.effect = static_cast<Effect>(effect_->currentIndex()),
                  .owner = static_cast<Owner>(owner_->currentIndex()),
                  .repeat = static_cast<Repeat>(repeat_->currentIndex()),
                  .copies = copies_->value(),
                  .title = keptOr(original_.title, title_->text().simplified()),
                  .text = keptOr(original_.text, text_->toPlainText().trimmed()),
                  .picture = picture_->currentData().toString().toStdString()};
    card.flank = card.picture == original_.picture ? original_.flank : flankDrawnAs(card.picture);
    card.steps = meter_->currentData().toString().toStdString();
    if (pickedType_->isEnabled())
        card.picks = {pickedType_->currentIndex() > 0
                          ? std::optional(allUnitTypes[pickedType_->currentIndex() - 1])
                          : std::nullopt,
                      pickedWord_->text().simplified().toStdString()};
    if (const int rank = rank_->currentIndex(); rank > 0)
        card.shows = {rank > ranks ? std::nullopt : std::optional(static_cast<Rank>(rank - 1)),
                      static_cast<Suit>(suit_->currentIndex())};
    card.plusHalfUnits = halfUnits_->isEnabled() && halfUnits_->isChecked();
    if (value_->isEnabled() && (value_->value() != 0 || card.plusHalfUnits))
        card.value = value_->value();
    for (const auto& [grade, box] : gradeCopies_)
        if (box->value() >= 0)
            card.copiesByGrade[grade] = box->value();
    return card;
}

void CardForm::preview() {
    const auto effect = static_cast<Effect>(effect_->currentIndex());
    const bool naming = static_cast<Repeat>(repeat_->currentIndex()) >= Repeat::NamingUnit;
    value_->setEnabled((effect == Effect::Activate || effect == Effect::Reshuffle) && !naming);
    halfUnits_->setEnabled(effect == Effect::Activate && !naming);
    pickedType_->setEnabled(effect == Effect::Activate);
    pickedWord_->setEnabled(effect == Effect::Activate);
    suit_->setEnabled(rank_->currentIndex() > 0);
    split_->setEnabled(card().owner == Owner::EachSide);
    preview_->setPixmap(cardPixmap(cardSize(previewHeight), devicePixelRatioF(), faceOf(rules_, card())));
}

void CardForm::usePicture(const QString& path) {
    try {
        const std::string hash = addPicture(readPhoto(path, cardPictureSize).image);
        rules_.pictures.merge(picturesFor({hash}));
        picture_->addItem(QFileInfo(path).fileName(), qs(hash));
        picture_->setCurrentIndex(picture_->count() - 1);
        problem_->hide();
    } catch (const FileError& error) {
        problem_->setText(error.message());
        problem_->show();
    }
}

} // namespace galloper

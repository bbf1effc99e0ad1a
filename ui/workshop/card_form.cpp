#include "ui/workshop/card_form.h"

#include "core/activation/adjust.h"
#include "core/files/error.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"
#include "ui/widgets/picture_field.h"
#include "ui/words/names.h"
#include "ui/workshop/tables.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace galloper {
namespace {

constexpr int previewHeight = 280;

QString drawingName(const QString& drawing) {
    const QHash<QString, QString> names{{"infantry", typeName(UnitType::Infantry)},
                                        {"cavalry", typeName(UnitType::Cavalry)},
                                        {"artillery", typeName(UnitType::Artillery)},
                                        {"armour", typeName(UnitType::Armour)},
                                        {"ship", typeName(UnitType::Ship)},
                                        {"aircraft", typeName(UnitType::Aircraft)},
                                        {"arrows", CardForm::tr("Arrows")},
                                        {"burst", CardForm::tr("Burst")},
                                        {"swords", CardForm::tr("Swords")},
                                        {"flag", CardForm::tr("Flag")},
                                        {"crown", CardForm::tr("Crown")},
                                        {"star", CardForm::tr("Star")},
                                        {"warning", CardForm::tr("Warning")},
                                        {"hourglass", CardForm::tr("Hourglass")},
                                        {"joker", CardForm::tr("Jester's cap")},
                                        {"left", CardForm::tr("Left")},
                                        {"centre", CardForm::tr("Centre")},
                                        {"right", CardForm::tr("Right")},
                                        {"flanks", sectionName(Flank::Both)},
                                        {"line", sectionName(Flank::Every)}};
    return names.value(drawing, drawing);
}

/// Keeps a built-in text's key, and so its translations, unless the player has changed it.
std::string keptOr(const std::string& original, const QString& typed) {
    return typed == ruleText(original) ? original : typed.toStdString();
}

CardRule blankCard(const RuleSet& rules) {
    return {.effect = Effect::Text,
            .owner = cardsAreCommon(rules) ? Owner::Nobody : Owner::EachSide,
            .title = CardForm::tr("My card").toStdString()};
}

bool activates(const CardRule& card) {
    return card.effect == Effect::Activate;
}

bool isForASection(const CardRule& card) {
    return activates(card) && card.flank != Flank::Any;
}

bool takesNumber(const CardRule& card) {
    return (activates(card) || card.effect == Effect::Reshuffle) && card.repeat < Repeat::NamingUnit &&
           !(card.wholeSection && isForASection(card));
}

/// The section follows a picture of one, unless the player has picked another.
void setPicture(CardRule& card, const std::string& picture) {
    if (card.flank == flankDrawnAs(card.picture))
        card.flank = flankDrawnAs(picture);
    card.picture = picture;
}

bool takesHalfUnits(const CardRule& card) {
    return activates(card) && takesNumber(card);
}

// The list of ranks has "none" before them, and the joker after.
constexpr int jokerIndex = ranks + 1;

int rankIndexOf(const CardRule& card) {
    if (!card.shows)
        return 0;
    return card.shows->rank ? static_cast<int>(*card.shows->rank) + 1 : jokerIndex;
}

void setRankIndex(CardRule& card, int index) {
    const Suit suit = card.shows.value_or(PlayingCard{}).suit;
    if (index == 0)
        card.shows.reset();
    else if (index == jokerIndex)
        card.shows = {std::nullopt, suit};
    else
        card.shows = {static_cast<Rank>(index - 1), suit};
}

/// For a grade that has no number of its own.
constexpr int usualCopies = -1;

Lens<CardRule, int> copiesOfGrade(const std::string& grade) {
    return {[grade](const CardRule& card) {
                return card.copiesByGrade.contains(grade) ? card.copiesByGrade.at(grade) : usualCopies;
            },
            [grade](CardRule& card, int copies) {
                if (copies == usualCopies)
                    card.copiesByGrade.erase(grade);
                else
                    card.copiesByGrade[grade] = copies;
            }};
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
      original_(line ? rules_.cards[*line] : blankCard(rules_)), typed_(original_), bound_(typed_),
      split_(new QCheckBox(tr("Different copies for each side"))), problem_(newParagraph({}, Role::Problem)) {
    auto* preview = new QLabel;
    typed_.watch(preview, [this, preview](const CardRule&) {
        preview->setPixmap(cardPixmap(cardSize(previewHeight), devicePixelRatioF(), faceOf(rules_, card())));
    });
    auto* body = new QWidget;
    QHBoxLayout* row = rowOf({preview}, 22);
    row->addLayout(buildFields(), 1);
    body->setLayout(row);
    add({}, body)->setMinimumWidth(680);
    add({}, problem_)->hide();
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

QWidget* CardForm::enabledIf(QWidget* control, const std::function<bool(const CardRule&)>& applies) const {
    typed_.watch(control, [control, applies](const CardRule& card) { control->setEnabled(applies(card)); });
    return control;
}

QWidget* CardForm::noteIf(const QString& text, const std::function<bool(const CardRule&)>& applies) const {
    QLabel* note = newParagraph(text, Role::Quiet);
    typed_.watch(note, [note, applies](const CardRule& card) {
        // Showing a widget that has no parent yet would make a window of it.
        if (!applies(card) || note->parent())
            note->setHidden(!applies(card));
    });
    return note;
}

QLayout* CardForm::buildFields() {
    auto* fields = new QFormLayout;
    fields->setVerticalSpacing(5);
    const auto addRow = [fields](QWidget* control) { fields->addRow(control->accessibleName(), control); };

    QLineEdit* title = bound_.text(tr("Title"), member(&CardRule::title));
    title->selectAll();
    addRow(title);
    fields->addRow(tr("Text"), buildText());
    fields->addRow(tr("Picture"), buildPicture());
    addRow(bound_.choice(tr("Side"), ownerNames(), asIndex(member(&CardRule::owner))));
    addRow(bound_.choice(tr("Effect"),
                         {tr("Activates units"), tr("Ends the turn"), tr("Reshuffles its pile"),
                          tr("Does what its text says"), tr("Gives a bonus, outside any run"),
                          tr("Calls for a chance card")},
                         asIndex(member(&CardRule::effect))));
    if (!rules_.chance)
        fields->addRow(
            noteIf(tr("This does nothing until you switch on a chance deck, under \"Luck and friction\"."),
                   [](const CardRule& card) { return card.effect == Effect::Trigger; }));

    QSpinBox* value = bound_.number(tr("Number"), -mostValue, mostValue, orElse(member(&CardRule::value), 0));
    QCheckBox* half = bound_.check(tr("added to half the side's units"), member(&CardRule::plusHalfUnits));
    fields->addRow(tr("Number"),
                   rowOf({enabledIf(value, takesNumber), enabledIf(half, takesHalfUnits), stretch}));
    fields->addRow(noteIf(tr("0 means all the units chosen below, or one unit if none are chosen."),
                          [](const CardRule& card) { return takesHalfUnits(card) && !card.plusHalfUnits; }));
    fields->addRow(tr("Only for units"), buildPicks());
    fields->addRow(tr("Section"), buildSection());
    fields->addRow(tr("It shows"), buildRankAndSuit());
    if (handsAreSecret(rules_) || original_.showsACard)
        fields->addRow(tr("When played"), bound_.check(tr("the enemy shows a card from his hand"),
                                                       member(&CardRule::showsACard)));
    if (!rules_.counters.empty())
        addRow(buildCounter());

    setTip(split_, tr("Each side gets a line of its own in the pile, where you set its copies."));
    enabledIf(split_, [](const CardRule& card) { return card.owner == Owner::EachSide; });
    fields->addRow(tr("Copies"), rowOf({bound_.number(tr("Copies"), 0, mostCopies, member(&CardRule::copies)),
                                        split_, stretch}));
    addRow(bound_.choice(tr("In the pile"),
                         {tr("Just these copies"), tr("These copies for every unit"),
                          tr("A card naming each unit"), tr("A card naming each command"),
                          tr("A card for each general, worth his stars")},
                         asIndex(member(&CardRule::repeat))));
    if (!rules_.grades.empty())
        fields->addRow(tr("Copies by grade"), buildGradeCopies());
    return fields;
}

QWidget* CardForm::buildText() const {
    auto* text = new QPlainTextEdit(ruleText(original_.text));
    text->setTabChangesFocus(true);
    text->setFixedHeight(64);
    connect(text, &QPlainTextEdit::textChanged, text, [text, set = bound_.setter(member(&CardRule::text))] {
        set(text->toPlainText().trimmed().toStdString());
    });
    return text;
}

QLayout* CardForm::buildPicture() {
    picture_ = comboOf({tr("None")}, 0);
    for (const QString& drawing : cardDrawings())
        picture_->addItem(iconOf(drawing), drawingName(drawing), drawing);
    if (rules_.pictures.contains(original_.picture))
        picture_->addItem(tr("Your picture"), qs(original_.picture));
    picture_->setCurrentIndex(std::max(0, picture_->findData(qs(original_.picture))));
    connect(picture_, &QComboBox::currentIndexChanged, this, [this] {
        typed_.change(
            [&](CardRule& card) { setPicture(card, picture_->currentData().toString().toStdString()); });
    });
    QPushButton* browse = newButton(tr("From a file…"), Role::Ordinary, [this] {
        for (const QString& path : askForPictures(this))
            usePicture(path);
    });
    QHBoxLayout* row = rowOf({picture_, browse});
    row->setStretch(0, 1);
    return row;
}

QLayout* CardForm::buildPicks() const {
    const Lens<CardRule, Pick> picks = member(&CardRule::picks);
    QComboBox* type =
        bound_.choice(tr("Only for units"), pickedTypeNames(), asIndexAfterNone(partOf(picks, &Pick::type)));
    QLineEdit* word = bound_.word(tr("Name, command or tag"), partOf(picks, &Pick::named));
    word->setPlaceholderText(tr("with any name, command or tag"));
    return rowOf({enabledIf(type, activates), enabledIf(word, activates)});
}

QLayout* CardForm::buildSection() const {
    QStringList names;
    for (int flank = 0; flank <= static_cast<int>(Flank::Every); ++flank)
        names << sectionName(static_cast<Flank>(flank));
    QComboBox* section = bound_.choice(tr("Section"), names, asIndex(member(&CardRule::flank)));
    setTip(section, tr("Where a card is for several sections, its number is for each."));
    QCheckBox* whole = bound_.check(tr("every unit there"), member(&CardRule::wholeSection));
    return rowOf({enabledIf(section, activates), enabledIf(whole, isForASection)});
}

QLayout* CardForm::buildRankAndSuit() const {
    QStringList rankNames{tr("No rank or suit")};
    for (int rank = 0; rank < ranks; ++rank)
        rankNames << rankMark({static_cast<Rank>(rank)});
    rankNames << Words::tr("Joker");
    QComboBox* rank = bound_.choice(tr("Rank"), rankNames, {rankIndexOf, setRankIndex});
    QComboBox* suit = bound_.choice(tr("Suit"), {tr("Clubs"), tr("Diamonds"), tr("Hearts"), tr("Spades")},
                                    asIndex(partOf(valueIn(member(&CardRule::shows)), &PlayingCard::suit)));
    return rowOf({rank, enabledIf(suit, [](const CardRule& card) { return card.shows.has_value(); })});
}

QWidget* CardForm::buildCounter() const {
    QStringList names{tr("None")};
    std::vector<std::string> counters{{}};
    for (const Meter& meter : rules_.counters) {
        names << ruleText(meter.name);
        counters.push_back(meter.name);
    }
    return bound_.choice(tr("Adds to a counter"), names, asIndexIn(member(&CardRule::steps), counters));
}

QLayout* CardForm::buildGradeCopies() const {
    QHBoxLayout* row = rowOf({}, 4);
    for (const Grade& grade : rules_.grades) {
        QSpinBox* box = bound_.number(ruleText(grade.name), usualCopies, mostCopies, copiesOfGrade(grade.id));
        box->setSpecialValueText("–");
        auto* pair = new QVBoxLayout;
        pair->addWidget(box);
        pair->addWidget(newParagraph(ruleText(grade.name), Role::Caption));
        pair->addStretch();
        row->addLayout(pair, 1);
    }
    return row;
}

CardRule CardForm::card() const {
    CardRule card = typed_.value();
    card.title = keptOr(original_.title, qs(card.title));
    card.text = keptOr(original_.text, qs(card.text));
    card.wholeSection = card.wholeSection && isForASection(card);
    if (!activates(card)) {
        card.picks = {};
        card.flank = flankDrawnAs(card.picture);
    }
    card.plusHalfUnits = card.plusHalfUnits && takesHalfUnits(card);
    if (!takesNumber(card))
        card.value.reset();
    if (card.plusHalfUnits)
        card.value = card.value.value_or(0);
    return card;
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

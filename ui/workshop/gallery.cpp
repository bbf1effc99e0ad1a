#include "ui/workshop/gallery.h"

#include "core/activation/deck.h"
#include "core/files/rules_file.h"
#include "ui/session/library.h"
#include "ui/widgets/card_row.h"
#include "ui/words/rules/forms.h"
#include "ui/words/rules/statement.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>

#include <map>

namespace galloper {

Gallery::Gallery(const Library& library)
    : library_(library), column_(new QVBoxLayout), search_(new QLineEdit), top_(rowOf({})) {
    search_->setPlaceholderText(tr("Find rules by the name of a game, such as Bolt Action"));
    search_->setAccessibleName(tr("Find rules"));
    search_->setClearButtonEnabled(true);
    search_->setFocusPolicy(Qt::StrongFocus);
    connect(search_, &QLineEdit::textChanged, this, &Gallery::showShelves);
    column_->setSpacing(theme::gap);
    QHBoxLayout* row = rowOf({search_}, 40);
    row->addLayout(top_);
    QVBoxLayout* whole = columnIn(this, 18, theme::gap);
    whole->addLayout(row);
    whole->addLayout(column_);
    whole->addStretch(1);
}

void Gallery::refresh(const std::optional<QString>& draftName, const RuleSet& inBattle,
                      const Forces& forces) {
    forces_ = forces;
    inBattle_ = inBattle;
    clear(top_);
    if (draftName)
        top_->addWidget(newButton(tr("Back to \"%1\"").arg(shortened(*draftName, 40)), Role::Primary,
                                  [this] { emit draftWanted(); }));
    top_->addWidget(newButton(tr("Start from nothing"), Role::Ordinary,
                              [this] { emit editWanted({.name = tr("My own rules").toStdString()}); }));
    top_->addWidget(newButton(tr("Import…"), Role::Ordinary, [this] { emit importWanted(); }));
    top_->addWidget(newButton(tr("The opponent's orders…"), Role::Ordinary, [this] { emit ordersWanted(); }));
    showShelves();
}

void Gallery::find(const QString& words) {
    search_->setText(words);
}

void Gallery::showShelves() {
    const QString words = search_->text().simplified();
    clear(column_);
    QList<QWidget*> starters;
    for (int set = 0; set < starterCount && words.isEmpty(); ++set)
        starters << tileFor(builtInRules()[set]);
    addShelf(tr("Good rules to start with"), starters);
    addOwn();
    std::map<std::pair<int, QString>, QList<QWidget*>> families;
    for (const RuleSet& rules : builtInRules())
        if (isFoundBy(rules, words))
            families[familyOf(cardFormOf(rules))] << tileFor(rules);
    for (const auto& [family, tiles] : families)
        addShelf(family.second, tiles);
    if (column_->count() == 0)
        column_->addWidget(newParagraph(tr("No rules here name \"%1\". Empty the field, pick the set that "
                                           "plays most like it, and change a copy.")
                                            .arg(words)));
}

void Gallery::addOwn() {
    QList<QWidget*> own;
    if (search_->text().simplified().isEmpty()) {
        own << tileFor(inBattle_);
        QLabel* mark = newLabel(tr("This battle's rules"), Role::Accent);
        static_cast<QBoxLayout*>(own.front()->layout())->insertWidget(0, mark);
        own.front()->setAccessibleName(mark->text());
    }
    for (const Library::OwnRules& file : library_.ownRules()) {
        if (file.rules && isFoundBy(*file.rules, search_->text()))
            own << tileFor(*file.rules, file.path);
        // Above all the shelves, where it is seen without scrolling.
        if (!file.rules)
            column_->insertWidget(
                0,
                newParagraph(tr("One of your rule sets cannot be read, and is left out. %1").arg(file.error),
                             Role::Problem));
    }
    addShelf(tr("Your own"), own);
}

void Gallery::addShelf(const QString& heading, const QList<QWidget*>& tiles) {
    if (tiles.isEmpty())
        return;
    auto* shelf = new QWidget(this);
    auto* grid = new QGridLayout(shelf);
    grid->setContentsMargins({});
    grid->setSpacing(theme::gap);
    for (int column = 0; column < starterCount; ++column)
        grid->setColumnStretch(column, 1);
    for (int tile = 0; tile < tiles.size(); ++tile)
        grid->addWidget(tiles[tile], tile / starterCount, tile % starterCount);
    column_->addWidget(newHeading(heading));
    column_->addWidget(shelf);
}

QWidget* Gallery::tileFor(const RuleSet& rules, const QString& ownPath) {
    QWidget* tile = newFrame(Role::Box);
    tile->setAccessibleName(ruleText(rules.name));
    tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* cards = new CardRow(54);
    cards->present(pictureOf(rules, forces_, buildPiles(rules, forces_)));
    QLabel* name = newParagraph(ruleText(rules.name));
    name->setFont(theme::serif(18));
    QLabel* about = newParagraph(aboutOf(rules));
    about->setFont(theme::legible(theme::sans(13)));

    QPushButton* use = newMenuButton(tr("Use…"), Role::Ordinary, [this, rules, ownPath](QMenu& menu) {
        menu.addAction(tr("In a new battle"), this, [this, rules] { emit newBattleWanted(rules); });
        menu.addAction(tr("In this battle…"), this, [this, rules] { emit useWanted(rules); });
        menu.addSeparator();
        menu.addAction(tr("Write up this deck"), this, [this, rules] { emit writeUpWanted(rules); });
        menu.addAction(tr("Print its cards"), this, [this, rules] { emit cardsWanted(rules); });
        menu.addAction(tr("Export as a file…"), this, [this, rules] { emit exportWanted(rules); });
        if (!ownPath.isEmpty())
            menu.addAction(tr("Delete…"), this,
                           [this, rules, ownPath] { emit deleteWanted(ownPath, qs(rules.name)); });
    });

    QVBoxLayout* column = columnIn(tile, 16, 5);
    column->addWidget(cards);
    column->addSpacing(3);
    column->addWidget(name);
    column->addWidget(newParagraph(ruleText(rules.designer), Role::Caption));
    column->addWidget(about);
    column->addStretch(1);
    column->addSpacing(4);
    column->addLayout(rowOf({use,
                             newButton(ownPath.isEmpty() ? tr("Copy and change") : tr("Edit"), Role::Link,
                                       [this, rules] { emit editWanted(rules); }),
                             stretch}));
    return tile;
}

} // namespace galloper

#include "ui/window/help.h"

#include "ui/widgets/form.h"
#include "ui/words/campaign/campaign.h"
#include "ui/words/rules/statement.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QScrollArea>

namespace galloper {

namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

void tell(QWidget* window, const QString& title, const QString& caption, QWidget* body, QSize size) {
    auto* form = new FormDialog(window, title);
    QScrollArea* scroll = form->add(caption, newScrollArea(body));
    scroll->setMinimumSize(size);
    scroll->setFocusPolicy(Qt::TabFocus);
    scroll->setAccessibleName(title);
    form->tell();
}

void tellRules(QWidget* window, const QString& name, const QString& designer, const QStringList& paragraphs) {
    QLabel* text = newParagraph(paragraphs.join(u"\n\n"));
    text->setFont(theme::legible(theme::sans(15)));
    text->setAlignment(Qt::AlignTop);
    tell(window, name, designer, text, {600, 380});
}

struct Keys {
    const char* keys; ///< As Qt spells them, with "; " between. Empty for a heading.
    QString does;
};

std::vector<Keys> tableKeys() {
    return {{"", Help::tr("At the table")},
            {"Space; PgDown", Help::tr("The next card, roll or usual choice")},
            {"Ctrl+Z; PgUp", Help::tr("Undo")},
            {"Ctrl+Y", Help::tr("Redo")},
            {"1; 2; 3", Help::tr("Pick a card, or the choice with that key")},
            {"H", Help::tr("Hold it to see your hand")},
            {"D", Help::tr("Roll any dice")},
            {"E", Help::tr("Draw a chance card")},
            {"Q", Help::tr("Ask the dice a question")},
            {"N; Shift+N", Help::tr("A note for the report, or for next time")},
            {"R; B; U; G; J", Help::tr("A real card: red, black, blue, green, joker")},
            {"P; F", Help::tr("A real roll that passed, or failed")},
            {"F5", Help::tr("Have a screen reader say it again")},
            {"F6", Help::tr("Move troops on the battlefield, with the arrows and Return")},
            {"", Help::tr("In a roster")},
            {"Ctrl+F", Help::tr("Find a unit; again, on the next side")},
            {"Return", Help::tr("Tick it off")},
            {"-; +", Help::tr("Take or restore a strength point")},
            {"Del", Help::tr("Remove it, or put it back")},
            {"Menu", Help::tr("Orders, and all else")}};
}

std::vector<Keys> otherKeys() {
    return {{"", Help::tr("Anywhere")},
            {"Tab; Shift+Tab", Help::tr("Move between controls")},
            {"Return", Help::tr("Press the button that has the focus")},
            {"Ctrl+1; Ctrl+2", Help::tr("The pages, as the View menu lists them")},
            {"Ctrl+N; Ctrl+O", Help::tr("Start or open a game")},
            {"Ctrl+P", Help::tr("Print")},
            {"F1", Help::tr("The rules in force")},
            {"F11", Help::tr("Full screen")},
            {"F12", Help::tr("A display for the room")},
            {"", Help::tr("On the map")},
            {"Space", Help::tr("The obvious next thing")},
            {"A", Help::tr("Choose the next army")},
            {"M", Help::tr("March it")},
            {"E", Help::tr("End the go, or roll a whole combat")},
            {"+; -; 0", Help::tr("Zoom in, out, and to the whole map")}};
}

QWidget* sheetOf(const std::vector<Keys>& rows) {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(16);
    int line = 0;
    for (const auto& [keys, does] : rows) {
        QStringList names;
        for (const QKeySequence& key : QKeySequence::listFromString(keys))
            names << key.toString(QKeySequence::NativeText);
        if (*keys == '\0') {
            grid->addWidget(newHeading(does, 17), line, 0, 1, 2);
        } else {
            grid->addWidget(newLabel(names.join(u", "), Role::Accent), line, 0);
            grid->addWidget(newParagraph(does), line, 1);
        }
        ++line;
    }
    grid->setRowStretch(line, 1);
    return sheet;
}

} // namespace

void showRules(QWidget* window, const View& view) {
    QStringList paragraphs = statementOf(*view.rules);
    if (view.nextRules)
        paragraphs << withOneStop(Help::tr("From the next turn: %1.").arg(ruleText((*view.nextRules)->name)));
    tellRules(window, ruleText(view.rules->name), ruleText(view.rules->designer), paragraphs);
}

void showRules(QWidget* window, const campaign::Campaign& war) {
    tellRules(window, Help::tr("The area campaign"), "Wally Simon, 2001", statementOf(war.terms()));
}

void showKeys(QWidget* window) {
    auto* both = new QWidget;
    both->setLayout(rowOf({sheetOf(tableKeys()), sheetOf(otherKeys())}, 30));
    tell(window, Help::tr("Keys"), {}, both, {980, 440});
}

void showAbout(QWidget* window) {
    auto* form = new FormDialog(window, "Galloper " + QCoreApplication::applicationVersion());
    form->add({}, newParagraph(Help::tr(
                      "A card table for miniature wargamers. Free software under the MIT licence. Each rule "
                      "set names its designer. German, French and Spanish are machine translations.")));
    form->tell();
}

} // namespace galloper

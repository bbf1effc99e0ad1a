#include "core/battle/game/view.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/report/notes.h"
#include "ui/session/session.h"
#include "ui/table/choices/prompt_pad.h"
#include "ui/table/solo/solo_forms.h"
#include "ui/table/table_page.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

#include <algorithm>

namespace galloper {
namespace {

bool hasTest(const RuleSet& rules) {
    return rules.test.has_value();
}

bool wastesCards(const RuleSet& rules) {
    return rules.test || rules.needsReadyUnit;
}

} // namespace

QAction* TablePage::addPlayAction(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                                  std::function<void()> run) {
    QAction* action = menu.addAction(text, this, std::move(run));
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    action->setEnabled(isVisible());
    playActions_ << action;
    return action;
}

void TablePage::addOption(QMenu& menu, const QString& text, bool PlayOptions::* option,
                          bool (*applies)(const RuleSet&)) {
    QAction* action = menu.addAction(text, this, [this, option](bool on) {
        PlayOptions options = session_.view().options;
        options.*option = on;
        session_.enter(options);
    });
    action->setCheckable(true);
    connect(&session_, &Session::changed, action, [this, action, option, applies] {
        action->setChecked(session_.view().options.*option);
        action->setVisible(applies(session_.rules()));
    });
}

void TablePage::fillPlayMenu(QMenu& menu) {
    addPlayAction(menu, tr("&Next card"), {Qt::Key_Space, Qt::Key_PageDown}, [this] { pressOn(); });
    QAction* phase = addPlayAction(menu, tr("End the &phase"), {}, [this] { session_.act(EndPhase{}); });
    connect(&session_, &Session::changed, phase,
            [this, phase] { phase->setVisible(session_.rules().phases.size() > 1); });
    addPlayAction(menu, tr("&End the turn"), {}, [this] { session_.act(EndTurn{}); });
    addPlayAction(menu, tr("End the battle…"), {}, [this] { askToEndBattle(this, session_); });
    menu.addSeparator();

    QMenu* cards = menu.addMenu(tr("The &cards"));
    addPlayAction(*cards, tr("Gather and &reshuffle"), {}, [this] { session_.act(Reshuffle{}); });
    addPlayAction(*cards, tr("Shuffle the &undrawn cards"), {}, [this] { session_.play(shuffleUndrawn); });
    QMenu* discards = cards->addMenu(tr("Di&scard a card"));
    QMenu* tokens = cards->addMenu(tr("S&pend a token"));
    playActions_ << discards->menuAction() << tokens->menuAction();
    connect(discards, &QMenu::aboutToShow, this, [this, discards] { fillDiscardMenu(*discards); });
    connect(tokens, &QMenu::aboutToShow, this, [this, tokens] { fillTokenMenu(*tokens); });
    connect(&session_, &Session::changed, tokens,
            [this, tokens] { tokens->menuAction()->setVisible(session_.rules().tokens > 0); });
    addChanceCards(*cards);

    QMenu* table = menu.addMenu(tr("&Real cards and dice"));
    addOption(*table, tr("I turn real &cards"), &PlayOptions::realCards, usesCards);
    addOption(*table, tr("I roll real d&ice"), &PlayOptions::realDice, usesDice);
    addOption(*table, tr("Entering the roll turns the next card"), &PlayOptions::rollTurnsCard, hasTest);
    addOption(menu, tr("&Keep turning until somebody may act"), &PlayOptions::keepTurning, wastesCards);
    addOption(menu, tr("Show &hands at once (solo play)"), &PlayOptions::openHands, handsAreSecret);

    QMenu* aids = menu.addMenu(tr("N&otes, photos and dice"));
    addPlayAction(*aids, tr("Add a note…"), {Qt::Key_N}, [this] { askForNote(this, session_); });
    addPlayAction(*aids, tr("Paste a photo"), {QKeySequence::Paste},
                  [this] { emit news(addPhotos(session_, QApplication::clipboard()->mimeData())); });
    addPlayAction(*aids, tr("Note for next &time…"), {Qt::SHIFT | Qt::Key_N}, [this] { askForReminder(); });
    addPlayAction(*aids, tr("Roll &dice…"), {Qt::Key_D}, [this] { showDice(true); });
    addPlayAction(menu, tr("&Find a unit"), {QKeySequence::Find}, [this] { findUnit(); });
    addPlayAction(menu, tr("Ho&use rules…"), {}, [this] { askForSwitches(); });
    addPlayAction(menu, tr("The opponent…"), {}, [this] { askForOpponent(this, session_, library_); });
    addPlayAction(*aids, tr("Ask the dice…"), {Qt::Key_Q}, [this] { askAQuestion(this, session_); });
    QAction* briefing =
        addPlayAction(menu, tr("The briefing…"), {}, [this] { showBriefing(this, session_); });
    connect(&session_, &Session::changed, briefing,
            [this, briefing] { briefing->setVisible(session_.view().mission.has_value()); });
}

void TablePage::addChanceCards(QMenu& menu) {
    QAction* draw = addPlayAction(menu, tr("Dra&w a chance card"), {Qt::Key_E},
                                  [this] { session_.play(drawChanceCard, std::nullopt); });
    QMenu* real = menu.addMenu(tr("&Match a real chance card"));
    connect(real, &QMenu::aboutToShow, this, [this, real] {
        const QStringList names =
            session_.rules().chance ? chanceCardNames(*session_.rules().chance) : QStringList();
        real->clear();
        for (int card = 0; card < names.size(); ++card)
            real->addAction(plainItem(names[card]), this,
                            [this, card] { session_.play(drawChanceCard, card); });
    });
    connect(&session_, &Session::changed, this, [this, draw, real] {
        for (QAction* action : {draw, real->menuAction()})
            action->setVisible(session_.rules().chance.has_value());
    });
}

void TablePage::fillDiscardMenu(QMenu& menu) {
    const View& view = session_.view();
    menu.clear();
    if (session_.canDiscardLastCard())
        menu.addAction(tr("The card that is showing"), this, [this] { session_.discardLastCard(); });
    if (!view.options.realCards)
        menu.addAction(tr("The top card of the pile"), this, [this] { session_.play(discardTop); });
    if (!view.discards.empty())
        menu.addSeparator();
    for (const Discard& discard : view.discards)
        menu.addAction(plainItem(cardName(*view.rules, *view.forces, discard.card)), this,
                       [this, discard] { session_.act(discard); });
}

void TablePage::fillTokenMenu(QMenu& menu) {
    menu.clear();
    for (const SpendToken& token : allOf<SpendToken>(session_.view().offers))
        menu.addAction(plainItem(cardName(session_.rules(), session_.forces(), token.card)), this,
                       [this, token] { session_.act(token); });
    if (menu.isEmpty())
        menu.addAction(tr("No token can be spent now"))->setEnabled(false);
}

void TablePage::fillViewMenu(QMenu& menu) {
    const auto addSwitch = [&](const QString& text, const QString& keys, const char* setting) {
        QAction* action = menu.addAction(text, QKeySequence(keys), this, [this, setting](bool on) {
            settings_.setValue(setting, on);
            refresh();
        });
        action->setCheckable(true);
        action->setChecked(settings_.value(setting, true).toBool());
    };
    addSwitch(tr("Commanders and &rosters"), "Ctrl+R", "view/rosters");
    addSwitch(tr("&Odds of the next card"), {}, "view/odds");
    menu.addAction(tr("A &display for the room"), QKeySequence(Qt::Key_F12), this, &TablePage::toggleRoom);
}

} // namespace galloper

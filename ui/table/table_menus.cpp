#include "core/battle/game/view.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/report/notes.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/table/field/field_area.h"
#include "ui/table/solo/solo_forms.h"
#include "ui/table/table_page.h"
#include "ui/widgets/battlefield_editor.h"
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

auto ofRules(bool (*applies)(const RuleSet&)) {
    return [applies](const View& view) { return applies(*view.rules); };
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
                          const std::function<bool(const View&)>& applies) {
    QAction* action = menu.addAction(text, this, [this, option](bool on) {
        PlayOptions options = viewer_.view().options;
        options.*option = on;
        viewer_.submit(options);
    });
    action->setCheckable(true);
    connect(&viewer_, &Viewer::changed, action, [this, action, option, applies] {
        action->setChecked(viewer_.view().options.*option);
        action->setVisible(applies(viewer_.view()));
    });
}

void TablePage::fillPlayMenu(QMenu& menu) {
    addPlayAction(menu, tr("&Next card"), {Qt::Key_Space, Qt::Key_PageDown}, [this] { viewer_.pressOn(); });
    QAction* phase = addPlayAction(menu, tr("End the &phase"), {}, [this] { viewer_.submit(EndPhase{}); });
    connect(&viewer_, &Viewer::changed, phase,
            [this, phase] { phase->setVisible(viewer_.rules().phases.size() > 1); });
    addPlayAction(menu, tr("&End the turn"), {}, [this] { viewer_.submit(EndTurn{}); });
    addPlayAction(menu, tr("End the battle…"), {}, [this] { askToEndBattle(this, viewer_); });
    menu.addSeparator();

    QMenu* cards = menu.addMenu(tr("The &cards"));
    addPlayAction(*cards, tr("Gather and &reshuffle"), {}, [this] { viewer_.submit(Reshuffle{}); });
    addPlayAction(*cards, tr("Shuffle the &undrawn cards"), {}, [this] { viewer_.submit(ShuffleUndrawn{}); });
    QMenu* discards = cards->addMenu(tr("Di&scard a card"));
    QMenu* tokens = cards->addMenu(tr("S&pend a token"));
    playActions_ << discards->menuAction() << tokens->menuAction();
    connect(discards, &QMenu::aboutToShow, this, [this, discards] { fillDiscardMenu(*discards); });
    connect(tokens, &QMenu::aboutToShow, this, [this, tokens] { fillTokenMenu(*tokens); });
    connect(&viewer_, &Viewer::changed, tokens,
            [this, tokens] { tokens->menuAction()->setVisible(viewer_.rules().tokens > 0); });
    addChanceCards(*cards);

    QMenu* table = menu.addMenu(tr("&Real cards and dice"));
    addOption(*table, tr("I turn real &cards"), &PlayOptions::realCards, ofRules(usesCards));
    addOption(*table, tr("I roll real d&ice"), &PlayOptions::realDice, [](const View& view) {
        return usesDice(*view.rules) || rollsForLateUnits(view) || view.options.realDice;
    });
    addOption(*table, tr("Galloper still rolls for reinforcements"), &PlayOptions::arrivalsByGalloper,
              [](const View& view) { return view.options.realDice && rollsForLateUnits(view); });
    addOption(*table, tr("Entering the roll turns the next card"), &PlayOptions::rollTurnsCard,
              ofRules(hasTest));
    addOption(menu, tr("&Keep turning until somebody may act"), &PlayOptions::keepTurning,
              ofRules(wastesCards));
    addOption(menu, tr("Show &hands at once (solo play)"), &PlayOptions::openHands, ofRules(handsAreSecret));

    QMenu* aids = menu.addMenu(tr("N&otes, photos and dice"));
    addPlayAction(*aids, tr("Add a note…"), {Qt::Key_N}, [this] { askForNote(this, viewer_); });
    addPlayAction(*aids, tr("Paste a photo"), {QKeySequence::Paste},
                  [this] { emit news(addPhotos(viewer_, QApplication::clipboard()->mimeData())); });
    addPlayAction(*aids, tr("Note for next &time…"), {Qt::SHIFT | Qt::Key_N}, [this] { askForReminder(); });
    addPlayAction(*aids, tr("Roll &dice…"), {Qt::Key_D}, [this] { showDice(true); });
    addPlayAction(menu, tr("&Find a unit"), {QKeySequence::Find}, [this] { findUnit(); });
    addPlayAction(menu, tr("Ho&use rules…"), {}, [this] { askForSwitches(); });
    addPlayAction(menu, tr("The opponent…"), {}, [this] { askForOpponent(this, viewer_, library_); });
    addPlayAction(*aids, tr("Ask the dice…"), {Qt::Key_Q}, [this] { askAQuestion(this, viewer_); });
    QAction* briefing = addPlayAction(menu, tr("The briefing…"), {}, [this] { showBriefing(this, viewer_); });
    connect(&viewer_, &Viewer::changed, briefing,
            [this, briefing] { briefing->setVisible(viewer_.view().mission.has_value()); });
    addBattlefield(menu);
}

void TablePage::addBattlefield(QMenu& menu) {
    menu.addSeparator();
    QAction* shown = addPlayAction(menu, tr("Show a &battlefield"), {}, [this] {
        const View& view = viewer_.view();
        SetBattlefield change;
        if (!view.sketch)
            change.field = view.mission ? battlefieldOf(*view.mission->scenario) : Battlefield{};
        if (!viewer_.submit(change))
            viewer_.resend();
    });
    shown->setCheckable(true);
    QAction* edit = addPlayAction(menu, tr("Edit the battlefield…"), {}, [this] {
        const View& view = viewer_.view();
        editBattlefield(this, settings_, view.sketch->map->field(), playersEdge(view),
                        view.mission ? view.mission->scenario->objectives : std::vector<solo::Objective>(),
                        [this](const Battlefield& field) {
                            if (const std::optional<Sketch>& now = viewer_.view().sketch;
                                !now || now->map->field() != field)
                                viewer_.submit(SetBattlefield{field});
                        });
    });
    QAction* move =
        addPlayAction(menu, tr("&Move troops by keys"), {Qt::Key_F6}, [this] { area_->focusOnField(); });
    connect(&viewer_, &Viewer::changed, this, [this, shown, edit, move] {
        const View& view = viewer_.view();
        // The opponent cannot play without one.
        shown->setVisible(view.opponents.empty());
        shown->setChecked(view.sketch.has_value());
        edit->setVisible(view.sketch.has_value());
        move->setVisible(view.sketch.has_value());
    });
}

void TablePage::addChanceCards(QMenu& menu) {
    QAction* draw = addPlayAction(menu, tr("Dra&w a chance card"), {Qt::Key_E},
                                  [this] { viewer_.submit(TurnChanceCard{}); });
    QMenu* real = menu.addMenu(tr("&Match a real chance card"));
    connect(real, &QMenu::aboutToShow, this, [this, real] {
        real->clear();
        addToMenu(*real, viewer_, realChanceCards(viewer_.audience()));
    });
    connect(&viewer_, &Viewer::changed, this, [this, draw, real] {
        for (QAction* action : {draw, real->menuAction()})
            action->setVisible(viewer_.rules().chance.has_value());
    });
}

void TablePage::fillDiscardMenu(QMenu& menu) {
    const View& view = viewer_.view();
    menu.clear();
    if (viewer_.canDiscardLastCard())
        menu.addAction(tr("The card that is showing"), this, [this] { viewer_.submit(DiscardLastCard{}); });
    if (!view.options.realCards)
        menu.addAction(tr("The top card of the pile"), this, [this] { viewer_.submit(DiscardTop{}); });
    const Choices discards = discardsFor(viewer_.audience());
    if (!discards.empty())
        menu.addSeparator();
    addToMenu(menu, viewer_, discards);
}

void TablePage::fillTokenMenu(QMenu& menu) {
    menu.clear();
    addToMenu(menu, viewer_, tokensFor(viewer_.audience()));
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

#include "ui/workshop/workshop_page.h"

#include "core/files/keeping.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/session/library.h"
#include "ui/session/rules_form.h"
#include "ui/session/viewer.h"
#include "ui/widgets/form.h"
#include "ui/words/play/objections.h"
#include "ui/words/rules/statement.h"
#include "ui/workshop/fold.h"
#include "ui/workshop/gallery.h"
#include "ui/workshop/orders_editor.h"
#include "ui/workshop/phase_row.h"
#include "ui/workshop/pile_editor.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/trial.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QStackedLayout>
#include <QStandardPaths>
#include <QTimer>

namespace galloper {
namespace {

QString rulesFilter() {
    return WorkshopPage::tr("Galloper rule sets (*%1 *.json);;All files (*)").arg(rulesSuffix);
}

QWidget* boxed(std::initializer_list<QWidget*> parts) {
    QWidget* box = newFrame(Role::Box);
    QVBoxLayout* column = columnIn(box, 14, 8);
    for (QWidget* part : parts)
        column->addWidget(part);
    return box;
}

} // namespace

WorkshopPage::WorkshopPage(Viewer& viewer, Library& library)
    : viewer_(viewer), library_(library), views_(new QStackedLayout(this)), gallery_(new Gallery(library)) {
    setFocusPolicy(Qt::ClickFocus);
    views_->addWidget(newScrollArea(gallery_));
    connect(&draft_, &RuleDraft::changed, this, &WorkshopPage::historyChanged);
    connect(&draft_, &RuleDraft::changed, this, [this] { emit draftChanged(draft_.rules()); });
    // Whoever makes the page must first be listening.
    QMetaObject::invokeMethod(this, &WorkshopPage::takeUpDraft, Qt::QueuedConnection);
    connect(&draft_, &RuleDraft::changed, this,
            [this] { viewer_.file().attempt([this] { library_.keepDraft(rules()); }); });
    connect(gallery_, &Gallery::editWanted, this, &WorkshopPage::edit);
    connect(gallery_, &Gallery::useWanted, this, &WorkshopPage::useInBattle);
    connect(gallery_, &Gallery::newBattleWanted, this, &WorkshopPage::newBattleWanted);
    connect(gallery_, &Gallery::writeUpWanted, this, &WorkshopPage::writeUpWanted);
    connect(gallery_, &Gallery::cardsWanted, this, &WorkshopPage::cardsWanted);
    connect(gallery_, &Gallery::exportWanted, this, &WorkshopPage::askToExport);
    connect(gallery_, &Gallery::deleteWanted, this, &WorkshopPage::askToDelete);
    connect(gallery_, &Gallery::draftWanted, this, &WorkshopPage::showEditor);
    connect(gallery_, &Gallery::ordersWanted, this, [this] { new OrdersEditor(this, library_); });
    connect(gallery_, &Gallery::importWanted, this, [this] {
        const QString path = askForFile(this, tr("Import a rule set"), rulesFilter());
        if (!path.isEmpty())
            import(path);
    });
}

// The editor's controls hold the draft, and must go before it does.
WorkshopPage::~WorkshopPage() {
    draft_.disconnect();
    delete editor_;
}

void WorkshopPage::takeUpDraft() {
    if (draft_.isBegun())
        return;
    viewer_.file().attempt([this] {
        if (std::optional<RuleSet> draft = library_.readDraft()) {
            draft_.replace(std::move(*draft));
            std::ranges::count(library_.allRules(), rules()) > 0 ? showGallery() : showEditor();
        }
    });
}

bool WorkshopPage::editing() const {
    return editor_ && views_->currentWidget() == editor_;
}

void WorkshopPage::showEvent(QShowEvent*) {
    if (!editing())
        showGallery();
}

void WorkshopPage::showGallery() {
    setFocus();
    gallery_->refresh(draft_.isBegun() ? std::optional(qs(draft_.rules().name)) : std::nullopt,
                      viewer_.rules(), viewer_.forces());
    views_->setCurrentIndex(0);
    emit historyChanged();
}

void WorkshopPage::showEditor() {
    if (!editor_) {
        editor_ = buildEditor();
        views_->addWidget(editor_);
    }
    views_->setCurrentWidget(editor_);
    setFocus();
    emit historyChanged();
    QTimer::singleShot(Fold::layingOut, this, [this] { scrollToProblem(0); });
}

void WorkshopPage::scrollToProblem(int place) {
    if (const QWidgetList problems = settings_->problems(); !problems.isEmpty())
        settingsArea_->ensureWidgetVisible(problems[place % problems.size()], 0, settingsArea_->height() / 4);
}

void WorkshopPage::scrollToNextProblem() {
    const QWidgetList problems = settings_->problems();
    int next = 0;
    for (int place = 0; place < problems.size(); ++place)
        if (problems[place]->visibleRegion().boundingRect().height() == problems[place]->height())
            next = place + 1;
    scrollToProblem(next);
}

void WorkshopPage::edit(RuleSet rules) {
    // A copy is the player's own, and its designer's description may soon be untrue of it.
    if (const RuleSet* builtIn = findBuiltIn(rules.id); builtIn && builtIn->name == rules.name) {
        rules.name = tr("%1, house rules").arg(ruleText(rules.name)).toStdString();
        rules.designer = tr("Based on: %1").arg(ruleText(rules.designer)).toStdString();
        rules.about.clear();
        rules.id.clear();
    }
    emit opened();
    draft_.replace(std::move(rules));
    draft_.showPhase(0);
    showEditor();
    settingsArea_->verticalScrollBar()->setValue(0);
}

QWidget* WorkshopPage::buildEditor() {
    QLabel* statement = newParagraph({});
    statement->setAlignment(Qt::AlignTop);
    statement->setAccessibleName(tr("In plain words"));
    draft_.watch(statement,
                 [statement](const RuleSet& rules) { statement->setText(statementOf(rules).join(u"\n\n")); });
    QWidget* pile = boxed({new PileEditor(draft_, viewer_)});
    QWidget* words = boxed({newHeading(tr("In plain words"), 17), newScrollArea(statement),
                            newFigures(draft_, viewer_), new Trial(draft_, viewer_)});
    pile->setFixedWidth(436);
    words->setFixedWidth(328);
    settings_ = new SettingsPanel(draft_);
    QScrollArea* settings = settingsArea_ = newScrollArea(settings_);
    // A phase's own settings stand at the top.
    draft_.watch(settings, [this, settings, shown = std::make_shared<int>(0)](const RuleSet&) {
        if (std::exchange(*shown, draft_.phase()) != draft_.phase())
            settings->verticalScrollBar()->setValue(0);
    });
    QHBoxLayout* row = rowOf({pile, boxed({settings}), words}, theme::gap);
    row->setContentsMargins(theme::gap, 8, theme::gap, theme::gap);
    auto* phases = new PhaseRow(draft_);
    QHBoxLayout* turn =
        rowOf({newHeading(tr("A turn"), 17), phases,
               newButton(tr("+ Add a phase"), Role::Ordinary, [phases] { phases->addAnother(); })},
              theme::gap);
    turn->setContentsMargins(theme::gap + 4, 8, theme::gap, 0);

    auto* editor = new QWidget;
    QVBoxLayout* column = columnIn(editor, 0, 0);
    column->addLayout(turn);
    column->addLayout(row, 1);
    draft_.watch(pile, [pile](const RuleSet& rules) {
        pile->setHidden(!usesCards(rules) || displayOf(rules).orderOfPlay);
    });
    column->addWidget(buildFooter());
    return editor;
}

QWidget* WorkshopPage::buildFooter() {
    auto* name = new InlineText(theme::serif(19), [this](const QString& text) {
        draft_.change([&](RuleSet& rules) { rules.name = text.isEmpty() ? rules.name : text.toStdString(); });
    });
    name->setAccessibleName(tr("The rule set's name"));
    QLabel* trouble = newLabel({}, Role::Problem);
    QPushButton* find = newButton(tr("Show me"), Role::Link, [this] { scrollToNextProblem(); });
    // A field that is still being typed in is finished first.
    const auto button = [this](const QString& text, Role role, const std::function<void()>& run) {
        return newButton(text, role, [this, run] {
            setFocus();
            run();
        });
    };
    const QList<QPushButton*> uses{
        button(tr("Export…"), Role::Ordinary, [this] { askToExport(rules()); }),
        button(tr("Use in this battle…"), Role::Ordinary, [this] { useInBattle(rules()); })};
    QWidget* footer = newFrame(Role::Bar);
    QHBoxLayout* row =
        rowOf({button(tr("‹ Gallery"), Role::Link, [this] { showGallery(); }), name, trouble, find, uses[0],
               uses[1], button(tr("Keep this version…"), Role::Primary, [this] { askToKeep(); })},
              theme::gap);
    row->setStretch(1, 1);
    columnIn(footer, 10, 0)->addLayout(row);
    draft_.watch(footer, [this, name, trouble, find, uses](const RuleSet& rules) {
        name->present(qs(rules.name));
        trouble->setText(tr("%n thing(s) to mend, marked in yellow", "", count(draft_.problems())));
        trouble->setVisible(!draft_.problems().empty());
        find->setVisible(!settings_->problems().isEmpty());
        for (QPushButton* use : uses)
            use->setEnabled(draft_.problems().empty());
    });
    return footer;
}

void WorkshopPage::useInBattle(const RuleSet& rules) {
    askToChangeRules(this, viewer_, {rules}, rules, [this] {
        gallery_->find({});
        emit applied();
    });
}

void WorkshopPage::askToKeep() {
    auto* form = new FormDialog(this, tr("Keep this version"));
    QLineEdit* name = form->add(tr("Its name in your library"), new QLineEdit(qs(rules().name)));
    name->selectAll();
    form->ask(tr("Keep it"), [this, name] {
        try {
            RuleSet kept = rules();
            if (!name->text().simplified().isEmpty())
                kept.name = name->text().simplified().toStdString();
            draft_.replace(library_.keep(kept));
            gallery_->find({});
            showGallery();
            emit news(tr("\"%1\" is kept among your own rules.").arg(qs(rules().name)));
        } catch (const FileError& error) {
            emit news(error.message());
        }
    });
}

void WorkshopPage::import(const QString& path) {
    try {
        const RuleSet kept = library_.import(readRules(path));
        gallery_->find(ruleText(kept.name));
        showGallery();
        if (const std::vector<Problem> problems = problemsOf(kept); !problems.empty())
            emit news(tr("%1 was imported, but needs mending. %2")
                          .arg(qs(kept.name), problemText(kept, problems.front())));
        else
            emit news(tr("\"%1\" is kept among your own rules.").arg(ruleText(kept.name)));
    } catch (const FileError& error) {
        emit news(error.message());
    }
}

void WorkshopPage::askToExport(const RuleSet& rules) {
    const QString path = askWhereToSave(this, tr("Export the rule set"), ruleText(rules.name), rulesSuffix);
    try {
        if (!path.isEmpty())
            exportFile(path, rulesText(rules));
    } catch (const FileError& error) {
        emit news(error.message());
    }
}

void WorkshopPage::askToDelete(const QString& path, const QString& name) {
    auto* form = new FormDialog(this, tr("Delete this rule set?"));
    form->add(
        {},
        newParagraph(
            tr("\"%1\" will go to your computer's bin. Battles that use it keep their own copy.").arg(name)));
    form->ask(tr("Delete it"), [this, path] {
        viewer_.file().attempt([&] { moveToBin(path); });
        showGallery();
    });
}

} // namespace galloper

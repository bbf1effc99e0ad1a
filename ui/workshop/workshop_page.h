#pragma once

#include "ui/widgets/controls.h"
#include "ui/workshop/draft.h"

class QStackedLayout;

namespace galloper {

class Gallery;
class Library;
class SettingsPanel;
class Viewer;

/// The gallery of rule sets, and the bench on which a copy of one is changed.
class WorkshopPage : public Felt {
    Q_OBJECT

public:
    WorkshopPage(Viewer& viewer, Library& library);
    ~WorkshopPage() override;
    Q_DISABLE_COPY_MOVE(WorkshopPage)

    void edit(RuleSet rules);
    const RuleSet& rules() const { return draft_.rules(); }
    bool canUndo() const { return editing() && draft_.canUndo(); }
    bool canRedo() const { return editing() && draft_.canRedo(); }
    void undo() { draft_.undo(); }
    void redo() { draft_.redo(); }
    /// Adds a rules file to the player's library, or says why not.
    void import(const QString& path);

signals:
    void news(const QString& text);
    void opened();
    void historyChanged();
    void draftChanged(const galloper::RuleSet& rules);
    void applied();
    void writeUpWanted(const galloper::RuleSet& rules);
    void cardsWanted(const galloper::RuleSet& rules);
    void newBattleWanted(const galloper::RuleSet& rules);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildEditor();
    QWidget* buildFooter();
    /// Goes on with what was being edited when Galloper was last closed.
    void takeUpDraft();
    bool editing() const;
    void showGallery();
    void showEditor();
    void scrollToProblem(int place);
    /// The one after those that are in sight, and then the first again.
    void scrollToNextProblem();
    void useInBattle(const RuleSet& rules);
    void askToKeep();
    void askToExport(const RuleSet& rules);
    void askToDelete(const QString& path, const QString& name);

    Viewer& viewer_;
    Library& library_;
    RuleDraft draft_;
    QStackedLayout* views_;
    Gallery* gallery_;
    QWidget* editor_ = nullptr;
    SettingsPanel* settings_ = nullptr;
    QScrollArea* settingsArea_ = nullptr;
};

} // namespace galloper

#pragma once

#include "ui/paper/exports.h"
#include "ui/paper/handouts.h"
#include "ui/paper/paper.h"
#include "ui/widgets/controls.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace galloper {

class CampaignSession;
class Library;
class Viewer;
class Sheets;

enum class Printable { Report, WriteUp, Cards, Sticks, Rosters, Reference, Series, Briefing };

/// Everything that can be printed, as it will be.
class ReportPage : public Felt {
    Q_OBJECT
public:
    ReportPage(Viewer& viewer, CampaignSession& war, Library& library);

    /// Shows something of a rule set that need not be the battle's.
    void showDeck(Printable what, const RuleSet& rules, const std::vector<Tested>& compared = {});
    void askToPrint();
    void askToSave(const QString& suffix);

signals:
    void news(const QString& text);
    void reviewWanted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildChoices();
    QWidget* buildReportChoices();
    QWidget* buildFooter();
    void refresh();
    void offerExtras();
    void edit(const Sentence& sentence);
    void addNote(Spot spot);
    /// The summary has no room for notes and photos.
    void showNotes();
    void copyForBlog();
    void copyForForum();
    ReportSize reportSize() const;
    Printable what() const;
    /// With no battle open, it is the campaign that is printed.
    bool ofCampaign() const;
    QString title() const;
    QPageSize pageSize() const;
    /// Nothing, for things that are cut out.
    std::optional<Document> document() const;
    std::unique_ptr<Pages> pages(const QPageSize& size) const;

    Viewer& viewer_;
    CampaignSession& war_;
    Library& library_;
    std::optional<RuleSet> deck_;
    std::vector<Tested> compared_;
    Sheets* sheets_;
    QComboBox* what_;
    QComboBox* ofWar_ = nullptr;
    QComboBox* paper_;
    QComboBox* cardSize_;
    QCheckBox* backs_;
    QCheckBox* lostUnits_;
    QButtonGroup* sizes_;
    QWidget* choices_ = nullptr;
    QWidget* reportChoices_ = nullptr;
    QList<QCheckBox*> sections_;
    QPushButton* end_ = nullptr;
    QPushButton* restore_ = nullptr;
    QPushButton* blog_ = nullptr;
    QLabel* status_;
};

} // namespace galloper

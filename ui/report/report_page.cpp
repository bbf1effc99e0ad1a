#include "ui/report/report_page.h"

#include "core/files/disk.h"
#include "core/files/series.h"
#include "ui/paper/briefing.h"
#include "ui/paper/campaign_report.h"
#include "ui/paper/cut_sheets.h"
#include "ui/paper/series_report.h"
#include "ui/paper/wordings.h"
#include "ui/report/notes.h"
#include "ui/report/printing.h"
#include "ui/report/sheets.h"
#include "ui/session/campaign_session.h"
#include "ui/session/library.h"
#include "ui/session/viewer.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picture_field.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QPageLayout>
#include <QPrintDialog>
#include <QPrinter>
#include <QRadioButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

namespace galloper {

ReportPage::ReportPage(Viewer& viewer, CampaignSession& war, Library& library)
    : viewer_(viewer), war_(war), library_(library), sheets_(new Sheets), what_(new QComboBox),
      paper_(new QComboBox), cardSize_(new QComboBox), backs_(new QCheckBox(tr("With backs, for duplex"))),
      lostUnits_(new QCheckBox(tr("With the cards of absent units"))), sizes_(new QButtonGroup(this)),
      status_(newLabel({}, Role::Quiet)) {
    QScrollArea* scroll = newScrollArea(sheets_);
    scroll->setFocusPolicy(Qt::NoFocus);
    sheets_->setAccessibleName(tr("The pages"));

    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addLayout(rowOf({choices_ = buildChoices(), scroll}, 0), 1);
    column->addWidget(buildFooter());
    connect(sheets_, &Sheets::picked, this, &ReportPage::edit);
    connect(sheets_, &Sheets::reached, scroll,
            [scroll](QPoint point) { scroll->ensureVisible(point.x(), point.y(), 0, 120); });
    connect(&viewer, &Viewer::changed, this, &ReportPage::refresh);
    connect(&viewer, &Viewer::opened, scroll, [scroll] { scroll->verticalScrollBar()->setValue(0); });
    connect(&war, &CampaignSession::changed, this, &ReportPage::refresh);
}

QWidget* ReportPage::buildChoices() {
    what_->addItems({tr("The battle report"), tr("A write-up of the deck"), tr("Cards to cut out"),
                     tr("Sticks, counters, army cards"), tr("Roster sheets"), tr("The rules on one page")});
    what_->setAccessibleName(tr("What to print"));
    cardSize_->addItems({tr("Poker size, 63 × 88 mm"), tr("Small, 45 × 63 mm"), tr("Chits, 24 × 24 mm")});
    cardSize_->setAccessibleName(tr("Card size"));
    paper_->addItems({"A4", tr("Letter")});
    paper_->setAccessibleName(tr("Paper"));
    paper_->setCurrentIndex(
        library_.settings().value("paper/letter", usualPageSize().id() == QPageSize::Letter).toBool() ? 1
                                                                                                      : 0);
    connect(paper_, &QComboBox::activated, this,
            [this](int index) { library_.settings().setValue("paper/letter", index == 1); });
    for (const QComboBox* box : {what_, cardSize_, paper_})
        connect(box, &QComboBox::activated, this, &ReportPage::refresh);
    lostUnits_->setToolTip(tr("Units that have been lost, or have yet to arrive."));
    lostUnits_->setChecked(true);
    for (const QCheckBox* box : {backs_, lostUnits_})
        connect(box, &QCheckBox::clicked, this, &ReportPage::refresh);
    reportChoices_ = buildReportChoices();
    auto* inside = new QWidget;
    QVBoxLayout* column = columnIn(inside, 14, 8);
    for (QWidget* part :
         std::initializer_list<QWidget*>{what_, cardSize_, backs_, lostUnits_, reportChoices_})
        column->addWidget(part);
    column->addStretch();
    QWidget* panel = newFrame(Role::Panel);
    panel->setFixedWidth(280);
    columnIn(panel, 0, 0)->addWidget(newScrollArea(inside));
    return panel;
}

QWidget* ReportPage::buildReportChoices() {
    auto* choices = new QWidget;
    QVBoxLayout* column = columnIn(choices, 0, 2);
    for (const QString& size :
         {tr("A one-page summary"), tr("The story"), tr("The story and its appendix")}) {
        auto* button = new QRadioButton(size);
        button->setChecked(sizes_->buttons().isEmpty());
        sizes_->addButton(button, count(sizes_->buttons()));
        column->addWidget(button);
    }
    connect(sizes_, &QButtonGroup::idClicked, this, &ReportPage::refresh);
    column->addSpacing(8);
    for (int section = 0; section < sectionCount; ++section) {
        sections_ << new QCheckBox(sectionName(static_cast<Section>(section)));
        column->addWidget(sections_.back());
        connect(sections_.back(), &QCheckBox::clicked, this, [this] {
            Omissions omitted;
            for (int other = 0; other < sectionCount; ++other)
                if (!sections_[other]->isChecked())
                    omitted.sections.push_back(static_cast<Section>(other));
            viewer_.submit(omitted);
        });
    }
    end_ = newButton({}, Role::Link, [this] { askToEndBattle(this, viewer_); });
    restore_ = newButton(tr("Restore Galloper's sentences"), Role::Link, [this] {
        Requests entries;
        for (const auto& [key, text] : viewer_.annotations().wordings)
            entries.emplace_back(Wording{key});
        viewer_.annotate(entries);
    });
    column->addSpacing(8);
    column->addWidget(newParagraph(
        tr("To change a sentence, note or photo, click it, or reach it with the arrow keys and press Enter."),
        Role::Quiet));
    column->addSpacing(4);
    for (QWidget* button :
         {newButton(tr("Set the scene…"), Role::Link, [this] { addNote({}); }),
          newButton(tr("Add a note…"), Role::Link, [this] { addNote(spotOf(viewer_.view())); }),
          newButton(tr("Add photos…"), Role::Link,
                    [this] {
                        showNotes();
                        emit news(addPhotos(viewer_, askForPictures(this, true)));
                    }),
          end_, newButton(tr("Step back through it"), Role::Link, [this] { emit reviewWanted(); }), restore_})
        column->addWidget(button);
    return choices;
}

QWidget* ReportPage::buildFooter() {
    QPushButton* save = newMenuButton(tr("Save as…"), Role::Ordinary, [this](QMenu& menu) {
        const auto add = [&](const QString& text, const QString& suffix) {
            return menu.addAction(text, this, [this, suffix] { askToSave(suffix); });
        };
        add(tr("PDF…"), ".pdf");
        add(tr("One HTML file…"), ".html")->setVisible(blog_->isVisible());
        add(tr("Markdown…"), ".md")->setVisible(blog_->isVisible());
        const bool ofBattle = what() == Printable::Report && !ofCampaign();
        add(tr("One picture, for a forum or a chat…"), ".png")->setVisible(ofBattle);
        add(tr("The step log, as CSV…"), ".csv")->setVisible(ofBattle);
    });
    blog_ = newMenuButton(tr("Copy to post…"), Role::Ordinary, [this](QMenu& menu) {
        menu.addAction(tr("For a blog, as HTML"), this, &ReportPage::copyForBlog);
        menu.addAction(tr("For a forum, as BBCode…"), this, &ReportPage::copyForForum);
    });
    status_->setMinimumWidth(1);
    ofWar_ = comboOf({tr("The war diary"), tr("A map for each player")});
    ofWar_->setAccessibleName(tr("What to print of the campaign"));
    connect(ofWar_, &QComboBox::activated, this, &ReportPage::refresh);
    QWidget* footer = newFrame(Role::Bar);
    columnIn(footer, theme::gap, 0)
        ->addLayout(rowOf({ofWar_, paper_, status_, stretch, blog_, save,
                           newButton(tr("Print…"), Role::Primary, [this] { askToPrint(); })},
                          theme::gap));
    return footer;
}

void ReportPage::showDeck(Printable what, const RuleSet& rules, const std::vector<Tested>& compared) {
    deck_ = rules;
    compared_ = compared;
    what_->setCurrentIndex(static_cast<int>(what));
    refresh();
}

// A focus proxy would cut the other controls out of the Tab order.
void ReportPage::focusInEvent(QFocusEvent*) {
    sheets_->setFocus();
}

void ReportPage::showEvent(QShowEvent*) {
    offerExtras();
    refresh();
}

void ReportPage::offerExtras() {
    const auto offer = [this](Printable what, const QString& name, bool applies) {
        const int place = what_->findData(static_cast<int>(what));
        if (!applies)
            what_->removeItem(place);
        else if (place < 0)
            what_->addItem(name, static_cast<int>(what));
    };
    offer(Printable::Series, tr("The whole series of battles"),
          !ofCampaign() && battlesOfSeries(viewer_.seriesPlace().id, library_.battles()).size() > 1);
    offer(Printable::Briefing, tr("The briefing"), !ofCampaign() && hasBriefing(viewer_.view()));
}

ReportSize ReportPage::reportSize() const {
    return static_cast<ReportSize>(sizes_->checkedId());
}

void ReportPage::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        return;
    deck_.reset();
    compared_.clear();
    what_->setCurrentIndex(0);
    ofWar_->setCurrentIndex(0);
}

Printable ReportPage::what() const {
    const QVariant extra = what_->currentData();
    return ofCampaign() ? Printable::Report
                        : static_cast<Printable>(extra.isValid() ? extra.toInt() : what_->currentIndex());
}

bool ReportPage::ofCampaign() const {
    return !viewer_.file().isHeld();
}

QString ReportPage::title() const {
    return deck_ ? ruleText(deck_->name) : ofCampaign() ? war_.title() : viewer_.file().title();
}

QPageSize ReportPage::pageSize() const {
    return {paper_->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter};
}

std::optional<Document> ReportPage::document() const {
    if (ofCampaign())
        return ofWar_->currentIndex() == 0 ? warDiary(war_.history(), war_.onlookers())
                                           : powersMaps(war_.history());
    const RuleSet& rules = deck_ ? *deck_ : viewer_.rules();
    switch (what()) {
    case Printable::Report:
        return battleReport(viewer_.account(), reportSize());
    case Printable::Series:
        return seriesReport(viewer_.series(library_.battles()));
    case Printable::Briefing:
        return hasBriefing(viewer_.view())
                   ? briefingSheets(viewer_.view(),
                                    {viewer_.viewFor({SideId::Red}), viewer_.viewFor({SideId::Black})})
                   : Document{};
    case Printable::WriteUp:
        return deckWriteUp(rules, viewer_.forces(), compared_);
    case Printable::Rosters:
        return rosterSheets(viewer_.account());
    case Printable::Reference:
        return rulesReference(rules, viewer_.forces());
    default:
        return std::nullopt;
    }
}

std::unique_ptr<Pages> ReportPage::pages(const QPageSize& size) const {
    if (const std::optional<Document> text = document())
        return std::make_unique<Paper>(*text, size);
    const RuleSet& rules = deck_ ? *deck_ : viewer_.rules();
    return std::make_unique<CutSheets>(
        ruleText(rules.name),
        what() == Printable::Cards
            ? deckPieces(rules, lostUnits_->isChecked() ? withEveryUnit(viewer_.forces()) : viewer_.forces(),
                         static_cast<CardSize>(cardSize_->currentIndex()))
            : countdownPieces(viewer_.forces()),
        backs_->isChecked() ? Backs::Duplex : Backs::None, size);
}

void ReportPage::refresh() {
    if (!isVisible())
        return;
    const bool cut = what() == Printable::Cards || what() == Printable::Sticks;
    const Annotations annotations = ofCampaign() ? Annotations() : viewer_.annotations();
    choices_->setVisible(!ofCampaign());
    ofWar_->setVisible(ofCampaign());
    cardSize_->setVisible(what() == Printable::Cards);
    backs_->setVisible(cut);
    lostUnits_->setVisible(what() == Printable::Cards && withEveryUnit(viewer_.forces()) != viewer_.forces());
    blog_->setVisible(!cut);
    reportChoices_->setVisible(what() == Printable::Report);
    restore_->setVisible(!annotations.wordings.empty());
    end_->setText(annotations.result.ended ? tr("Change the result…") : tr("End the battle…"));
    const auto offer = [this](Section section, bool used) {
        sections_[static_cast<int>(section)]->setVisible(used);
    };
    offer(Section::Countdown, !ofCampaign() && viewer_.rules().countdown);
    offer(Section::Cards, reportSize() == ReportSize::Full);
    offer(Section::Rules, reportSize() == ReportSize::Full);
    for (int section = 0; section < sectionCount; ++section)
        sections_[section]->setChecked(annotations.shows(static_cast<Section>(section)));
    std::unique_ptr<Pages> shown;
    viewer_.file().attempt([&] { shown = pages(pageSize()); });
    sheets_->present(std::move(shown));
    status_->setText(dotted({tr("%n page(s)", "", sheets_->pageCount()),
                             cut ? tr("print at 100%, and flip on the long edge") : QString()}));
}

void ReportPage::edit(const Sentence& sentence) {
    // A mark's number is not part of its words.
    static const QRegularExpression markNumber("^[①-⑳]\\x{a0}");
    if (const std::optional<int> id = noteKeyed(sentence.key))
        editNote(this, viewer_, viewer_.annotations().notes.at(*id));
    else
        askToRewrite(this, viewer_, sentence.key, QString(sentence.text).remove(markNumber));
}

void ReportPage::addNote(Spot spot) {
    if (spot.turn > 0)
        showNotes();
    editNote(this, viewer_, {viewer_.annotations().nextNote, spot});
}

void ReportPage::showNotes() {
    if (reportSize() == ReportSize::Summary)
        sizes_->button(static_cast<int>(ReportSize::Story))->click();
}

void ReportPage::askToPrint() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(title());
    printer.setPageSize(pageSize());
    if (backs_->isVisible() && backs_->isChecked())
        printer.setDuplex(QPrinter::DuplexLongSide);
    if (QPrintDialog(&printer, this).exec() != QDialog::Accepted)
        return;
    printer.setFullPage(true);
    printer.setPageOrientation(QPageLayout::Portrait);
    viewer_.file().attempt([&] {
        const std::unique_ptr<Pages> all = pages(printer.pageLayout().pageSize());
        const std::vector<int> wanted = pagesToPrint(printer, all->pageCount());
        if (wanted.empty())
            emit viewer_.file().failed(tr("Nothing was printed: the last page is %1.").arg(all->pageCount()));
        // Left to itself, the printer would write over whatever has that name.
        else if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty())
            all->writePdf(printer.outputFileName(), wanted);
        else if (!all->print(printer, wanted))
            emit viewer_.file().failed(
                tr("The printer did not take the pages. Save them as a PDF, and print that."));
    });
}

void ReportPage::askToSave(const QString& suffix) {
    const QString path = askWhereToSave(this, ofCampaign() ? title() : what_->currentText(), title(), suffix);
    if (path.isEmpty())
        return;
    viewer_.file().attempt([&] {
        if (suffix == u".pdf")
            pages(pageSize())->writePdf(path);
        else if (suffix == u".csv")
            writeStepLog(viewer_.account(), path, localSeparator());
        else if (what() == Printable::Report && !ofCampaign())
            writeReport(viewer_.account(), path, reportSize());
        else
            writeDocument(*document(), path);
        status_->setText(tr("Saved as %1").arg(QFileInfo(path).fileName()));
    });
}

void ReportPage::copyForBlog() {
    viewer_.file().attempt([this] {
        const QString post = blogPostOf(*document());
        auto* mime = new QMimeData;
        mime->setHtml(post);
        mime->setText(post);
        QApplication::clipboard()->setMimeData(mime);
        emit news(tr("Copied. Paste it into your post."));
    });
}

void ReportPage::copyForForum() {
    const QString parent =
        QFileDialog::getExistingDirectory(this, tr("Where shall the folder of pictures go?"));
    if (parent.isEmpty())
        return;
    viewer_.file().attempt([this, parent] {
        const Document text = *document();
        const QString folder = unusedPath(parent, tr("%1 pictures").arg(text.title), {});
        QApplication::clipboard()->setText(forumPostOf(text, folder));
        emit news(QFileInfo::exists(folder)
                      ? tr("Copied. Paste it into your post, then upload the numbered pictures from %1.")
                            .arg(QDir::toNativeSeparators(folder))
                      : tr("Copied. Paste it into your post."));
    });
}

} // namespace galloper

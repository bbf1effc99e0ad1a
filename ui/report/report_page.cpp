#include "ui/report/report_page.h"

#include "core/files/disk.h"
#include "ui/art/drawing.h"
#include "ui/window/session.h"

#include <QFileDialog>
#include <QPaintEvent>
#include <QPrintDialog>
#include <QPrinter>
#include <QScrollArea>
#include <QStandardPaths>

namespace galloper {

/// The pages, one below another.
class Sheets : public QWidget {
public:
    void present(const Summary& summary) {
        paper_ = std::make_unique<Paper>(summary);
        setMinimumSize(qRound(paper_->pageSize().width()) + (2 * margin), qRound(sheet(pageCount()).top()));
        update();
    }
    int pageCount() const { return paper_ ? paper_->pageCount() : 0; }

protected:
    void paintEvent(QPaintEvent* event) override {
        Brush painter(this);
        for (int page = 0; page < pageCount(); ++page) {
            const QRectF box = sheet(page);
            if (!box.intersects(event->rect()))
                continue;
            fillRounded(painter, box.adjusted(-2, 0, 2, 5), 4, theme::shade);
            painter.fillRect(box, Qt::white);
            painter.translate(box.topLeft());
            paper_->paint(painter, page);
            painter.resetTransform();
        }
    }

private:
    static constexpr int margin = 20;

    QRectF sheet(int page) const {
        const QSize size = paper_->pageSize().toSize();
        return QRect({(width() - size.width()) / 2, margin + (page * (size.height() + margin))}, size);
    }

    std::unique_ptr<Paper> paper_;
};

ReportPage::ReportPage(Session& session)
    : session_(session), sheets_(new Sheets), pageCount_(newLabel({}, Role::Quiet)) {
    QScrollArea* scroll = newScrollArea(sheets_);
    scroll->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(scroll);
    QWidget* footer = newFrame(Role::Bar);
    columnIn(footer, theme::gap, 0)
        ->addLayout(rowOf({newHeading(tr("Battle summary"), 18), pageCount_, stretch,
                           newButton(tr("Save as PDF…"), Role::Ordinary, [this] { askToSavePdf(); }),
                           newButton(tr("Print…"), Role::Primary, [this] { askToPrint(); })},
                          theme::gap));
    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addWidget(scroll, 1);
    column->addWidget(footer);
    connect(&session, &Session::changed, this, &ReportPage::refresh);
}

void ReportPage::showEvent(QShowEvent*) {
    refresh();
}

void ReportPage::refresh() {
    if (!isVisible())
        return;
    sheets_->present(summaryOf(session_.game()));
    pageCount_->setText(tr("%n page(s)", "", sheets_->pageCount()));
}

void ReportPage::askToPrint() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(qs(session_.game().title()));
    if (QPrintDialog(&printer, this).exec() != QDialog::Accepted)
        return;
    printer.setFullPage(true);
    const Paper paper(summaryOf(session_.game()), printer.pageLayout().pageSize());
    const int last = printer.toPage() > 0 ? std::min(printer.toPage(), paper.pageCount()) : paper.pageCount();
    if (!paper.print(printer, std::clamp(printer.fromPage(), 1, last) - 1, last - 1))
        emit news(tr("The printer did not take the summary. Save it as a PDF, and print that."));
}

void ReportPage::askToSavePdf() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QFileDialog dialog(this, tr("Save the summary"), unusedPath(folder, qs(session_.game().title()), ".pdf"),
                       tr("PDF files (*.pdf)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("pdf");
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        const QString path = dialog.selectedFiles().front();
        if (QFileInfo(path) == QFileInfo(session_.path()))
            throw FileError(path, tr("this is the battle itself, which would be lost"));
        Paper(summaryOf(session_.game())).writePdf(path);
        pageCount_->setText(tr("Saved as %1").arg(QFileInfo(path).fileName()));
    } catch (const FileError& error) {
        emit news(error.message());
    }
}

} // namespace galloper

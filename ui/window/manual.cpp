#include "ui/window/manual.h"

#include "core/files/disk.h"
#include "core/files/text.h"
#include "ui/art/theme.h"
#include "ui/widgets/controls.h"

#include <QImage>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace galloper {
namespace {

constexpr std::array pages{"first-battle", "playing",   "forces",       "lists",    "after-the-battle",
                           "rules",        "sequences", "worked-turns", "friction", "solo",
                           "scenarios",    "workshop",  "bench",        "campaign", "paper",
                           "command-line", "files"};

class Reader : public QTextBrowser {
public:
    Reader() {
        setOpenLinks(false);
        setFont(theme::legible(theme::sans(15)));
    }

    void turnTo(const QString& page) {
        setMarkdown(decodeText(readFile(":/docs/" + page + ".md")));
        // Qt's own spacing is cramped, and its links are too dark for the dark theme.
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            const bool loose = !cursor.currentTable() && !format.nonBreakableLines();
            format.setTopMargin(format.headingLevel() > 1 ? 22 : loose ? 5 : 0);
            format.setBottomMargin(loose ? 5 : 0);
            cursor.setBlockFormat(format);
            if (QTextTable* table = cursor.currentTable();
                table && table->format().cellPadding() != cellPadding)
                table->setFormat(ruled(table->format()));
            for (const QTextLayout::FormatRange& range : block.textFormats())
                if (range.format.isAnchor())
                    tint(block, range);
        }
    }

    void scrollToHeading(const QString& slug) {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(u' ', u'-') == slug) {
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
            }
        }
    }

    // Nothing is ever fetched from outside the program.
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int widest = 860;
        QImage picture = type == QTextDocument::ImageResource ? QImage(":/docs/" + name.path()) : QImage();
        if (picture.width() > widest)
            picture = picture.scaledToWidth(widest, Qt::SmoothTransformation);
        return picture;
    }

private:
    static constexpr qreal cellPadding = 5;

    static QTextTableFormat ruled(QTextTableFormat format) {
        format.setCellPadding(cellPadding);
        format.setBorder(1);
        format.setBorderCollapse(true);
        format.setBorderBrush(theme::raised);
        return format;
    }

    static void tint(const QTextBlock& block, const QTextLayout::FormatRange& range) {
        QTextCursor cursor(block);
        QTextCharFormat format;
        format.setForeground(theme::accent);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
};

} // namespace

Manual::Manual(QWidget* window) : QDialog(window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The manual"));
    resize(QSize(1180, 680).boundedTo(window->size()));
    auto* contents = new QListWidget;
    auto* reader = new Reader;
    contents->setFixedWidth(190);
    contents->setSpacing(4);
    contents->setAccessibleName(tr("Contents"));
    reader->setAccessibleName(windowTitle());
    for (const char* page : pages)
        contents->addItem(
            decodeText(readFile(QString(":/docs/%1.md").arg(page))).section(u'\n', 0, 0).mid(2));
    connect(contents, &QListWidget::currentRowChanged, reader,
            [reader](int row) { reader->turnTo(pages[row]); });
    connect(reader, &QTextBrowser::anchorClicked, reader, [contents, reader](const QUrl& link) {
        const auto* page =
            std::ranges::find(pages, link.path(), [](const char* name) { return name + QString(".md"); });
        if (page != pages.end())
            contents->setCurrentRow(static_cast<int>(page - pages.begin()));
        reader->scrollToHeading(link.fragment());
    });
    auto* search = new QLineEdit;
    search->setAccessibleName(tr("Search the manual"));
    search->setPlaceholderText(search->accessibleName());
    search->setFixedWidth(contents->width());
    QLabel* missing = newParagraph(tr("Not found."), Role::Quiet);
    missing->hide();
    // Each Enter finds the next place, and goes on through the other pages.
    connect(search, &QLineEdit::returnPressed, reader, [=] {
        const QString wanted = search->text().simplified();
        bool found = wanted.isEmpty() || reader->find(wanted);
        for (int tried = 0; !found && tried < contents->count(); ++tried) {
            contents->setCurrentRow((contents->currentRow() + 1) % contents->count());
            reader->moveCursor(QTextCursor::Start);
            found = reader->find(wanted);
        }
        missing->setVisible(!found);
    });
    auto* side = new QVBoxLayout;
    side->addWidget(search);
    side->addWidget(missing);
    side->addWidget(contents, 1);
    if (QLocale().language() != QLocale::English && QLocale().language() != QLocale::C)
        side->addWidget(newParagraph(tr("The manual is in English only."), Role::Quiet));
    QPushButton* done = newButton(tr("Close"), Role::Ordinary, [this] { close(); });
    done->setAutoDefault(false);
    side->addWidget(done);
    QHBoxLayout* row = rowOf({reader}, theme::gap);
    row->insertLayout(0, side);
    columnIn(this, theme::gap, 0)->addLayout(row);
    contents->setCurrentRow(0);
}

void Manual::open(QWidget* window) {
    auto* known = window->findChild<Manual*>();
    Manual* manual = known ? known : new Manual(window);
    manual->show();
    manual->raise();
}

} // namespace galloper

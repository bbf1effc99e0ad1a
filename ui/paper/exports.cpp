#include "ui/paper/exports.h"

#include "core/files/keeping.h"
#include "core/lists/sheet.h"
#include "ui/art/album.h"
#include "ui/art/drawing.h"
#include "ui/paper/campaign_report.h"
#include "ui/paper/forum_picture.h"
#include "ui/paper/markup.h"
#include "ui/paper/paper.h"
#include "ui/words/campaign/campaign.h"
#include "ui/words/names.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QUrl>

namespace galloper {

namespace {

struct PictureFile {
    QByteArray bytes;
    QString type;
};

PictureFile fileOf(const Document::Picture& picture) {
    if (const QByteArray bytes = pictureBytes(picture.photo); !bytes.isEmpty())
        return {bytes, bytes.startsWith("\x89PNG") ? "png" : "jpeg"};
    QBuffer png;
    painted(picture.size, 2, [&](QPainter& painter) {
        painter.fillRect(QRectF({}, picture.size), Qt::white);
        picture.draw(painter, {{}, picture.size});
    }).save(&png, "PNG");
    return {png.data(), "png"};
}

/// Writes each picture into a folder, and gives its address. A name holds its picture's checksum, so that a
/// report that is already there keeps its own.
PictureSource intoFolder(const QString& folder, const QString& address) {
    return [folder, address, written = std::make_shared<int>()](const Document::Picture& picture) {
        const PictureFile file = fileOf(picture);
        const QString name = QString::asprintf("%03d-%04x.", ++*written, qChecksum(file.bytes)) +
                             (file.type == u"png" ? "png" : "jpg");
        if (!QFileInfo(folder).isDir() && !QDir().mkdir(folder))
            throw FileError(folder, Words::tr("the folder for the pictures cannot be made"));
        saveOver(QDir(folder).filePath(name), {}, file.bytes);
        return address + name;
    };
}

QString embedded(const Document::Picture& picture) {
    const PictureFile file = fileOf(picture);
    return "data:image/" + file.type + ";base64," + QString::fromLatin1(file.bytes.toBase64());
}

QString endingOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace

void writeDocument(const Document& document, const QString& path, const QPageSize& paper) {
    const QString ending = endingOf(path);
    if (ending == u"md" || ending == u"bbcode") {
        const QString folder = QFileInfo(path).completeBaseName() + "-pictures";
        const PictureSource source =
            intoFolder(QFileInfo(path).dir().filePath(folder), QUrl::toPercentEncoding(folder) + '/');
        exportFile(path, inFile(path, [&] {
                             return (ending == u"md" ? markdownOf : bbCodeOf)(document, source);
                         }).toUtf8());
    } else if (ending == u"html") {
        exportFile(path, webPageOf(document, embedded).toUtf8());
    } else {
        Paper(document, paper).writePdf(path);
    }
}

bool isDocumentName(const QString& path) {
    return QStringList{"pdf", "html", "md", "bbcode"}.contains(endingOf(path));
}

void writeStepLog(const Account& account, const QString& path, char separator) {
    exportFile(path, csvOf(stepLog(account), separator));
}

void writeReport(const Account& account, const QString& path, ReportSize size, const QPageSize& paper) {
    if (endingOf(path) == u"csv") {
        writeStepLog(account, path, ',');
    } else if (endingOf(path) == u"png") {
        QBuffer png;
        forumPicture(account).save(&png, "PNG");
        exportFile(path, png.data());
    } else {
        writeDocument(battleReport(account, size), path, paper);
    }
}

void writeReport(const campaign::History& history, const QString& path, const QPageSize& paper) {
    QList<QStringList> rows = endingOf(path) == u"csv" ? battlesOf(history) : QList<QStringList>();
    for (QStringList& row : rows)
        std::ranges::transform(row, row.begin(), unfenced);
    if (!rows.isEmpty())
        exportFile(path, csvOf(rows));
    else
        writeDocument(warDiary(history), path, paper);
}

QString blogPostOf(const Document& document) {
    return blogHtmlOf(document, embedded);
}

QString forumPostOf(const Document& document, const QString& folder) {
    return bbCodeOf(document, intoFolder(folder, {}));
}

} // namespace galloper

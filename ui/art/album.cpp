#include "ui/art/album.h"

#include "core/files/error.h"
#include "ui/art/photo_file.h"
#include "ui/words/names.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QImageReader>
#include <QMimeData>
#include <QMimeDatabase>
#include <QPixmapCache>
#include <QUrl>

namespace galloper {

namespace {

StoredPictures& album() {
    static StoredPictures pictures;
    return pictures;
}

/// A screenshot or a pasted picture often has an alpha channel that it does not use.
bool isOpaque(const QImage& image) {
    return !image.hasAlphaChannel() ||
           image.convertToFormat(QImage::Format_ARGB32) ==
               image.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_ARGB32);
}

} // namespace

void rememberPictures(const Pictures& pictures) {
    for (const auto& [hash, bytes] : pictures)
        album().try_emplace(hash, bytes);
}

void rememberStored(const StoredPictures& pictures) {
    // The newer takes the place of the older, so that an earlier reading of the same file can be let go.
    for (const auto& [hash, picture] : pictures)
        album().insert_or_assign(hash, picture);
}

StoredPictures storedFor(const std::vector<std::string>& hashes) {
    StoredPictures found;
    for (const std::string& hash : hashes)
        if (const auto picture = album().find(hash); picture != album().end())
            found.insert(*picture);
    return found;
}

Pictures picturesFor(const std::vector<std::string>& hashes) {
    Pictures found;
    for (const auto& [hash, picture] : storedFor(hashes))
        found[hash] = picture.bytes().toStdString();
    return found;
}

QByteArray pictureBytes(const std::string& hash) {
    const auto picture = album().find(hash);
    return picture == album().end() ? QByteArray() : picture->second.bytes();
}

QSize pictureSize(const std::string& hash) {
    static std::map<std::string, QSize> known;
    if (const auto found = known.find(hash); found != known.end())
        return found->second;
    const auto picture = album().find(hash);
    if (picture == album().end())
        return {};
    const auto sizeIn = [](QByteArray bytes) {
        QBuffer buffer(&bytes);
        return QImageReader(&buffer).size();
    };
    const QSize inHeader = sizeIn(picture->second.firstBytes(1 << 13));
    return known[hash] = inHeader.isValid() ? inHeader : sizeIn(picture->second.bytes());
}

QPixmap pixmapOf(const std::string& hash, QSize size) {
    const QString key = qs(hash) + QString::asprintf(" %d %d", size.width(), size.height());
    QPixmap pixmap;
    if (hash.empty() || QPixmapCache::find(key, &pixmap))
        return pixmap;
    QBuffer bytes;
    bytes.setData(pictureBytes(hash));
    QImageReader reader(&bytes);
    reader.setScaledSize(size);
    pixmap = QPixmap::fromImageReader(&reader);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

std::string addPicture(const QImage& image, int largest) {
    const QImage scaled = std::max(image.width(), image.height()) > largest
                              ? image.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                              : image;
    QBuffer bytes;
    const bool opaque = isOpaque(image);
    scaled.save(&bytes, opaque ? "JPEG" : "PNG", opaque ? 85 : -1);
    // Qt writes whatever notes the picture was read with.
    const QByteArray pixels = onlyPixels(bytes.data());
    std::string hash =
        "sha256:" + QCryptographicHash::hash(pixels, QCryptographicHash::Sha256).toHex().toStdString();
    album().emplace(hash, pixels.toStdString());
    return hash;
}

QStringList filesIn(const QMimeData* mime) {
    QStringList paths;
    for (const QUrl& url : mime->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

bool offersPicture(const QMimeData* mime) {
    const QStringList files = filesIn(mime);
    return files.isEmpty() ? mime->hasImage()
                           : QMimeDatabase().mimeTypeForFile(files.front()).name().startsWith(u"image/") ||
                                 pictureSuffixes().contains(QFileInfo(files.front()).suffix().toLower());
}

QImage pictureIn(const QMimeData* mime, int largest) {
    if (const QStringList files = filesIn(mime); !files.isEmpty())
        return readPhoto(files.front(), largest).image;
    auto image = mime->imageData().value<QImage>();
    if (image.isNull())
        throw FileError({}, Words::tr("That is not a picture that Galloper can read."));
    return image;
}

} // namespace galloper

#include "ui/art/photo_file.h"

#include "core/files/disk.h"
#include "core/system/system.h"
#include "ui/words/names.h"

#include <QBuffer>
#include <QDateTime>
#include <QImageReader>
#include <QLibrary>
#include <QRegularExpression>
#include <QTransform>

#include <libexif/exif-data.h>
#include <libheif/heif.h>
#include <webp/decode.h>

namespace galloper {
namespace {

constexpr qint64 largestPhotoFile = qint64{100} << 20;
constexpr qint64 mostMegapixels = 64;
constexpr QByteArrayView exifMark("Exif\0\0", 6);

template <class Thing, class Free>
std::unique_ptr<Thing, Free> owned(Thing* thing, Free free) {
    return {thing, free};
}

/// What the camera noted.
class CameraNotes {
public:
    /// Each format wraps the block in its own way, but in all of them it opens with a TIFF header.
    explicit CameraNotes(QByteArrayView wrapped) {
        const QByteArrayView start = wrapped.first(std::min<qsizetype>(wrapped.size(), 32));
        const qsizetype header =
            std::max(start.indexOf(QByteArrayView("II*\0", 4)), start.indexOf(QByteArrayView("MM\0*", 4)));
        if (header < 0)
            return;
        const QByteArray block = exifMark.toByteArray().append(
            wrapped.sliced(header, std::min<qsizetype>(wrapped.size() - header, 1 << 16)));
        data_.reset(exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.constData()),
                                            static_cast<unsigned>(block.size())));
    }

    std::optional<Time> taken() const {
        const QString stamp = text(EXIF_TAG_DATE_TIME_ORIGINAL);
        const QString offset = text(EXIF_TAG_OFFSET_TIME_ORIGINAL);
        const QString fraction = text(EXIF_TAG_SUB_SEC_TIME_ORIGINAL);
        const QDateTime time = QDateTime::fromString(
            stamp.left(10).replace(u':', u'-') + u'T' + stamp.mid(11) + u'.' +
                (fraction.isEmpty() ? "5" : fraction) +
                (offset.contains(QRegularExpression(R"(^[-+]\d)")) ? offset : QString()),
            Qt::ISODateWithMs);
        return time.isValid() ? std::optional(Time(std::chrono::milliseconds(time.toMSecsSinceEpoch())))
                              : std::nullopt;
    }

    QImage upright(const QImage& image) const {
        // By orientation, from 1.
        constexpr std::array turns{0, 0, 180, 180, 270, 90, 90, 270};
        constexpr std::array mirrors{false, true, false, true, true, false, true, false};
        const ExifEntry* entry =
            data_ ? exif_content_get_entry(data_->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        const int way = entry && entry->data && entry->size >= 2
                            ? exif_get_short(entry->data, exif_data_get_byte_order(data_.get()))
                            : 1;
        if (way < 2 || way > 8)
            return image;
        return image.transformed(QTransform().rotate(turns[way - 1]).scale(mirrors[way - 1] ? -1 : 1, 1));
    }

private:
    QString text(ExifTag tag) const {
        const ExifEntry* entry = data_ ? exif_content_get_entry(data_->ifd[EXIF_IFD_EXIF], tag) : nullptr;
        return entry && entry->data
                   ? QString::fromLatin1(reinterpret_cast<const char*>(entry->data), entry->size)
                         .remove(QChar(0))
                         .trimmed()
                   : QString();
    }

    std::unique_ptr<ExifData, void (*)(ExifData*)> data_{nullptr, exif_data_unref};
};

CameraNotes notesAfter(QByteArrayView bytes, qsizetype mark) {
    return CameraNotes(mark < 0 ? QByteArrayView() : bytes.sliced(mark));
}

FileError unreadable(const QString& why) {
    return {{}, Words::tr("cannot be read as a picture: %1").arg(why)};
}

void checkPixels(qint64 width, qint64 height) {
    if (width * height > mostMegapixels << 20)
        throw unreadable(Words::tr("it is over the limit of %1 megapixels").arg(mostMegapixels));
}

PhotoFile readWebp(const QByteArray& bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.constData());
    int width = 0;
    int height = 0;
    WebPGetInfo(data, bytes.size(), &width, &height);
    checkPixels(width, height);
    QImage image(width, height, QImage::Format_RGBA8888);
    if (image.isNull() || !WebPDecodeRGBAInto(data, bytes.size(), image.bits(), image.sizeInBytes(),
                                              static_cast<int>(image.bytesPerLine())))
        throw unreadable(Words::tr("it is damaged, or an animation"));
    const CameraNotes notes = notesAfter(bytes, bytes.lastIndexOf("EXIF"));
    return {notes.upright(image), notes.taken()};
}

/// libheif brings in several video codecs, which would add a tenth to the time that the window takes to open.
/// So it is loaded with the first such photo.
QLibrary& heifLibrary() {
    static QLibrary library;
    for (const QString& place : host::placesOfLibrary("libheif")) {
        if (library.isLoaded())
            break;
        library.setFileNameAndVersion(place, 1);
        library.load();
    }
    return library;
}

FileError beyondThisLibheif(const QString& why) {
    return unreadable(
        Words::tr("this computer's libheif cannot read it (%1). Save the photo as a JPEG, or use "
                  "Galloper's own download, which brings a libheif for today's iPhones")
            .arg(why));
}

template <class Function>
Function* fromHeif(const char* name) {
    const QFunctionPointer function = heifLibrary().resolve(name);
    if (!function)
        throw beyondThisLibheif(heifLibrary().errorString());
    return reinterpret_cast<Function*>(function);
}
#define HEIF(name) fromHeif<decltype(heif_##name)>("heif_" #name)

/// The library turns it upright.
PhotoFile readHeif(const QByteArray& bytes) {
    const auto check = [](const heif_error& error) {
        constexpr std::uint32_t readsNewIphones = 0x01'12'00'00; // 1.18
        if (error.code == heif_error_Ok)
            return;
        // Some systems install the decoder separately.
        const bool lacking = HEIF(get_version_number)() < readsNewIphones ||
                             !HEIF(have_decoder_for_format)(heif_compression_HEVC);
        const QString why = QString::fromUtf8(error.message).simplified();
        throw lacking ? beyondThisLibheif(why) : unreadable(why);
    };
    static const heif_error started = HEIF(init)(nullptr);
    check(started);
    const auto context = owned(HEIF(context_alloc)(), HEIF(context_free));
    check(
        HEIF(context_read_from_memory_without_copy)(context.get(), bytes.constData(), bytes.size(), nullptr));
    heif_image_handle* primary = nullptr;
    check(HEIF(context_get_primary_image_handle)(context.get(), &primary));
    const auto handle = owned(primary, HEIF(image_handle_release));
    checkPixels(HEIF(image_handle_get_width)(primary), HEIF(image_handle_get_height)(primary));
    heif_image* decoded = nullptr;
    check(HEIF(decode_image)(primary, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGB, nullptr));
    const auto pixels = owned(decoded, HEIF(image_release));
    int stride = 0;
    const std::uint8_t* plane = HEIF(image_get_plane_readonly)(decoded, heif_channel_interleaved, &stride);
    QByteArray exif;
    if (heif_item_id block = 0;
        HEIF(image_handle_get_list_of_metadata_block_IDs)(primary, "Exif", &block, 1) == 1) {
        exif.resize(static_cast<qsizetype>(HEIF(image_handle_get_metadata_size)(primary, block)));
        check(HEIF(image_handle_get_metadata)(primary, block, exif.data()));
    }
    return {QImage(plane, HEIF(image_get_width)(decoded, heif_channel_interleaved),
                   HEIF(image_get_height)(decoded, heif_channel_interleaved), stride, QImage::Format_RGB888)
                .copy(),
            CameraNotes(exif).taken()};
}

PhotoFile readWithQt(QByteArray bytes, int largest) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const bool png = reader.format() == "png";
    reader.setAutoTransform(!png);
    // A JPEG is read at a smaller size, which is much faster and needs no limit. Others are first read whole.
    const QSize whole = reader.size();
    if (reader.format() != "jpeg")
        checkPixels(whole.width(), whole.height());
    constexpr int mostBytesAPixel = 8;
    QImageReader::setAllocationLimit((mostMegapixels + 1) * mostBytesAPixel);
    if (std::max(whole.width(), whole.height()) > 2 * largest)
        reader.setScaledSize(whole.scaled(largest, largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        throw unreadable(reader.errorString());
    const CameraNotes notes = notesAfter(bytes, bytes.indexOf(png ? QByteArrayView("eXIf") : exifMark));
    return {png ? notes.upright(image) : image, notes.taken()};
}

} // namespace

PhotoFile readPhoto(const QString& path, int largest) {
    return inFile(path, [&] {
        const QByteArray bytes = readFile(path, largestPhotoFile);
        if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
            return readWebp(bytes);
        return bytes.mid(4, 4) == "ftyp" ? readHeif(bytes) : readWithQt(bytes, largest);
    });
}

const QStringList& pictureSuffixes() {
    static const QStringList suffixes{"jpg", "jpeg", "png", "heic", "heif", "webp", "gif", "bmp", "svg"};
    return suffixes;
}

} // namespace galloper

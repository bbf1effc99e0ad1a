#include "core/files/stored_picture.h"

#include <QtEndian>

namespace galloper {
namespace {

constexpr QByteArrayView pngStart("\x89PNG\r\n\x1a\n");
constexpr QByteArrayView jpegStart("\xff\xd8");

/// A chunk is its data's length, a type of four letters, the data and a checksum.
QByteArray pixelsOfPng(QByteArrayView rest) {
    static const QByteArrayList wanted{"IHDR", "PLTE", "IDAT", "IEND", "tRNS",
                                       "pHYs", "gAMA", "cHRM", "sRGB", "iCCP"};
    constexpr qsizetype wrapping = 12;
    QByteArray kept = pngStart.toByteArray();
    while (rest.size() >= wrapping) {
        const qsizetype size =
            std::min<qint64>(rest.size(), wrapping + qint64{qFromBigEndian<quint32>(rest.data())});
        if (wanted.contains(rest.sliced(4, 4).toByteArray()))
            kept += rest.first(size);
        rest = rest.sliced(size);
    }
    return kept;
}

/// Up to the pixels, a segment is 0xFF, its kind, and its own length. Notes are in the comment and in the
/// segments for applications, of which three say only how to read the colours.
QByteArray pixelsOfJpeg(QByteArrayView rest) {
    enum Kind : quint8 { Pixels = 0xda, Jfif = 0xe0, Profile = 0xe2, Adobe = 0xee };
    QByteArray kept = jpegStart.toByteArray();
    while (rest.size() >= 4 && rest[0] == '\xff' && static_cast<quint8>(rest[1]) != Pixels) {
        const auto kind = static_cast<quint8>(rest[1]);
        const qsizetype size = std::min<qsizetype>(rest.size(), 2 + qFromBigEndian<quint16>(rest.data() + 2));
        if (kind <= Jfif || kind == Profile || kind == Adobe)
            kept += rest.first(size);
        rest = rest.sliced(size);
    }
    return kept.append(rest);
}

} // namespace

// Qt's writers could leave the notes out, but only by compressing the picture a second time.
QByteArray onlyPixels(const QByteArray& picture) {
    if (picture.startsWith(pngStart))
        return pixelsOfPng(QByteArrayView(picture).sliced(pngStart.size()));
    if (picture.startsWith(jpegStart))
        return pixelsOfJpeg(QByteArrayView(picture).sliced(jpegStart.size()));
    return picture;
}

} // namespace galloper

#include "core/files/disk.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringConverter>
#include <QStringDecoder>
#include <QStringLiteral>

namespace galloper {
namespace {

struct Disk {
    Q_DECLARE_TR_FUNCTIONS(Disk)
};

// Qt 6.4 can be built with no codec for it. It is Latin-1 but for these 32 characters.
QString fromWindows1252(const QByteArray& bytes) {
    static const QString high = QStringLiteral("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ");
    QString text = QString::fromLatin1(bytes.constData(), bytes.size());
    for (QChar& letter : text)
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xa0)
            letter = high[letter.unicode() - 0x80];
    return text;
}

QStringConverter::Encoding guessEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

} // namespace

QByteArray readAll(QIODevice& device, qint64 largest) {
    // A pipe has no size, so it is read only as far as the limit.
    QByteArray bytes;
    while (device.size() <= largest && bytes.size() <= largest) {
        const QByteArray more = device.read(1 << 20);
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw FileError({}, Disk::tr("larger than the limit of %1 MB").arg(largest >> 20));
}

QByteArray readFile(const QString& path, qint64 largest) {
    return inFile(path, [&] {
        QFile file(path);
        if (QFileInfo(path).isDir())
            throw FileError({}, Disk::tr("this is a folder, not a file"));
        if (!file.open(QIODevice::ReadOnly))
            throw FileError({}, Disk::tr("cannot be read: %1").arg(file.errorString()));
        return readAll(file, largest);
    });
}

void writeFile(const QString& path, const QByteArray& bytes) {
    inFile(path, [&] {
        QSaveFile file(path);
        // Qt 6.4 does not notice when the flush inside commit() fails, and would put a short file in place.
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
            !file.commit())
            throw FileError({}, Disk::tr("cannot be written: %1").arg(file.errorString()));
    });
}

QString decodeText(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = guessEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8)
        text = fromWindows1252(bytes);
    return text.replace(QStringLiteral("\r\n"), QStringLiteral("\n"))
        .replace(u'\r', u'\n')
        .remove(QChar(0xfeff));
}

QString unusedPath(const QString& folder, const QString& title, const QString& suffix) {
    static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    QString stem = QString(title).replace(unsafe, QStringLiteral(" ")).left(60).trimmed().replace(u' ', u'-');
    if (stem.isEmpty())
        stem = QStringLiteral("untitled");
    QString path = QDir(folder).filePath(stem + suffix);
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = QDir(folder).filePath(stem + u'-' + QString::number(copy) + suffix);
    return path;
}

} // namespace galloper

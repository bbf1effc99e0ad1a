#pragma once

#include <QByteArray>

#include <map>
#include <string>

namespace galloper {

/// A PNG or JPEG without what its camera or an editor noted in it: where it was taken, by whom, and any
/// comment.
QByteArray onlyPixels(const QByteArray& picture);

/// A picture as a battle's file has it, in base64. It is decoded only when somebody wants it, and until then
/// shares the text of the file.
class StoredPicture {
public:
    StoredPicture(QByteArray text, qsizetype from, qsizetype size)
        : text_(std::move(text)), from_(from), size_(size) {}
    explicit StoredPicture(const std::string& bytes)
        : text_(QByteArray::fromStdString(bytes).toBase64()), size_(text_.size()) {}

    QByteArrayView base64() const { return QByteArrayView(text_).sliced(from_, size_); }
    /// Earlier releases stored some notes with the pixels.
    QByteArray bytes() const { return onlyPixels(firstBytes(size_)); }
    /// About so many, as for reading a header.
    QByteArray firstBytes(qsizetype wanted) const {
        return QByteArray::fromBase64(
            QByteArray::fromRawData(base64().data(), std::min(size_, (wanted / 3 * 4) + 4)));
    }

    bool operator==(const StoredPicture& other) const { return bytes() == other.bytes(); }

private:
    QByteArray text_;
    qsizetype from_ = 0;
    qsizetype size_;
};

/// By their hash.
using StoredPictures = std::map<std::string, StoredPicture>;

} // namespace galloper

#include "core/lists/archive.h"

#include "core/lists/limits.h"

#include <zip.h>

namespace galloper {

namespace {

void checkUnpacked(zip_uint64_t size) {
    if (size > largestUnpacked)
        throw FileError(
            {}, Lists::tr("the archive unpacks to more than the limit of %1 MB").arg(largestUnpacked >> 20));
}

FileError damaged(const QString& place, const char* why) {
    return {place, Lists::tr("the archive cannot be unpacked: %1").arg(QString::fromUtf8(why))};
}

} // namespace

bool isZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6");
}

Archive::Archive(QByteArray bytes) : bytes_(std::move(bytes)), zip_(nullptr, zip_discard) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, &error);
    zip_.reset(source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
    const QByteArray why = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!zip_) {
        zip_source_free(source);
        throw damaged({}, why.constData());
    }
    zip_uint64_t total = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(zip_.get(), index, 0, &entry) != 0)
            throw damaged({}, zip_strerror(zip_.get()));
        checkUnpacked(entry.size);
        checkUnpacked(total += entry.size);
        names_ << QString::fromUtf8(entry.name);
    }
}

QByteArray Archive::read(const QString& name) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen(zip_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
    if (!file)
        throw damaged(name, zip_strerror(zip_.get()));
    QByteArray bytes;
    QByteArray block(1 << 16, '\0');
    while (const zip_int64_t size = zip_fread(file.get(), block.data(), block.size())) {
        if (size < 0)
            throw damaged(name, zip_file_strerror(file.get()));
        // The sizes that an archive declares may be false.
        checkUnpacked(unpacked_ += size);
        bytes.append(block.constData(), size);
    }
    return bytes;
}

} // namespace galloper

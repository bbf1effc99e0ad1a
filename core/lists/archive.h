#pragma once

#include <QStringList>

#include <memory>

struct zip;

namespace galloper {

bool isZip(const QByteArray& bytes);

/// A zip file in memory. It throws FileError if it is damaged or unpacks past the limit.
class Archive {
public:
    explicit Archive(QByteArray bytes);

    const QStringList& names() const { return names_; }
    bool has(const QString& name) const { return names_.contains(name, Qt::CaseInsensitive); }
    QByteArray read(const QString& name);

private:
    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    QStringList names_;
    qint64 unpacked_ = 0;
};

} // namespace galloper

#pragma once

#include <QString>

#include <exception>

namespace galloper {

/// Bad input, or a file that cannot be read or written: where, and why.
struct FileError : std::exception {
    FileError(QString where, QString why) : place(std::move(where)), cause(std::move(why)) {}

    QString file;
    QString place;
    QString cause;

    QString message() const {
        QString text;
        for (const QString& part : {file, place})
            text += part.isEmpty() ? QString() : part + QStringLiteral(": ");
        return text + cause;
    }
    const char* what() const noexcept override { return "bad input"; }
};

/// Runs a reader or writer, and adds the file's name to any error that it throws.
template <class Work>
auto inFile(const QString& file, Work work) {
    try {
        return work();
    } catch (FileError& error) {
        if (error.file.isEmpty())
            error.file = file;
        throw;
    }
}

} // namespace galloper

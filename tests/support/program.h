#pragma once

#include "tests/support/suite.h"

#include <QJsonObject>

namespace galloper {

struct Ran {
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const;
};

/// Runs a program with no display. The words are split as a shell would split them.
Ran runTool(const QString& program, const QString& words, const QByteArray& input = {});
Ran runGalloper(const QString& words, const QByteArray& input = {});
/// Runs the commands in a file of reference figures that begin with a subcommand. Says how many hold to 1e-9,
/// or else the first figure that does not.
QString checkReference(const QString& file, const QString& subcommand);
QString quoted(const QString& path);
QString pdfText(const QString& path);

} // namespace galloper

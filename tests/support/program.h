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
QString quoted(const QString& path);
QString pdfText(const QString& path);

} // namespace galloper

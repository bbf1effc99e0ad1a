#pragma once

#include "core/battle/game/annotations.h"

#include <QImage>
#include <QStringList>

namespace galloper {

struct PhotoFile {
    QImage image; ///< Upright, and not much larger than it needs to be.
    /// Where the camera gives no time zone, it is taken to have been in this one.
    std::optional<Time> taken;
};
/// Throws FileError.
PhotoFile readPhoto(const QString& path, int largest);

/// In lower case.
const QStringList& pictureSuffixes();

} // namespace galloper

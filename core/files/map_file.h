#pragma once

#include "core/campaign/map.h"
#include "core/files/error.h"

#include <QByteArray>

namespace galloper {

inline constexpr const char* mapSuffix = ".galloper-map";
inline constexpr qint64 largestMap = qint64{10} * 1024 * 1024;

/// These throw FileError, naming the area and the cause.
void checkMap(const campaign::Map& map);
campaign::Map parseMap(const QByteArray& bytes);
campaign::Map readMap(const QString& path);

QByteArray mapText(const campaign::Map& map);

const campaign::Map& builtInMap();

} // namespace galloper

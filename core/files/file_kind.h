#pragma once

#include <QString>

namespace galloper {

enum class FileKind { Game, Rules, Army, Map, Scenario, Orders, Generals };

/// By its name's ending, or failing that by what it says it is. Anything unknown is taken for a game.
FileKind kindOfFile(const QString& path);
/// Throws FileError if its own reader refuses it.
void checkFile(const QString& path);

} // namespace galloper

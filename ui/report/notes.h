#pragma once

#include "core/battle/game/annotations.h"

#include <QStringList>

class QMimeData;
class QWidget;

namespace galloper {

class Viewer;

/// Asks for a note on the card that is showing.
void askForNote(QWidget* parent, Viewer& viewer);
/// Corrects, moves or removes a note or photo.
void editNote(QWidget* parent, Viewer& viewer, const Note& note);
void askToRewrite(QWidget* parent, Viewer& viewer, const QString& key, const QString& text);
void askToEndBattle(QWidget* parent, Viewer& viewer);

/// Puts each photo beside the card that was showing when it was taken, or else the one that is showing now.
/// Returns what there is to tell the player.
QString addPhotos(Viewer& viewer, const QStringList& paths);
QString addPhotos(Viewer& viewer, const QMimeData* mime);

} // namespace galloper

#pragma once

#include "core/battle/game/annotations.h"

#include <QStringList>

class QMimeData;
class QWidget;

namespace galloper {

class Session;

/// Asks for a note on the card that is showing.
void askForNote(QWidget* parent, Session& session);
/// Corrects, moves or removes a note or photo.
void editNote(QWidget* parent, Session& session, const Note& note);
void askToRewrite(QWidget* parent, Session& session, const QString& key, const QString& text);
void askToEndBattle(QWidget* parent, Session& session);

/// Puts each photo beside the card that was showing when it was taken, or else the one that is showing now.
/// Returns what there is to tell the player.
QString addPhotos(Session& session, const QStringList& paths);
QString addPhotos(Session& session, const QMimeData* mime);

} // namespace galloper

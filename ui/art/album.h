#pragma once

#include "core/activation/rule_set.h"
#include "core/files/stored_picture.h"

#include <QPixmap>

class QMimeData;

namespace galloper {

// Players' pictures, by their hash. A hash always means the same bytes, so one album serves every battle.

void rememberPictures(const Pictures& pictures);
void rememberStored(const StoredPictures& pictures);
/// Those of the pictures that the album holds, to be saved with whatever shows them.
Pictures picturesFor(const std::vector<std::string>& hashes);
StoredPictures storedFor(const std::vector<std::string>& hashes);
QByteArray pictureBytes(const std::string& hash);
QSize pictureSize(const std::string& hash);
/// At a size, or else at its own. Null if there is no such picture.
QPixmap pixmapOf(const std::string& hash, QSize size = {});

/// Enough for 300 dots to the inch across a printed card.
inline constexpr int cardPictureSize = 640;
/// Scales a picture down to fit a square, adds it to the album, and returns its hash.
std::string addPicture(const QImage& image, int largest = cardPictureSize);
QStringList filesIn(const QMimeData* mime);
bool offersPicture(const QMimeData* mime);
/// The dropped or pasted picture. Throws FileError.
QImage pictureIn(const QMimeData* mime, int largest = cardPictureSize);

} // namespace galloper

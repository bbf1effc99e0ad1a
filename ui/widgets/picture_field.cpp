#include "ui/widgets/picture_field.h"

#include "core/files/error.h"
#include "ui/art/album.h"
#include "ui/art/drawing.h"
#include "ui/art/photo_file.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/crop_form.h"
#include "ui/widgets/form.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QStandardPaths>

namespace galloper {

constexpr int beforeCropping = 3000;

QStringList askForPictures(QWidget* parent, bool several) {
    // Some choosers tell .JPG from .jpg.
    const QString patterns = "*." + pictureSuffixes().join(u" *.");
    QFileDialog dialog(
        parent, PictureField::tr("Choose a picture"), folderAt(QStandardPaths::PicturesLocation),
        PictureField::tr("Pictures (%1);;All files (*)").arg(patterns + u' ' + patterns.toUpper()));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

PictureField::PictureField(std::string hash, QString invitation)
    : hash_(std::move(hash)), original_(pixmapOf(hash_).toImage()), invitation_(std::move(invitation)) {
    setFixedHeight(84);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAcceptDrops(true);
    setCursor(Qt::PointingHandCursor);
    connect(this, &PictureField::clicked, this, &PictureField::showMenu);
}

void PictureField::showMenu() {
    QMenu* menu = newMenu(this);
    menu->addAction(tr("From a file…"), this, [this] {
        for (const QString& path : askForPictures(this))
            take([&] { return readPhoto(path, beforeCropping).image; });
    });
    menu->addAction(tr("Paste"), this, [this] {
        take([] { return pictureIn(QApplication::clipboard()->mimeData(), beforeCropping); });
    });
    menu->addAction(tr("Crop…"), this, &PictureField::crop)->setEnabled(!hash_.empty());
    menu->addAction(tr("No picture"), this,
                    [this] {
                        hash_.clear();
                        update();
                        emit changed();
                    })
        ->setEnabled(!hash_.empty());
    menu->popup(mapToGlobal(rect().center()));
}

void PictureField::crop() {
    if (original_.isNull())
        return;
    askToCrop(this, original_, [this](const QImage& part) {
        hash_ = addPicture(part);
        update();
        emit changed();
    });
}

void PictureField::take(const std::function<QImage()>& read) {
    try {
        original_ = read();
        hash_ = addPicture(original_);
        error_.clear();
        emit changed();
    } catch (const FileError& error) {
        error_ = error.message();
    }
    update();
}

void PictureField::paintEvent(QPaintEvent*) {
    Brush painter(this);
    outlineRounded(painter, rect(), 8, QPen(hasFocus() ? theme::accent : theme::quiet, 1, Qt::DashLine));
    const QRectF place(6, 6, height() - 12, height() - 12);
    const bool shown = drawPhoto(painter, place, 6, hash_);
    drawWrapped(painter, QRectF(rect()).adjusted(shown ? place.right() + 8 : 8, 2, -8, -2),
                !error_.isEmpty() ? error_
                : shown           ? tr("Click to crop or change it")
                                  : invitation_,
                {theme::sans(14), error_.isEmpty() ? theme::quiet : theme::caution, Qt::AlignCenter, 11});
}

void PictureField::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(offersPicture(event->mimeData()));
}

void PictureField::dropEvent(QDropEvent* event) {
    take([event] { return pictureIn(event->mimeData(), beforeCropping); });
}

} // namespace galloper

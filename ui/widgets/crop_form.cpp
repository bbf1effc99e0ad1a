#include "ui/widgets/crop_form.h"

#include "ui/art/drawing.h"
#include "ui/art/theme.h"

#include <QKeyEvent>
#include <QPainterPath>
#include <QSlider>

namespace galloper {

CropView::CropView(QImage image) : image_(std::move(image)), centre_(QRectF(image_.rect()).center()) {
    setFixedSize(520, 380);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeAllCursor);
}

void CropView::setFrame(int percent) {
    side_ = std::max(1.0, std::min(image_.width(), image_.height()) * percent / 100.0);
    moveTo(centre_);
}

void CropView::moveTo(QPointF centre) {
    centre_ = {std::clamp(centre.x(), side_ / 2, image_.width() - (side_ / 2)),
               std::clamp(centre.y(), side_ / 2, image_.height() - (side_ / 2))};
    update();
}

QRectF CropView::frame() const {
    return squareAt(centre_, side_);
}

QTransform CropView::toView() const {
    const qreal scale = std::min(static_cast<qreal>(width()) / image_.width(),
                                 static_cast<qreal>(height()) / image_.height());
    return QTransform::fromTranslate((width() - (image_.width() * scale)) / 2,
                                     (height() - (image_.height() * scale)) / 2)
        .scale(scale, scale);
}

void CropView::paintEvent(QPaintEvent*) {
    Brush painter(this);
    const QRectF whole = toView().mapRect(QRectF(image_.rect()));
    const QRectF kept = toView().mapRect(frame());
    painter.drawImage(whole, image_);
    QPainterPath rest;
    rest.addRect(whole);
    rest.addEllipse(kept);
    painter.fillPath(rest, QColor(0, 0, 0, 150));
    outlineRounded(painter, kept, 2, QPen(theme::brass, 2));
}

void CropView::mousePressEvent(QMouseEvent* event) {
    moveTo(toView().inverted().map(event->position()));
}

void CropView::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void CropView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (const auto way = ways.find(event->key()); way != ways.end())
        moveTo(centre_ + (way->second * side_ / 12));
    else
        QWidget::keyPressEvent(event);
}

void askToCrop(QWidget* parent, const QImage& image, const std::function<void(const QImage&)>& cropped) {
    auto* form = new FormDialog(parent, CropView::tr("Crop the picture"));
    CropView* view =
        form->add(CropView::tr("Click or drag to put the frame on his face"), new CropView(image));
    QSlider* size = form->add(CropView::tr("The frame's size"), new QSlider(Qt::Horizontal));
    QObject::connect(size, &QSlider::valueChanged, view, &CropView::setFrame);
    size->setRange(8, 100);
    size->setValue(70);
    form->ask(CropView::tr("Crop it"), [view, cropped] { cropped(view->cropped()); });
}

} // namespace galloper

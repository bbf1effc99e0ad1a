#include "ui/widgets/map_canvas.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/speech.h"

#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace galloper {

MapCanvas::MapCanvas() : hint_(newParagraph({}, Role::Problem)) {
    setAccessibleName(tr("The map"));
    setMinimumSize(400, 300);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QHBoxLayout* zooms = rowOf({}, 4);
    const auto addZoom = [&](const QString& text, const QString& name, std::function<void()> zoom) {
        QPushButton* button = newButton(text, Role::Ordinary, std::move(zoom));
        button->setAccessibleName(name);
        zooms->addWidget(button);
    };
    addZoom("+", tr("Zoom in"), [this] { zoomBy(1.5); });
    addZoom("−", tr("Zoom out"), [this] { zoomBy(1 / 1.5); });
    addZoom(tr("All"), tr("The whole map"), [this] { showAll(); });
    zooms->addStretch();
    QVBoxLayout* over = columnIn(this, 8, 0);
    over->addStretch();
    over->addLayout(zooms);
    hint_->setParent(this);
    hint_->setAttribute(Qt::WA_TransparentForMouseEvents);
    hint_->hide();
    hintsTime_.setSingleShot(true);
    hintsTime_.callOnTimeout(hint_, &QWidget::hide);
}

void MapCanvas::setMap(const campaign::Map& map) {
    land_.emplace(map);
    drawn_ = {};
    centreOn(centre_);
}

QTransform MapCanvas::view() const {
    const qreal scale = land_->fitting(rect()).m11() * zoom_;
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-centre_.x(), -centre_.y());
}

void MapCanvas::centreOn(QPointF centre) {
    const QRectF all = land_->bounds();
    const QSizeF slack = ((all.size() - (QSizeF(size()) / view().m11())) / 2).expandedTo({0, 0});
    centre_ =
        all.center() + QPointF(std::clamp(centre.x() - all.center().x(), -slack.width(), slack.width()),
                               std::clamp(centre.y() - all.center().y(), -slack.height(), slack.height()));
    update();
}

void MapCanvas::bringIntoSight(campaign::AreaId area) {
    if (!rect().adjusted(40, 40, -40, -40).contains(pointOf(area).toPoint()))
        centreOn(land_->centre(area));
}

void MapCanvas::zoomBy(qreal factor, std::optional<QPointF> about) {
    constexpr qreal closest = 8;
    const QPointF fixed = about ? view().inverted().map(*about) : centre_;
    const qreal before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0, closest));
    centreOn(fixed + ((centre_ - fixed) * before / zoom_));
}

void MapCanvas::showAll() {
    zoom_ = 1;
    centreOn({});
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void MapCanvas::drawLand(QPainter& painter, const Shadings& shadings) {
    const Drawn wanted{view(), size() * devicePixelRatioF(), shadings};
    if (std::exchange(drawn_, wanted) != wanted)
        picture_ = painted(size(), devicePixelRatioF(),
                           [&](QPainter& brush) { land_->draw(brush, view(), shadings); });
    painter.fillRect(rect(), theme::bar);
    painter.drawPixmap(0, 0, picture_);
}

void MapCanvas::hint(QPointF where, const QString& text) {
    constexpr int wide = 280;
    hint_->setText(text);
    announceChange(this, text);
    const QSizeF size(wide, hint_->heightForWidth(wide));
    hint_->setGeometry(keptWithin({where + QPointF(14, 18), size}, rect()).toRect());
    hint_->show();
    hintsTime_.start(theme::hintLasts);
}

void MapCanvas::hideHint() {
    hint_->hide();
}

} // namespace galloper

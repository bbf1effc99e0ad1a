#include "ui/table/field/field_picture.h"

#include "ui/session/viewer.h"
#include "ui/table/field/arrow_art.h"
#include "ui/table/field/piece_art.h"

namespace galloper {

FieldPicture::FieldPicture(const Viewer& viewer) : viewer_(viewer) {
    // That comes before anything can ask for the layout of the new prompt.
    connect(&viewer, &Viewer::promptChanged, this, &FieldPicture::forget);
}

void FieldPicture::forget() {
    layout_.reset();
    picture_ = {};
    update();
}

void FieldPicture::resizeEvent(QResizeEvent*) {
    forget();
}

const FieldLayout& FieldPicture::fieldLayout() {
    if (!layout_)
        layout_ = layOutField(rect(), viewer_.view(), viewer_.prompt());
    return *layout_;
}

const QPixmap& FieldPicture::terrain() {
    constexpr int mostSizes = 4;
    const View& view = viewer_.view();
    const FieldFrame& frame = fieldLayout().frame;
    const std::vector<ObjectiveMark> objectives =
        view.mission ? marksOf(view.mission->scenario->objectives) : std::vector<ObjectiveMark>();
    if (terrains_.map != view.sketch->map || terrains_.objectives != objectives)
        terrains_ = {view.sketch->map, objectives};
    auto& sizes = terrains_.sizes;
    for (const auto& [drawnFor, pixmap] : sizes)
        if (drawnFor == frame && pixmap.devicePixelRatio() == devicePixelRatioF())
            return pixmap;
    if (count(sizes) == mostSizes)
        sizes.erase(sizes.begin());
    sizes.emplace_back(frame, painted(frame.box().size(), devicePixelRatioF(), [&](QPainter& painter) {
                           painter.translate(-frame.box().topLeft());
                           drawBattlefield(painter, frame, view.sketch->map->field(), objectives);
                       }));
    return sizes.back().second;
}

void FieldPicture::paintEvent(QPaintEvent*) {
    const std::optional<BattlefieldPrompt>& field = viewer_.prompt().battlefield;
    if (!field)
        return;
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatioF())
        picture_ = painted(size(), devicePixelRatioF(), [&](QPainter& painter) {
            painter.drawPixmap(fieldLayout().frame.box().topLeft(), terrain());
            if (const View& view = viewer_.view(); view.turn == 0)
                for (const SideId side : contenders)
                    drawSetUpArea(painter, fieldLayout().frame,
                                  view.sketch->map->setUpZones(edgeOf(*view.sketch, *view.forces, side)),
                                  lookOf(*view.forces, side).banner);
            drawEngagements(painter, fieldLayout());
            drawOrderArrows(painter, fieldLayout(), *field);
            drawFieldPieces(painter, fieldLayout(), viewer_.forces(), *field);
            drawOrderMarks(painter, fieldLayout(), *field);
        });
    QPainter(this).drawPixmap(0, 0, picture_);
}

} // namespace galloper

#include "ui/table/field/field_picture.h"

#include "ui/session/viewer.h"
#include "ui/table/field/arrow_art.h"
#include "ui/table/field/captions.h"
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

const FieldPicture::Terrain& FieldPicture::terrain() {
    constexpr int mostSizes = 4;
    const View& view = viewer_.view();
    const FieldFrame& frame = fieldLayout().frame;
    if (terrains_.map != view.sketch->map)
        terrains_ = {view.sketch->map};
    auto& sizes = terrains_.sizes;
    for (const Terrain& drawn : sizes)
        if (drawn.land.frame() == frame && drawn.pixmap.devicePixelRatio() == devicePixelRatioF())
            return drawn;
    if (count(sizes) == mostSizes)
        sizes.erase(sizes.begin());
    Terrain& drawn = sizes.emplace_back(Terrain{{frame, view.sketch->map->field()}});
    drawn.pixmap = painted(frame.box().size(), devicePixelRatioF(), [&](QPainter& painter) {
        painter.translate(-frame.box().topLeft());
        drawn.lettering = drawGround(painter, drawn.land, view.sketch->map->field());
    });
    return drawn;
}

// The terrain's names make way for the troops and theirs.
void FieldPicture::drawAll(QPainter& painter, const BattlefieldPrompt& field) {
    const View& view = viewer_.view();
    const Forces& forces = viewer_.forces();
    const FieldLayout& layout = fieldLayout();
    const Terrain& ground = terrain();
    const OrderSigns signs = signsOfOrders(layout, field);
    painter.drawPixmap(layout.frame.box().topLeft(), ground.pixmap);
    if (view.turn == 0)
        for (const SideId side : contenders)
            drawSetUpArea(painter, layout.frame,
                          view.sketch->map->setUpZones(edgeOf(*view.sketch, forces, side)),
                          lookOf(forces, side).banner);
    drawEngagements(painter, layout);

    const std::vector<UnitCaption> captions = placeCaptions(layout, forces, field, signs, ground.lettering);
    std::vector<QRectF> taken = ground.lettering;
    for (const FieldPiece& piece : layout.pieces)
        taken.push_back(piece.box);
    for (const UnitCaption& caption : captions)
        taken.push_back(caption.box);
    QStringList written;
    for (const ObjectiveMark& objective : layout.objectives)
        written << objective.name;
    drawTerrainNames(painter, ground.land, view.sketch->map->field(), std::move(taken), written);

    drawOrderArrows(painter, signs);
    drawLeaders(painter, captions, forces);
    drawFieldPieces(painter, layout, forces, field);
    drawHeadings(painter, layout, *view.sketch, forces);
    drawCaptions(painter, captions, forces);
    drawOrderMarks(painter, signs);
}

void FieldPicture::paintEvent(QPaintEvent*) {
    const std::optional<BattlefieldPrompt>& field = viewer_.prompt().battlefield;
    if (!field)
        return;
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatioF())
        picture_ = painted(size(), devicePixelRatioF(), [&](QPainter& painter) { drawAll(painter, *field); });
    QPainter(this).drawPixmap(0, 0, picture_);
}

} // namespace galloper

#pragma once

#include "ui/art/terrain/landscape.h"
#include "ui/table/field/field_layout.h"

#include <QWidget>

namespace galloper {

class Viewer;

/// The battlefield, with who stands where and the opponent's arrows. The room's display shows just this.
class FieldPicture : public QWidget {
    Q_OBJECT
public:
    explicit FieldPicture(const Viewer& viewer);

    /// The battle must have a battlefield.
    const FieldLayout& fieldLayout();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Terrain {
        Landscape land;
        QPixmap pixmap;
        std::vector<QRectF> lettering;
    };

    void forget();
    const Terrain& terrain();
    void drawAll(QPainter& painter, const BattlefieldPrompt& field);

    const Viewer& viewer_;
    std::optional<FieldLayout> layout_;
    QPixmap picture_; ///< All of it, so that a drag over it costs one copy a frame.

    /// The terrain takes longest, and seldom changes. It is kept at the last few sizes, since long news takes
    /// some of its room and gives it back.
    struct Terrains {
        std::optional<Shared<ZoneMap>> map;

        std::vector<Terrain> sizes;
    };
    Terrains terrains_;
};

} // namespace galloper

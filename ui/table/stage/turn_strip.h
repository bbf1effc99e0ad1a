#pragma once

#include "ui/table/stage/readouts.h"

namespace galloper {

/// This turn's cards, with a bracket under each run and a mark on each that has a note. Pointing at one names
/// it, and clicking one opens its note.
class TurnStrip : public Readout {
public:
    static constexpr int usualHeight = 90;

    explicit TurnStrip(Viewer& viewer);

    QRectF placeOf(int play) const;
    /// The card's name, and its notes.
    QString tipAt(QPointF point) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int firstShown() const;
    std::optional<int> playAt(QPointF point) const;
    std::vector<Note> notesOn(int play) const;

    Viewer& editable_;
};

} // namespace galloper

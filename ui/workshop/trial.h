#pragma once

#include "core/battle/game/game.h"
#include "ui/widgets/controls.h"
#include "ui/workshop/draft.h"

namespace galloper {

class Viewer;

/// The draft's chief odds in a line or two, and a warning if its turns may never end.
QWidget* newFigures(RuleDraft& draft, const Viewer& viewer);

/// Plays a draft in a game of its own after each change, so that the open battle is left alone.
class Trial : public QWidget {
    Q_OBJECT

public:
    Trial(RuleDraft& draft, const Viewer& viewer);

private:
    void deal();

    const RuleDraft& draft_;
    const Viewer& viewer_;
    QVBoxLayout* result_;
    Seed seed_ = freshSeed();
};

} // namespace galloper

#pragma once

#include "ui/widgets/controls.h"
#include "ui/workshop/draft.h"

namespace galloper {

class Session;

/// Deals a draft's cards in a game of its own, so that the open battle is left alone.
class Trial : public QWidget {
    Q_OBJECT

public:
    Trial(RuleDraft& draft, const Session& session);

private:
    void deal();

    const RuleDraft& draft_;
    const Session& session_;
    QVBoxLayout* result_;
};

} // namespace galloper

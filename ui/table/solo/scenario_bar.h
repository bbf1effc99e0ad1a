#pragma once

#include "ui/prompts/solo_play.h"
#include "ui/widgets/controls.h"

class QGridLayout;

namespace galloper {

class Notice;
class Viewer;

/// The objectives and the score, and word of it when the scenario has been won.
class ScenarioBar : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioBar(Viewer& viewer);

private:
    void refresh();
    QWidget* chipFor(const ObjectiveLine& objective);

    Viewer& viewer_;
    QGridLayout* chips_;
    Notice* finish_;
    QStringList shown_;
};

} // namespace galloper

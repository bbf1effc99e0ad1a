#pragma once

#include "ui/widgets/controls.h"

class QGridLayout;

namespace galloper {

class Notice;
class Session;

/// The objectives and the score, and word of it when the scenario has been won.
class ScenarioBar : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioBar(Session& session);

private:
    void refresh();
    QWidget* chipFor(int objective);

    Session& session_;
    QGridLayout* chips_;
    Notice* finish_;
    QStringList shown_;
};

} // namespace galloper

#pragma once

#include "core/battle/events/events.h"
#include "ui/widgets/controls.h"

namespace galloper {

class Viewer;

/// Rolls any handful of dice, for shooting, morale and the like.
class DiceTray : public QWidget {
    Q_OBJECT

public:
    explicit DiceTray(Viewer& viewer);
    /// Readies the tray, with the last handful selected so that Enter rolls it again.
    void ask();

signals:
    void news(const QString& text);
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void roll();

    Viewer& viewer_;
    QLineEdit* dice_;
    std::optional<HandfulRolled> last_;
};

} // namespace galloper

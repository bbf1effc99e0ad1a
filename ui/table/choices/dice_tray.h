#pragma once

#include "core/battle/events/events.h"
#include "ui/widgets/controls.h"

namespace galloper {

class Session;

/// Rolls any handful of dice, for shooting, morale and the like.
class DiceTray : public QWidget {
    Q_OBJECT

public:
    explicit DiceTray(Session& session);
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

    Session& session_;
    QLineEdit* dice_;
    std::optional<HandfulRolled> last_;
};

} // namespace galloper

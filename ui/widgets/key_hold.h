#pragma once

#include <QTimer>

#include <functional>
#include <optional>

namespace galloper {

/// Follows one key from its press until it is let go, wherever the focus goes meanwhile.
class KeyHold : public QObject {
public:
    explicit KeyHold(std::function<void()> letGo);
    void begin(int key);
    void end();
    bool isHeld() const { return key_.has_value(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<void()> letGo_;
    std::optional<int> key_;
    QTimer released_;
};

} // namespace galloper

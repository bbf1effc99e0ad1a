#pragma once

#include <QObject>

#include <functional>

namespace galloper {

/// A template cannot have signals of its own.
class ChangeSignal : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// A value that is being edited, and that controls can follow.
template <class Edited>
class EditedValue : public ChangeSignal {
public:
    explicit EditedValue(Edited value = {}) : value_(std::move(value)) {}

    const Edited& value() const { return value_; }
    virtual void replace(Edited value) { show(std::move(value)); }
    void change(const std::function<void(Edited&)>& edit) {
        Edited edited = value_;
        edit(edited);
        replace(std::move(edited));
    }

    /// Calls `update` now and after every change, for as long as `owner` lives.
    void watch(QObject* owner, const std::function<void(const Edited&)>& update) const {
        connect(this, &ChangeSignal::changed, owner, [this, update] { update(value_); });
        update(value_);
    }

protected:
    void show(Edited value) {
        value_ = std::move(value);
        emit changed();
    }

private:
    Edited value_;
};

} // namespace galloper

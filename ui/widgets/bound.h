#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/edited_value.h"
#include "ui/words/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace galloper {

/// One setting of whatever is being edited: how to read it, and how to change it.
template <class Edited, class Value>
struct Lens {
    std::function<Value(const Edited&)> get;
    std::function<void(Edited&, Value)> set;
};

/// A setting that is a plain member, found by a function that returns its address, or null where there is
/// none.
template <class Edited, class Find>
auto lens(Find find) {
    using Value = std::remove_pointer_t<decltype(find(std::declval<Edited&>()))>;
    return Lens<Edited, Value>{[find](const Edited& edited) {
                                   const Value* value = find(edited);
                                   return value ? *value : Value{};
                               },
                               [find](Edited& edited, Value value) {
                                   if (Value* place = find(edited))
                                       *place = std::move(value);
                               }};
}

template <class Edited, class Value>
Lens<Edited, Value> member(Value Edited::* field) {
    return lens<Edited>([field](auto& edited) { return &(edited.*field); });
}

/// A member of a setting.
template <class Edited, class Whole, class Value>
Lens<Edited, Value> partOf(const Lens<Edited, Whole>& whole, Value Whole::* field) {
    return {[=](const Edited& edited) { return whole.get(edited).*field; },
            [=](Edited& edited, Value value) {
                Whole changed = whole.get(edited);
                changed.*field = std::move(value);
                whole.set(edited, std::move(changed));
            }};
}

/// One of a list. Its controls may outlive it by a moment, so one that has gone reads as blank.
template <class Edited, class Item>
Lens<Edited, Item> itemOf(const Lens<Edited, std::vector<Item>>& list, int index) {
    return {[=](const Edited& edited) {
                const std::vector<Item> items = list.get(edited);
                return std::cmp_less(index, items.size()) ? items[index] : Item{};
            },
            [=](Edited& edited, Item item) {
                std::vector<Item> items = list.get(edited);
                if (std::cmp_less(index, items.size()))
                    items[index] = std::move(item);
                list.set(edited, std::move(items));
            }};
}

/// An optional setting, while it is there.
template <class Edited, class Value>
Lens<Edited, Value> valueIn(const Lens<Edited, std::optional<Value>>& setting) {
    return {[=](const Edited& edited) { return setting.get(edited).value_or(Value{}); },
            [=](Edited& edited, Value value) {
                if (setting.get(edited))
                    setting.set(edited, std::move(value));
            }};
}

/// Whether an optional setting is there. Switching it on gives it `usual`.
template <class Edited, class Value>
Lens<Edited, bool> present(const Lens<Edited, std::optional<Value>>& setting, const Value& usual) {
    return {[setting](const Edited& edited) { return setting.get(edited).has_value(); },
            [setting, usual](Edited& edited, bool on) {
                setting.set(edited, on ? std::optional(usual) : std::nullopt);
            }};
}

/// An enum as its place in a list of choices.
template <class Edited, class Enum>
Lens<Edited, int> asIndex(const Lens<Edited, Enum>& setting) {
    return {[setting](const Edited& edited) { return static_cast<int>(setting.get(edited)); },
            [setting](Edited& edited, int index) { setting.set(edited, static_cast<Enum>(index)); }};
}

/// An optional enum as its place in a list whose first choice is none.
template <class Edited, class Enum>
Lens<Edited, int> asIndexAfterNone(const Lens<Edited, std::optional<Enum>>& setting) {
    return {[setting](const Edited& edited) {
                const std::optional<Enum> value = setting.get(edited);
                return value ? static_cast<int>(*value) + 1 : 0;
            },
            [setting](Edited& edited, int index) {
                setting.set(edited, index > 0 ? std::optional(static_cast<Enum>(index - 1)) : std::nullopt);
            }};
}

/// A setting as its place among some values. One that is not there reads as the first.
template <class Edited, class Value>
Lens<Edited, int> asIndexIn(const Lens<Edited, Value>& setting, const std::vector<Value>& values) {
    return {[setting, values](const Edited& edited) {
                const auto found = std::ranges::find(values, setting.get(edited));
                return found == values.end() ? 0 : static_cast<int>(found - values.begin());
            },
            [setting, values](Edited& edited, int index) { setting.set(edited, values[index]); }};
}

/// An optional number, with `none` standing for its absence.
template <class Edited>
Lens<Edited, int> orElse(const Lens<Edited, std::optional<int>>& setting, int none) {
    return {[setting, none](const Edited& edited) { return setting.get(edited).value_or(none); },
            [setting, none](Edited& edited, int value) {
                setting.set(edited, value == none ? std::nullopt : std::optional(value));
            }};
}

/// When what is typed takes effect. Where there is undo, each key must not be a step of its own.
enum class Typing { CountsAtOnce, CountsWhenDone };

/// Makes controls that show the settings of something that is being edited, and change them.
template <class Edited>
class Bound {
public:
    explicit Bound(EditedValue<Edited>& edited, Typing typing = Typing::CountsAtOnce,
                   std::optional<int> numberWidth = {})
        : edited_(edited), typing_(typing), numberWidth_(numberWidth) {}

    QCheckBox* check(const QString& text, const Lens<Edited, bool>& setting) const {
        auto* box = new QCheckBox(text);
        edited_.watch(box, [box, setting](const Edited& now) { box->setChecked(setting.get(now)); });
        QObject::connect(box, &QCheckBox::clicked, box, setter(setting));
        return box;
    }

    QSpinBox* number(const QString& name, int least, int most, const Lens<Edited, int>& setting) const {
        QSpinBox* box = newSpinBox(least, most, least);
        box->setKeyboardTracking(typing_ == Typing::CountsAtOnce);
        box->setAccessibleName(name);
        if (numberWidth_)
            box->setFixedWidth(*numberWidth_);
        edited_.watch(box, [box, setting](const Edited& now) {
            const QSignalBlocker quiet(box);
            if (!box->keyboardTracking() || box->value() != setting.get(now))
                box->setValue(setting.get(now));
        });
        QObject::connect(box, &QSpinBox::valueChanged, box, setter(setting));
        return box;
    }

    QComboBox* choice(const QString& name, const QStringList& options,
                      const Lens<Edited, int>& setting) const {
        QComboBox* box = comboOf(options);
        box->setAccessibleName(name);
        edited_.watch(box, [box, setting](const Edited& now) { box->setCurrentIndex(setting.get(now)); });
        QObject::connect(box, &QComboBox::activated, box, setter(setting));
        return box;
    }

    QLineEdit* text(const QString& name, const Lens<Edited, std::string>& setting,
                    std::optional<int> longest = {}) const {
        QLineEdit* line = lineEdit(name, setting, ruleText);
        if (longest)
            line->setMaxLength(*longest);
        return line;
    }

    /// It is matched against the units' own words, so it is not shown translated, as a rule's text is.
    QLineEdit* word(const QString& name, const Lens<Edited, std::string>& setting) const {
        return lineEdit(name, setting, qs);
    }

    template <class Value>
    auto setter(const Lens<Edited, Value>& setting) const {
        return [&edited = edited_, setting](Value value) {
            edited.change([&](Edited& changed) { setting.set(changed, value); });
        };
    }

private:
    QLineEdit* lineEdit(const QString& name, const Lens<Edited, std::string>& setting,
                        QString (*shown)(const std::string&)) const {
        auto* field = new QLineEdit;
        field->setAccessibleName(name);
        edited_.watch(field, [field, setting, shown, typing = typing_](const Edited& now) {
            // A click elsewhere may change something while this is still being typed.
            if (field->isModified())
                return;
            const QSignalBlocker quiet(field);
            field->setText(shown(setting.get(now)));
            if (typing == Typing::CountsWhenDone)
                field->setCursorPosition(0);
        });
        const auto take = [field, set = setter(setting)] { set(field->text().simplified().toStdString()); };
        if (typing_ == Typing::CountsAtOnce) {
            QObject::connect(field, &QLineEdit::textChanged, field, take);
            return field;
        }
        QObject::connect(field, &QLineEdit::editingFinished, field, [field, take] {
            if (field->isModified()) {
                field->setModified(false);
                take();
            }
        });
        return field;
    }

    EditedValue<Edited>& edited_;
    Typing typing_;
    std::optional<int> numberWidth_;
};

} // namespace galloper

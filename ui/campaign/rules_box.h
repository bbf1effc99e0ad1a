#pragma once

#include "core/campaign/study.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/edited_value.h"

namespace galloper {

/// A campaign's rules: the main choices, and a way to every other number.
class RulesBox : public QWidget {
    Q_OBJECT
public:
    /// In play, what only sets the campaign up is left out.
    enum class When { AtTheStart, InPlay };
    explicit RulesBox(When when);

    /// It shows only what this map and these powers have a use for.
    void present(const campaign::Map& map, const campaign::Terms& terms);
    const campaign::Settings& settings() const { return settings_.value(); }

private:
    bool isOfUse(const campaign::Dial& dial) const;
    void askForNumbers();

    When when_;
    QVBoxLayout* column_;
    EditedValue<campaign::Settings> settings_;
    bool ships_ = false;
};

} // namespace galloper

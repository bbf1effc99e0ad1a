#pragma once

#include "core/forms/deal/settings.h"
#include "core/forms/draw/settings.h"
#include "core/forms/goes/settings.h"
#include "core/forms/hand/settings.h"
#include "core/forms/place/settings.h"
#include "core/forms/points/settings.h"
#include "core/forms/test/settings.h"
#include "core/parts/dealing.h"
#include "core/parts/display.h"
#include "core/parts/placed_dice.h"
#include "core/parts/side_number.h"

#include <span>

namespace galloper::forms {

/// A way of handing out activations, with its settings. dispatch.cpp says what each must provide.
using Form = std::variant<draw::Settings, hand::Settings, goes::Settings, points::Settings, test::Settings,
                          deal::Settings, place::Settings>;

Dealing dealingOf(const Form& form);
Display displayOf(const Form& form);
std::span<const Action> actionsOf(const Form& form);
std::span<const Modifier> modifiersOf(const Form& form);
/// The names of the meters that its rolls step.
std::vector<std::string> metersSteppedBy(const Form& form);
/// The names under which a unit may have targets of its own.
std::vector<std::string> attemptsIn(const Form& form);
/// Its numbers that can differ by side.
NumberPlaces numbersOf(Form& form);
/// Whether it could ever place all the dice that an ability needs.
bool canFill(const Form& form, const Ability& ability);
/// Whether it uses only settings that the bench's short cuts were written for. If in doubt, it does not.
bool isStudied(const Form& form);
/// These return false, and change nothing, if the form has no such setting.
bool setDie(Form& form, int faces);
bool setLength(Form& form, TurnLength length);

} // namespace galloper::forms

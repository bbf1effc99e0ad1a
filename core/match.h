#pragma once

#include <utility>
#include <variant>

namespace galloper {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// A switch over a variant.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& value, Cases... cases) {
    return std::visit(Overloaded{std::move(cases)...}, std::forward<Variant>(value));
}

template <class Case, class Variant>
bool is(const Variant& value) {
    return std::holds_alternative<Case>(value);
}

template <class... Cases, class Variant>
bool isAnyOf(const Variant& value) {
    return (is<Cases>(value) || ...);
}

template <class Type, class... Types>
inline constexpr bool isAmong = (std::is_same_v<Type, Types> || ...);

template <class Kind, class... Kinds>
concept OneOf = isAmong<Kind, Kinds...>;

/// The size of a container, as the int that the rules count in.
template <class Container>
int count(const Container& items) {
    return static_cast<int>(items.size());
}

} // namespace galloper

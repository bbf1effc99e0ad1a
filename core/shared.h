#pragma once

#include <memory>

namespace galloper {

/// Something that many states share and none changes. Copying it is cheap, and it compares by value.
template <class Value>
class Shared {
public:
    Shared() : Shared(Value{}) {}
    Shared(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}
    const Value& operator*() const { return *value_; }
    const Value* operator->() const { return value_.get(); }
    bool sameAs(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return sameAs(other) || *value_ == *other.value_; }

private:
    std::shared_ptr<const Value> value_;
};

} // namespace galloper

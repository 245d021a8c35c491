#pragma once

namespace tama {

/// A small copyable reference to something unchanging that the run owns; see `Setup::keep`.
/// Large tables sit behind handles so that copying a game stays cheap.
template <class Value>
class Handle {
public:
    constexpr Handle() = default;
    constexpr explicit Handle(const Value* value) : value_(value) {}

    constexpr const Value& operator*() const { return *value_; }
    constexpr const Value* operator->() const { return value_; }
    constexpr const Value* get() const { return value_; }
    constexpr explicit operator bool() const { return value_ != nullptr; }
    friend constexpr bool operator==(Handle, Handle) = default;

private:
    const Value* value_ = nullptr;
};

} // namespace tama

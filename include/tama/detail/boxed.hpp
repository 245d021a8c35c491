#pragma once

#include <type_traits>
#include <utility>

namespace tama::detail {

/// The root of an interface whose implementations are copied as values.
template <class Interface>
class Copyable {
public:
    virtual ~Copyable() = default;
    virtual Interface* clone() const = 0;

    /// Becomes a copy of `other` if that is of the same type, reusing its own memory.
    virtual bool assign(const Interface& other) = 0;
};

// Where no check can see an owning pointer, the compiler's own message quotes this name.
template <class Self>
Self* a_game_must_be_copyable(const Self& value) {
    return new Self(value); // hold values and handles, not owning pointers
}

/// Implements `Copyable` for the class `Self`.
template <class Self, class Interface>
class CopyableAs : public Interface {
public:
    Interface* clone() const final {
        return a_game_must_be_copyable(static_cast<const Self&>(*this));
    }

    bool assign(const Interface& other) final {
        if constexpr (std::is_copy_assignable_v<Self>) {
            if (const auto* same = dynamic_cast<const Self*>(&other)) {
                static_cast<Self&>(*this) = *same;
                return true;
            }
        }
        return false;
    }
};

/// Owns one `Copyable` object, or none, and copies it when it is copied.
template <class Interface>
class Boxed {
public:
    Boxed() = default;
    explicit Boxed(Interface* owned) : object_(owned) {}
    Boxed(const Boxed& other) : object_(other ? other->clone() : nullptr) {}
    Boxed(Boxed&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
    ~Boxed() { delete object_; }

    Boxed& operator=(const Boxed& other) {
        if (this != &other && !(object_ && other && object_->assign(*other))) *this = Boxed(other);
        return *this;
    }

    Boxed& operator=(Boxed&& other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }

    explicit operator bool() const { return object_ != nullptr; }
    Interface* operator->() { return object_; }
    const Interface* operator->() const { return object_; }
    Interface& operator*() { return *object_; }
    const Interface& operator*() const { return *object_; }

private:
    Interface* object_ = nullptr;
};

} // namespace tama::detail

#pragma once

#include "sim/observer.hpp"

#include <optional>

namespace tama {

/// Makes each update twice more, and throws `Error` with the first field that comes out otherwise.
/// A fresh copy shows what copying loses. A twin that plays alongside shows state outside the game,
/// whose effect may take a while to reach a field that `inspect` names.
class DeterminismCheck final : public Observer {
public:
    explicit DeterminismCheck(Run twin) : twin_(std::move(twin)) {}

    void updating(const Run& run, const InputFrame& input) override;
    void observe(const Run& run) override;
    void rewound(const Run& /*run*/) override { twin_.reset(); }
    void diverged() override { twin_.reset(); }

private:
    std::optional<Run> twin_;
    std::optional<Run> copy_;
};

} // namespace tama

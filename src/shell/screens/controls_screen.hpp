#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

#include <string>
#include <vector>

namespace tama {

/// Rebinds the chosen game's keys and pad buttons.
class ControlsScreen final : public Screen {
public:
    explicit ControlsScreen(const Shell& shell) { list_rows(shell); }

    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;

private:
    struct Row {
        enum class Kind : std::uint8_t { action, first_pad, more, reset, back };

        Kind kind = Kind::action;
        std::string label;
        int player = 0;
        Action action = Action::left;
        std::string keys{};
        std::string buttons{};
    };

    void list_rows(const Shell& shell);
    Choices places(Medium medium) const;

    std::vector<Row> rows_; ///< of this page
    std::string note_;      ///< in place of the hint, until another row is chosen
    int page_ = 0;
    std::int64_t chosen_at_ = 0; ///< the tick in which a row was last chosen
    bool listening_ = false;
    int chosen_ = 0;
};

} // namespace tama

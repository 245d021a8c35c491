#pragma once

#include "shell/screens/page.hpp"
#include "shell/shell.hpp"

#include <string>
#include <vector>

namespace tama {

/// Rebinds the chosen game's keys and pad buttons.
class ControlsScreen {
public:
    static constexpr bool overlay = true;

    explicit ControlsScreen(const Shell& shell) { list_rows(shell); }

    void update(Tick& tick, Screens& screens);
    void draw(Canvas& canvas, const Shell* shell) const;

private:
    /// An action, or with no player one of the buttons under the list.
    struct Row {
        std::string label;
        int player = -1;
        Action action = Action::left;
        std::string keys{};
        std::string buttons{};
    };

    void list_rows(const Shell& shell);

    std::vector<Row> rows_; ///< of this page
    int page_ = 0;
    bool listening_ = false;
    Cursor cursor_{.first_row = 6};
};

} // namespace tama

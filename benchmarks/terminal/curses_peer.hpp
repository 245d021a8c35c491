#pragma once

#include "display/terminal/screen.hpp"

#include <cstdio>
#include <string>

namespace tama::bench {

/// ncurses on an xterm-256color whose output goes to a file.
class CursesPeer {
public:
    CursesPeer(Vec2i size, std::FILE* output);
    CursesPeer(const CursesPeer&) = delete;
    CursesPeer& operator=(const CursesPeer&) = delete;
    ~CursesPeer();

    /// Hands over the cells that have changed, so that `show` need not look at the others.
    void stage(const terminal::Screen& next);

    /// `refresh`.
    void show();

private:
    std::string locale_before_;
    void* screen_;
    terminal::Screen staged_;
};

} // namespace tama::bench

#include "commands.hpp"
#include "faults.hpp"
#include "own_files.hpp"

#include <cerrno>
#include <unistd.h>

namespace arcade {

// It is a program of its own, as it must offer all of the library to the games that it loads.
int dev(Words words) {
    return reporting_faults([&] {
        const std::string program = own_dev_program();
        auto argv = command_line(program.c_str(), words);
        argv.push_back(nullptr);
        ::execv(program.c_str(), const_cast<char* const*>(argv.data()));
        return fail(program + ": " + std::generic_category().message(errno));
    });
}

} // namespace arcade

#include "commands.hpp"
#include "faults.hpp"
#include "own_files.hpp"
#include "project_folder.hpp"
#include "quoting.hpp"
#include "script_progress.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <optional>

namespace arcade {
namespace {

constexpr const char* ship_usage =
    "Usage: tama ship [DIR] [--for web,windows,linux] [--target NAME]\n\n"
    "Builds the game project in DIR (default: here) for the browser, Windows and any Linux, and\n"
    "leaves each in DIR/dist with its licences and an archive to upload.\n\n"
    "  --for PLATFORMS   only these, with commas between them\n"
    "  --target NAME     which program, if the project has several games";

struct Shipment {
    std::optional<std::string> folder;
    std::string platforms = "web,windows,linux";
    std::string target;
};

/// The platforms of `list`, each once.
std::string known_platforms(const std::string& list) {
    constexpr std::array<std::string_view, 3> known{"web", "windows", "linux"};
    std::string platforms;
    for (std::size_t start = 0, end = 0; start <= list.size(); start = end + 1) {
        end = std::min(list.find(',', start), list.size());
        const std::string name = list.substr(start, end - start);
        if (std::ranges::count(known, name) == 0) {
            throw tama::Error("there is no platform '" + name + "'; they are web, windows, linux");
        }
        if (platforms.find(name) == std::string::npos) {
            platforms.append(platforms.empty() ? "" : ",").append(name);
        }
    }
    return platforms;
}

Shipment read_shipment(Words words) {
    Shipment shipment;
    std::vector<std::string> folders;
    for (const tama::OptionValue& option : split_options(words, folders)) {
        if (option.name == "for") {
            shipment.platforms = known_platforms(option.text);
        } else if (option.name == "target") {
            shipment.target = option.text;
        } else {
            throw tama::Error("ship has no option --" + option.name);
        }
    }
    for (const std::string& folder : folders) {
        if (folder.starts_with('-')) throw tama::Error("ship has no option " + folder);
    }
    if (folders.size() > 1) throw tama::Error("ship takes one folder");
    if (!folders.empty()) shipment.folder = folders[0];
    return shipment;
}

int run_shipment(const Shipment& shipment) {
    const std::filesystem::path folder = shipment.folder.value_or(".");
    ::setenv("TAMA_SHIP_PROJECT", project_in(folder).c_str(), 1);
    ::setenv("TAMA_SHIP_PLATFORMS", shipment.platforms.c_str(), 1);
    ::setenv("TAMA_SHIP_TARGET", shipment.target.c_str(), 1);
    if (!run_script(own_ship_script())) return 1;
    if (shipment.platforms.find("web") != std::string::npos) {
        const std::string page = (folder / "dist/web").lexically_normal().string();
        std::printf("\nTo try the page, run this and open http://localhost:8000\n"
                    "    python3 -m http.server --bind 127.0.0.1 --directory %s\n",
                    for_shell(page).c_str());
    }
    return 0;
}

} // namespace

int ship(Words words) {
    if (asks_for_help(words)) return std::puts(ship_usage) < 0 ? 1 : 0;
    Shipment shipment;
    try {
        shipment = read_shipment(words);
    } catch (const tama::Error& error) {
        return refuse(error.what());
    }
    return reporting_faults([&] { return run_shipment(shipment); });
}

} // namespace arcade

#include "platform/arguments.hpp"

#include <getopt.h>

namespace tama {

std::vector<Argument> split_arguments(CommandLine words, std::span<const OptionName> names) {
    constexpr int plain_word = 1;
    constexpr int first_option = 256;
    std::vector<option> table;
    for (const OptionName& known : names) {
        table.push_back({known.name.c_str(),
                         known.takes_value ? required_argument : optional_argument, nullptr,
                         first_option + static_cast<int>(table.size())});
    }
    table.push_back({});

    std::vector<Argument> found;
    const auto count = static_cast<int>(words.size());
    // With "-" it keeps the order, so it writes nothing to the words.
    char* const* list = const_cast<char* const*>(words.data());
    optind = 0;
    for (int at = 1, code = 0;
         at < count && (code = getopt_long(count, list, "-:h", table.data(), nullptr)) != -1;
         at = optind) {
        const std::string word = words[at];
        const std::string name = word.substr(0, word.find('='));
        const auto index = static_cast<std::size_t>(code - first_option);
        if (code == plain_word) {
            found.push_back({{}, word});
        } else if (word == "-h") {
            found.push_back({0});
        } else if (code != ':' && (code < first_option || name != "--" + names[index].name)) {
            // A shortened name is refused too: the next new option could change its meaning.
            throw Error("there is no option " + name);
        } else if (code == ':' ||
                   (optind == at + 2 && std::string_view{optarg}.starts_with("--"))) {
            throw Error(name + " needs a value");
        } else {
            found.push_back({index, optarg ? std::optional<std::string>{optarg} : std::nullopt});
        }
    }
    for (int at = optind > 0 ? optind : 1; at < count; ++at) found.push_back({{}, words[at]});
    return found;
}

} // namespace tama

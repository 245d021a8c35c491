#include "sim/resources.hpp"

#include <algorithm>

namespace tama {

Resources::Resources(const GameType& game, const Start& start)
    : type(game), seed(start.seed), saved(start.saved), content(game.info.assets, start.content) {
    OptionList checked{start.options};
    type.declare(checked);

    given = start.options;
    for (OptionValue& value : given) {
        const auto spec = std::ranges::find(checked.specs(), value.name, &OptionSpec::name);
        if (spec == checked.specs().end()) throw Error("this game has no option --" + value.name);
        if (spec->kind == OptionSpec::Kind::path)
            value.text = content.mount(value.name, value.text);
    }
    OptionList complete{given};
    type.declare(complete);
    options = complete.values();
}

} // namespace tama

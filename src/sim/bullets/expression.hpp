// BulletML's arithmetic. Terms are never reordered: `0.29*100` must truncate to 28 as it does in
// every other engine.
#pragma once

#include <tama/error.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tama::bullet_engine {

/// `$1` to `$9` are 0 to 8. `none` is always 0, and `formula` stands for a list of operations.
enum class Variable : std::uint8_t { rank = 9, none, rand, formula };

/// One step of a formula in postfix order.
struct Operation {
    enum class Kind : std::uint8_t {
        number,
        variable,
        negate,
        add,
        subtract,
        multiply,
        divide,
        modulo
    };

    Kind kind = Kind::number;
    Variable variable{};
    double number = 0;
};

inline double apply(Operation::Kind kind, double left, double right) {
    switch (kind) {
    case Operation::Kind::add: return left + right;
    case Operation::Kind::subtract: return left - right;
    case Operation::Kind::multiply: return left * right;
    case Operation::Kind::divide: return left / right;
    default: return std::fmod(left, right); // exact, so the same in every C library
    }
}

/// Nearly all real expressions are a constant or `offset + factor * variable`, which need no loop.
struct Expression {
    double offset = 0;
    double factor = 0;
    std::uint32_t first = 0; ///< a formula's place among the program's operations
    std::uint32_t size = 0;
    Variable variable = Variable::none;
    std::uint8_t parameters = 0; ///< the highest number among those that it uses

    /// Of one that is no formula.
    double at(double its_variable) const { return offset + factor * its_variable; }
};

/// How many spaces, tabs and line ends a text starts with.
inline std::size_t blanks_before(std::string_view text) {
    // `find_first_not_of` would make a call for each character.
    const auto blank = [](char each) {
        return each == ' ' || each == '\t' || each == '\r' || each == '\n';
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(text, blank) - text.begin());
}

/// Folds constants, and appends what is left of a formula to `operations`. Throws `Error`.
Expression parse_expression(std::string_view text, const Place& place,
                            std::vector<Operation>& operations);

} // namespace tama::bullet_engine

#include "sim/bullets/expression.hpp"

#include "base/strings.hpp"
#include "sim/bullets/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace tama::bullet_engine {
namespace {

using Kind = Operation::Kind;

constexpr std::size_t longest_quote = 60;

std::string quoted(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    text.remove_prefix(blanks_before(text));
    return fmt::format("'{}{}'", text.substr(0, longest_quote),
                       text.size() > longest_quote ? "..." : "");
}

class FormulaParser {
public:
    FormulaParser(std::string_view text, const Place& place, std::vector<Operation>& out)
        : text_(text), rest_(text), place_(place), out_(out) {}

    void parse() {
        sum(0);
        if (peek() == ')') fail("')' has no '(' before it");
        if (!rest_.empty()) fail(fmt::format("expected an operator at {}", quoted(rest_)));
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw Error{place_, fmt::format("bad expression {}: {}", quoted(text_), cause)};
    }

    char peek() {
        rest_.remove_prefix(blanks_before(rest_));
        return rest_.empty() ? '\0' : rest_.front();
    }

    bool take(char sign) {
        if (peek() != sign) return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::optional<Kind> take_operator(std::initializer_list<std::pair<char, Kind>> signs) {
        for (const auto& [sign, kind] : signs) {
            if (take(sign)) return kind;
        }
        return std::nullopt;
    }

    void sum(int depth) {
        product(depth);
        while (const auto kind = take_operator({{'+', Kind::add}, {'-', Kind::subtract}})) {
            product(depth);
            combine(*kind);
        }
    }

    void product(int depth) {
        signed_term(depth);
        while (const auto kind = take_operator(
                   {{'*', Kind::multiply}, {'/', Kind::divide}, {'%', Kind::modulo}})) {
            signed_term(depth);
            combine(*kind);
        }
    }

    void signed_term(int depth) {
        bool negative = false;
        while (const auto sign = take_operator({{'+', Kind::add}, {'-', Kind::subtract}})) {
            negative = negative != (sign == Kind::subtract);
        }
        term(depth);
        if (!negative) return;
        if (out_.back().kind == Kind::number) {
            out_.back().number = -out_.back().number;
        } else {
            out_.push_back({Kind::negate});
        }
    }

    void term(int depth) {
        if (take('(')) {
            if (depth == max_nesting) fail(fmt::format("over {} nested brackets", max_nesting));
            sum(depth + 1);
            if (!take(')')) fail("'(' is never closed");
        } else if (take('$')) {
            out_.push_back({Kind::variable, variable()});
        } else {
            out_.push_back({.number = number()});
        }
    }

    Variable variable() {
        const std::string_view name = rest_.substr(0, rest_.find_first_of(" \t\r\n+-*/%()$"));
        rest_.remove_prefix(name.size());
        if (name == "rank") return Variable::rank;
        if (name == "rand") return Variable::rand;
        if (name.size() == 1 && name[0] >= '1' && name[0] <= '9') return Variable(name[0] - '1');
        fail(fmt::format("unknown variable {}; there are $rank, $rand and $1 to $9",
                         quoted(fmt::format("${}", name))));
    }

    double number() {
        if (rest_.empty()) fail("a value is missing at its end");
        double value = 0;
        const char first = rest_.front();
        const auto [end, error] = read_number(rest_.data(), rest_.data() + rest_.size(), value);
        if ((first != '.' && (first < '0' || first > '9')) ||
            error == std::errc::invalid_argument) {
            fail(fmt::format("expected a number, a variable or '(' at {}", quoted(rest_)));
        }
        if (error != std::errc{}) fail("a number is out of range");
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    void combine(Kind kind) {
        const Operation right = out_.back();
        Operation& left = out_[out_.size() - 2];
        const bool divides = kind == Kind::divide || kind == Kind::modulo;
        if (divides && right.kind == Kind::number && right.number == 0) fail("division by zero");
        if (left.kind != Kind::number || right.kind != Kind::number) return out_.push_back({kind});
        left.number = apply(kind, left.number, right.number);
        if (!std::isfinite(left.number)) fail("its value is infinite");
        out_.pop_back();
    }

    std::string_view text_;
    std::string_view rest_;
    const Place& place_;
    std::vector<Operation>& out_;
};

/// The formula as `offset + factor * variable`, if that gives the very same bits.
std::optional<Expression> as_linear(std::span<const Operation> formula) {
    std::vector<Expression> stack;
    stack.reserve(std::min<std::size_t>(formula.size(), 8));
    for (const Operation& step : formula) {
        if (step.kind == Kind::number) {
            stack.push_back({.offset = step.number});
            continue;
        }
        if (step.kind == Kind::variable) {
            stack.push_back({.factor = 1, .variable = step.variable});
            continue;
        }
        if (step.kind == Kind::negate || step.kind == Kind::subtract) {
            stack.back().offset = -stack.back().offset;
            stack.back().factor = -stack.back().factor;
            if (step.kind == Kind::negate) continue;
        }
        Expression constant = stack.back();
        stack.pop_back();
        Expression& linear = stack.back();
        if (linear.variable == Variable::none) std::swap(linear, constant);
        if (constant.variable != Variable::none || linear.offset != 0) return std::nullopt;
        if (step.kind == Kind::add || step.kind == Kind::subtract) {
            linear.offset = constant.offset;
        } else if (step.kind == Kind::multiply && std::abs(linear.factor) == 1) {
            linear.factor *= constant.offset;
        } else {
            return std::nullopt;
        }
    }
    const Expression& result = stack.back();
    if (std::abs(result.offset) > largest_value || std::abs(result.factor) > largest_factor)
        return std::nullopt;
    return result;
}

} // namespace

Expression parse_expression(std::string_view text, const Place& place,
                            std::vector<Operation>& operations) {
    const std::size_t first = operations.size();
    FormulaParser{text, place, operations}.parse();
    const auto formula = std::span{operations}.subspan(first);
    Expression expression = as_linear(formula).value_or(Expression{
        .first = static_cast<std::uint32_t>(first),
        .size = static_cast<std::uint32_t>(formula.size()),
        .variable = Variable::formula,
    });
    for (const Operation& step : formula) {
        if (step.kind != Kind::variable || step.variable >= Variable::rank) continue;
        const auto number = static_cast<std::uint8_t>(static_cast<int>(step.variable) + 1);
        expression.parameters = std::max(expression.parameters, number);
    }
    if (expression.variable != Variable::formula) operations.resize(first);
    return expression;
}

} // namespace tama::bullet_engine

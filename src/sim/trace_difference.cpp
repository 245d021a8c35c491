#include "base/strings.hpp"
#include "content/json/jansson.hpp"
#include "platform/files.hpp"
#include "sim/state_difference.hpp"

#include <tama/error.hpp>
#include <tama/math.hpp>
#include <tama/trace.hpp>

#include <fmt/core.h>

namespace tama {
namespace {

/// A trace, a line at a time. Other lines, such as a game's own printing, are passed over.
class TraceReader {
public:
    explicit TraceReader(const std::string& path) : path_(path), next_block_(read_blocks(path)) {
        if (!advance()) throw Error({path}, "this has no line of a trace; --trace prints them");
    }

    /// False at the end.
    bool advance() {
        constexpr std::string_view start = R"({"tick":)";
        while (read_line()) {
            if (!line_.starts_with(start)) continue;
            const auto rest = std::string_view{line_}.substr(start.size());
            const auto tick = parse_number<std::int64_t>(rest.substr(0, rest.find(',')));
            if (!tick) fail("its tick is no whole number");
            tick_ = *tick;
            return true;
        }
        return false;
    }

    std::int64_t tick() const { return tick_; }
    const std::string& line() const { return line_; }

    /// Records the line's state, and gives its checksum.
    std::string parse(RecordedState& state) const {
        json_error_t error;
        const jansson::Json whole{json_loadb(line_.data(), line_.size(), JSON_ALLOW_NUL, &error)};
        if (!whole) fail(error.text);
        const char* hash = json_string_value(json_object_get(whole.get(), "hash"));
        json_t* fields = json_object_get(whole.get(), "state");
        if (hash == nullptr || !json_is_object(fields)) fail("it needs a hash and a state");
        state.record(*fields);
        return hash;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw Error({path_, line_number_}, fmt::format("this line is damaged: {}", cause));
    }

    bool read_line() {
        constexpr std::size_t longest = 256 * mebibyte;
        line_.clear();
        if (line_number_ < INT32_MAX) ++line_number_;
        while (!block_.empty() || !(block_ = next_block_()).empty()) {
            const std::size_t end = block_.find('\n');
            line_ += block_.substr(0, end);
            if (line_.size() > longest) fail("it is longer than the limit of 256 MiB");
            block_ = end == std::string_view::npos ? "" : block_.substr(end + 1);
            if (end != std::string_view::npos) return true;
        }
        return !line_.empty();
    }

    std::string path_;
    std::function<std::string_view()> next_block_;
    std::string_view block_;
    std::string line_;
    int line_number_ = 0;
    std::int64_t tick_ = 0;
};

} // namespace

std::optional<std::string> trace_difference(const std::string& was_path,
                                            const std::string& is_path) {
    TraceReader was{was_path};
    TraceReader is{is_path};
    // One may have been asked to start later.
    TraceReader& earlier = was.tick() < is.tick() ? was : is;
    for (const std::int64_t first = max(was.tick(), is.tick()); earlier.tick() < first;) {
        if (!earlier.advance()) throw Error("the two traces have no tick in common");
    }

    RecordedState old_state;
    RecordedState new_state;
    std::optional<std::string> first_sign; // of a difference that no common field shows yet
    const auto after_sign = [&](const std::string& found) {
        return first_sign ? *first_sign + '\n' + found : found;
    };
    for (;;) {
        const std::int64_t tick = was.tick();
        if (tick != is.tick())
            return after_sign(fmt::format("tick {}: the second has tick {} here", tick, is.tick()));
        if (was.line() != is.line()) {
            const std::string old_hash = was.parse(old_state);
            const bool same_hash = is.parse(new_state) == old_hash;
            if (const auto found = difference_at(tick, old_state, new_state, LoneFields::ignored))
                return after_sign(*found);
            if (!same_hash && !first_sign) {
                first_sign = difference_at(tick, old_state, new_state, LoneFields::differ)
                                 .value_or(fmt::format(
                                     "tick {}: the checksum differs, in no traced field", tick));
            }
        }
        const bool was_goes_on = was.advance();
        if (is.advance() != was_goes_on) {
            return after_sign(fmt::format("tick {}: {} ends here, and the other goes on", tick,
                                          printable(was_goes_on ? is_path : was_path)));
        }
        if (!was_goes_on) return first_sign;
    }
}

} // namespace tama

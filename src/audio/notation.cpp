// Reads a line of notes such as "c4:2 e4 - | c4+e4+g4:12 .:4".
#include "audio/tune.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tama {
namespace {

constexpr int max_part_steps = 65'536;

std::optional<int> drum_key(std::string_view word) {
    constexpr std::string_view letters = "kshotc"; // as in `Drum`
    if (word.size() != 1 || letters.find(word) == std::string_view::npos) return std::nullopt;
    return static_cast<int>(letters.find(word));
}

std::optional<int> note_key(std::string_view word) {
    constexpr std::string_view scale = "c d ef g a b";
    if (word.empty() || scale.find(word.front()) == std::string_view::npos) return std::nullopt;
    int semitone = static_cast<int>(scale.find(word.front()));
    word.remove_prefix(1);
    for (const auto& [sign, change] :
         {std::pair<std::string_view, int>{"#", 1}, {"♯", 1}, {"b", -1}, {"♭", -1}}) {
        if (!word.starts_with(sign)) continue;
        semitone += change;
        word.remove_prefix(sign.size());
        break;
    }
    const auto octave = parse_number<int>(word);
    if (!octave || *octave < 0 || *octave > 8) return std::nullopt;
    return (*octave + 1) * 12 + semitone;
}

class PartReader {
public:
    PartReader(bool drums, int bar_steps) : drums_(drums), bar_steps_(bar_steps) {}

    void read(const Data& line, bool whole_bars) {
        line_ = &line;
        std::string_view rest = line.text();
        while (!rest.empty()) {
            const auto length = std::min(rest.find_first_of(" \t\r\n|"), rest.size());
            if (length > 0) read_word(rest.substr(0, length));
            if (rest.front() == '|') end_bar();
            rest.remove_prefix(std::max<std::size_t>(length, 1));
        }
        // Text with no bar line may be a short figure, which repeats.
        if (whole_bars || bar_start_ > 0) end_bar();
    }

    Tune::Part finish() { return std::move(part_); }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        line_->fail(fmt::format("in bar {}, {}", bar_start_ / bar_steps_ + 1, cause));
    }

    void end_bar() {
        const int steps = part_.steps - bar_start_;
        if (steps != 0 && steps != bar_steps_)
            fail(fmt::format("there are {} steps, and a bar has {}", steps, bar_steps_));
        bar_start_ = part_.steps;
    }

    void read_word(std::string_view word) {
        const auto colon = word.find(':');
        const auto steps =
            colon == std::string_view::npos ? 1 : parse_number<int>(word.substr(colon + 1));
        if (!steps || *steps < 1)
            fail(fmt::format("\"{}\" needs a whole number of steps after its colon", word));
        if (*steps > max_part_steps - part_.steps)
            fail(fmt::format("the part grows longer than {} steps", max_part_steps));

        const auto name = word.substr(0, colon);
        if (name == "-") {
            auto* last = part_.notes.empty() ? nullptr : &part_.notes.back();
            if (last == nullptr || last->start + last->steps != part_.steps)
                fail("\"-\" holds a note, but none is sounding; a rest is \".\"");
            last->steps += *steps;
        } else if (name != ".") {
            part_.notes.push_back(read_chord(name, *steps));
        }
        part_.steps += *steps;
    }

    Tune::Note read_chord(std::string_view chord, int steps) const {
        Tune::Note note{.start = part_.steps, .steps = steps};
        for (const auto piece : split(chord, "+")) {
            const auto word = lower_case(piece);
            const auto key = drums_ ? drum_key(word) : note_key(word);
            if (!key && drums_)
                fail(fmt::format("\"{}\" is not a drum: k, s, h, o, t or c", chord));
            if (!key) fail(fmt::format("\"{}\" is not a note such as c4, f#3 or bb5", chord));
            if (std::cmp_equal(note.count, note.keys.size()))
                fail(fmt::format("a chord has more than {} notes", note.keys.size()));
            note.keys[note.count++] = static_cast<std::uint8_t>(*key);
        }
        return note;
    }

    bool drums_;
    int bar_steps_;
    int bar_start_ = 0;
    const Data* line_ = nullptr;
    Tune::Part part_;
};

} // namespace

Tune::Part read_part(const Data& notes, bool drums, int bar_steps) {
    PartReader reader{drums, bar_steps};
    if (notes.kind() == Data::Kind::list) {
        for (const Data& line : notes.items()) reader.read(line, true);
    } else {
        reader.read(notes, false);
    }
    return reader.finish();
}

} // namespace tama

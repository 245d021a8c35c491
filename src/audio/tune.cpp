#include "audio/tune.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace tama {
namespace {

std::span<const Data> named_tables(const Data& file, std::string_view key) {
    const Data& tables = file[key];
    if (tables.kind() != Data::Kind::table || tables.items().empty())
        tables.fail(fmt::format("write each of the {0} under a heading such as [{0}.NAME]", key));
    return tables.items();
}

Tune::Voice read_voice(const Data& table) {
    table.allow({"wave", "volume", "pan", "attack", "decay", "sustain", "release", "vibrato",
                 "cutoff", "echo", "arpeggio"});
    Tune::Voice voice{.name = lower_case(table.key())};
    if (voice.name == "like" || voice.name == "transpose")
        table.fail("patterns use this word themselves; give the voice another name");
    const auto wave =
        table["wave"].choice({"square", "pulse", "triangle", "saw", "sine", "noise", "drums"});
    voice.drums = wave > static_cast<std::size_t>(Wave::noise);
    if (!voice.drums) voice.wave = static_cast<Wave>(wave);
    table.read("volume", voice.volume, 0, 1);
    table.read("pan", voice.pan, -1, 1);
    table.read("attack", voice.attack, 0, 10);
    table.read("decay", voice.decay, 0, 10);
    table.read("sustain", voice.sustain, 0, 1);
    table.read("release", voice.release, 0, 10);
    table.read("vibrato", voice.vibrato, 0, 12);
    table.read("cutoff", voice.cutoff, 20, 20'000);
    table.read("echo", voice.echo, 0, 1);
    table.read("arpeggio", voice.arpeggio, 0, 64);
    return voice;
}

class TuneReader {
public:
    Tune read(const Data& file) {
        file.allow({"tempo", "beat", "bar", "volume", "intro", "order", "voices", "patterns"});
        tune_.tempo = static_cast<float>(file["tempo"].number(20, 400));
        file.read("beat", tune_.beat, 1, 16);
        tune_.bar = 4 * tune_.beat;
        file.read("bar", tune_.bar, 1, 256);
        file.read("volume", tune_.volume, 0, 4);

        for (const Data& table : named_tables(file, "voices")) {
            if (tune_.voices.size() == Tune::max_voices)
                table.fail(fmt::format("a tune has at most {} voices", Tune::max_voices));
            tune_.voices.push_back(read_voice(table));
        }
        for (const Data& table : named_tables(file, "patterns")) read_pattern(table);

        for (const Data& name : file.items("intro")) tune_.order.push_back(pattern_named(name));
        tune_.loop_start = tune_.order.size();
        for (const Data& name : file["order"].items()) tune_.order.push_back(pattern_named(name));
        if (tune_.order.size() == tune_.loop_start) file["order"].fail("name at least one pattern");
        return std::move(tune_);
    }

private:
    std::size_t pattern_named(const Data& name, std::string_view where = "") const {
        const auto found = pattern_numbers_.find(lower_case(name.text()));
        if (found == pattern_numbers_.end())
            name.fail(fmt::format("there is no pattern \"{}\"{}", name.text(), where));
        return found->second;
    }

    void read_pattern(const Data& table) {
        Tune::Pattern pattern;
        if (const Data* like = table.find("like"))
            pattern = tune_.patterns[pattern_named(*like, " above this one")];
        table.read("transpose", pattern.transpose, -24, 24);

        for (const Data& notes : table.items()) {
            const auto name = lower_case(notes.key());
            if (name == "like" || name == "transpose") continue;
            const auto voice = std::ranges::find(tune_.voices, name, &Tune::Voice::name);
            if (voice == tune_.voices.end())
                notes.fail(fmt::format("there is no voice \"{}\"", notes.key()));
            auto& slot = pattern.parts[voice - tune_.voices.begin()];
            slot.reset();
            auto part = read_part(notes, voice->drums, tune_.bar);
            if (part.steps == 0) continue;
            slot = tune_.parts.size();
            tune_.parts.push_back(std::move(part));
        }
        measure(pattern, table);
        pattern_numbers_[lower_case(table.key())] = tune_.patterns.size();
        tune_.patterns.push_back(pattern);
    }

    /// A pattern is as long as its longest part, and the others must repeat evenly within it.
    void measure(Tune::Pattern& pattern, const Data& table) const {
        pattern.steps = 0;
        for (const auto& part : pattern.parts)
            if (part) pattern.steps = std::max(pattern.steps, tune_.parts[*part].steps);
        if (pattern.steps == 0) table.fail("this pattern has no notes or rests");

        for (std::size_t voice = 0; voice < tune_.voices.size(); ++voice) {
            if (!pattern.parts[voice]) continue;
            const int steps = tune_.parts[*pattern.parts[voice]].steps;
            if (pattern.steps % steps == 0) continue;
            const std::string& name = tune_.voices[voice].name;
            const Data* own = table.find(name);
            (own != nullptr ? *own : table)
                .fail(fmt::format("{} has {} steps, which do not repeat evenly in the pattern's {}",
                                  name, steps, pattern.steps));
        }
    }

    Tune tune_;
    std::map<std::string, std::size_t> pattern_numbers_;
};

} // namespace

Tune read_tune(const Data& file) { return TuneReader{}.read(file); }

} // namespace tama

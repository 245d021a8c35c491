// Seeded patterns that use all of BulletML, but for what libBulletML gets wrong.
#pragma once

#include <tama/random.hpp>

#include <array>
#include <string>

namespace tama::test {

class RandomPattern {
public:
    explicit RandomPattern(std::uint64_t seed) : random_(seed) {}

    std::string xml() {
        // libBulletML lets a ramp's goal overwrite what `sequence` remembers, so a pattern has
        // either shots in sequence or ramps of every type.
        sequences_ = random_.chance(0.5);
        std::string text = random_.chance(0.25) ? "<bulletml type='horizontal'>" : "<bulletml>";
        for (int top = random_.integer(1, 3); top > 0; --top) {
            text += element("action label='top" + std::to_string(top) + "'", commands(0, 2));
        }
        // A level refers only to deeper ones, which bounds the number of bullets.
        for (int level = 1; level <= last_level; ++level) {
            text += element("action" + label(level), commands(level, 1));
            text += element("bullet" + label(level), bullet_parts(level));
            text += element("fire" + label(level), fire_parts(level));
        }
        return text + "</bulletml>";
    }

    /// Volleys, mixed within a tick, of bullets that mostly just steer and can share their scripts.
    std::string volleys_xml() {
        volleys_ = true;
        std::string shots;
        for (int count = random_.integer(1, 5); count > 0; --count) {
            const std::string aside = element("direction type='sequence'", number(1, 40));
            shots += element("fire", aside + reference("bulletRef", 0));
        }
        const auto repeat = [&](const std::string& times, const std::string& commands) {
            return element("repeat", element("times", times) + element("action", commands));
        };
        const std::string volley = repeat(number(2, 12), shots);
        std::string text =
            element("action label='top'", repeat("99", volley + element("wait", number(1, 12))));
        for (int level = 1; level <= last_level; ++level) {
            text += element("action" + label(level), commands(level, 1));
            text += element("bullet" + label(level), element("action", commands(level, 2)));
            text += element("fire" + label(level), "<bullet/>");
        }
        return element("bulletml" + std::string{random_.chance(0.25) ? " type='horizontal'" : ""},
                       text);
    }

private:
    static constexpr int last_level = 3;

    static std::string label(int level) { return " label='n" + std::to_string(level) + "'"; }

    static std::string element(const std::string& opening, const std::string& inside) {
        return "<" + opening + ">" + inside + "</" + opening.substr(0, opening.find(' ')) + ">\n";
    }

    std::string number(float low, float high) { return std::to_string(random_.between(low, high)); }

    /// Roughly from `low` to `high`; every variable lies between 0 and 1.
    std::string expression(float low, float high) {
        static constexpr std::array variables{"$rank", "$rand", "$1", "$2", "$3"};
        const std::string base = number(low, (low + high) / 2);
        const std::string span = number(0, (high - low) / 2);
        const auto variable = [&] {
            const std::string name = random_.pick(variables);
            return name == "$rand" && volleys_ && random_.chance(0.9) ? "$rank" : name;
        };
        const std::string first = variable();
        const std::string second = variable();
        switch (random_.integer(0, 4)) {
        case 0: return base + "+" + span + "*" + first;
        case 1: return first + "*" + span + " + " + base;
        case 2: return base + "+(1-" + first + ")*" + span + "/(1+" + second + ")";
        case 3: return base + " - -" + first + "*" + second + "*" + span;
        default: return number(low, high);
        }
    }

    std::string type(std::initializer_list<const char*> names) {
        const std::string name =
            names.begin()[random_.integer(0, static_cast<int>(names.size()) - 1)];
        return name.empty() ? name : " type='" + name + "'";
    }

    std::string shot_values() {
        const char* const sequence = sequences_ ? "sequence" : "";
        std::string text;
        if (random_.chance(0.7)) {
            const std::string opening =
                "direction" + type({"", "aim", "absolute", "relative", sequence});
            text += element(opening, expression(-400, 400));
        }
        if (random_.chance(0.6)) {
            const std::string basis = type({"", "absolute", "relative", sequence});
            text += element("speed" + basis,
                            basis.size() > 1 ? expression(-0.1F, 0.1F) : expression(0, 2));
        }
        return text;
    }

    std::string reference(const std::string& name, int level) {
        const std::string opening = name + label(random_.integer(level + 1, last_level));
        std::string parameters;
        for (int count = random_.integer(0, 3); count > 0; --count)
            parameters += element("param", expression(0, 1));
        return element(opening, parameters);
    }

    std::string bullet_parts(int level) {
        std::string values = shot_values();
        if (level >= last_level || random_.chance(0.2)) return values;
        return values + (random_.chance(0.3) ? reference("actionRef", level)
                                             : element("action", commands(level + 1, 1)));
    }

    std::string fire_parts(int level) {
        const std::string values = shot_values();
        const bool refers = level < last_level && random_.chance(0.5);
        return values +
               (refers ? reference("bulletRef", level) : element("bullet", bullet_parts(level)));
    }

    std::string goal(const std::string& name, float reach, bool remembered) {
        const auto value = [&](float most) {
            if (!volleys_ || random_.chance(0.5)) return expression(-most, most);
            return "$rand*" + number(-most, most);
        };
        const bool rate = (remembered && sequences_) || random_.chance(0.3);
        if (rate) return element(name + " type='sequence'", value(reach / 40));
        const std::string opening = name + type({"", "absolute", "relative"});
        return element(opening, value(reach));
    }

    std::string ramp(const std::string& name, const std::string& goals) {
        return element(name, goals + element("term", expression(-3, 40)));
    }

    std::string commands(int level, int nesting) {
        std::string text;
        for (int count = random_.integer(2, 5); count > 0; --count) text += command(level, nesting);
        if (nesting > 0 && random_.chance(0.1))
            text += "<vanish/>" + (volleys_ ? "" : element("fire", "<bullet/>"));
        return text;
    }

    std::string command(int level, int nesting) {
        int choice = random_.integer(0, 11);
        const bool fires = choice >= 6 && choice <= 8;
        if (volleys_ && fires && random_.chance(0.95)) choice %= 2;
        if (choice == 0) return ramp("changeDirection", goal("direction", 400, true));
        if (choice == 1) return ramp("changeSpeed", goal("speed", 1, true));
        if (choice == 2) {
            const std::string across = random_.chance(0.7) ? goal("horizontal", 0.7F, false) : "";
            return ramp("accel",
                        across + (random_.chance(0.7) ? goal("vertical", 0.7F, false) : ""));
        }
        if (choice <= 4 && nesting > 0) {
            const std::string times = element("times", expression(-1, 5));
            return element("repeat", times + element("action", commands(level, nesting - 1)));
        }
        if (choice == 5 && level < last_level) return reference("actionRef", level);
        if (choice == 6 && level < last_level) return reference("fireRef", level);
        if (choice <= 8) return element("fire", fire_parts(level));
        return element("wait", expression(-2, 25));
    }

    Random random_;
    bool sequences_ = false;
    bool volleys_ = false;
};

} // namespace tama::test

#include "sim/bullets/document.hpp"

#include "content/xml_file.hpp"
#include "sim/bullets/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

namespace tama::bullet_engine {
namespace {

using Tags = std::uint32_t;

template <class... Each>
constexpr Tags tags(Each... each) {
    return ((Tags{1} << static_cast<int>(each)) | ... | 0);
}

/// What an element may hold. One with no children but `<vanish>` holds an expression.
struct Grammar {
    std::string_view name;
    Tags any_number = 0;
    Tags optional = 0;
    std::array<Tags, 2> exactly_one{}; ///< of each of these sets

    constexpr Tags allowed() const {
        return any_number | optional | exactly_one[0] | exactly_one[1];
    }
};

constexpr auto grammars = [] {
    using enum Tag;
    constexpr Tags commands = tags(action, fire, action_ref, fire_ref, repeat, change_direction,
                                   change_speed, accel, vanish, wait);
    return std::to_array<Grammar>({
        {"bulletml", tags(action, bullet, fire)},
        {"action", commands},
        {"bullet", tags(action, action_ref), tags(direction, speed)},
        {"fire", 0, tags(direction, speed), {tags(bullet, bullet_ref)}},
        {"actionRef", tags(param)},
        {"bulletRef", tags(param)},
        {"fireRef", tags(param)},
        {"repeat", commands, 0, {tags(times)}},
        {"changeDirection", 0, 0, {tags(direction), tags(term)}},
        {"changeSpeed", 0, 0, {tags(speed), tags(term)}},
        {"accel", 0, tags(horizontal, vertical), {tags(term)}},
        {"vanish"},
        {"wait"},
        {"direction"},
        {"speed"},
        {"horizontal"},
        {"vertical"},
        {"term"},
        {"times"},
        {"param"},
    });
}();

std::string listed(Tags set) {
    std::string list;
    for (; set != 0; set &= set - 1) {
        if (!list.empty()) list += std::has_single_bit(set) ? " or " : ", ";
        list += fmt::format("<{}>", grammars[std::countr_zero(set)].name);
    }
    return list;
}

class DocumentReader {
public:
    explicit DocumentReader(File file) : file_(file), place_{std::string{file.name}} {}

    Document read() {
        if (file_.bytes.size() > max_file_bytes) {
            fail(0, fmt::format("the file is over the limit of {} MiB", max_file_bytes >> 20));
        }
        const pugi::xml_node root =
            xml_.emplace(file_, pugi::parse_default | pugi::parse_ws_pcdata).root();
        if (local_name(root) != "bulletml") {
            fail(line_of(root),
                 fmt::format("the root element is <{:.40}>, not <bulletml>", root.name()));
        }
        if (const pugi::xml_node stray = root.next_sibling()) {
            fail(line_of(stray), fmt::format("<{:.40}> stands after </bulletml>", stray.name()));
        }
        document_.root = element(root, Tag::bulletml, 0);
        return std::move(document_);
    }

private:
    /// It lasts until the next call.
    const Place& place(int line) const {
        place_.line = line;
        return place_;
    }

    [[noreturn]] void fail(int line, std::string_view cause) const {
        throw Error{place(line), cause};
    }

    int line_of(pugi::xml_node node) const { return xml_->line_of(node); }

    static std::string_view local_name(pugi::xml_node node) {
        const std::string_view name = node.name();
        return name.substr(name.find(':') + 1);
    }

    Element element(pugi::xml_node node, Tag tag, int depth) {
        const bool plain = !node.first_attribute();
        Element read{.tag = tag, .line = line_of(node), .number = document_.elements++};
        if (!plain) read.label = node.attribute("label").value();
        if (depth > max_nesting) {
            fail(read.line, fmt::format("elements are nested past the limit of {}", max_nesting));
        }
        if (tag >= Tag::action_ref && tag <= Tag::fire_ref && !node.attribute("label")) {
            fail(read.line, fmt::format("<{}> needs a label", name_of(tag)));
        }
        read_type(read, plain ? pugi::xml_attribute{} : node.attribute("type"));
        if (!plain) check_attributes(node, read);

        constexpr std::size_t usual_children = 4;
        std::string text;
        Tags seen = 0;
        for (pugi::xml_node child = node.first_child(); child; child = child.next_sibling()) {
            if (child.type() == pugi::node_element) {
                if (read.children.empty()) read.children.reserve(usual_children);
                read.children.push_back(element(child, admit(child, tag, seen), depth + 1));
            } else if (tag > Tag::vanish) {
                text += child.value();
            } else {
                stray_text(child, tag);
            }
        }
        for (const Tags needed : grammar(tag).exactly_one) {
            if (needed == 0 || (seen & needed) != 0) continue;
            fail(read.line, fmt::format("<{}> is missing its {}", name_of(tag), listed(needed)));
        }
        if (tag == Tag::repeat) drop_unplayed(read);
        if (tag > Tag::vanish) {
            if (blanks_before(text) == text.size()) {
                fail(read.line, fmt::format("<{}> is empty; it needs an expression", name_of(tag)));
            }
            read.value = parse_expression(text, place(read.line), document_.operations);
        }
        return read;
    }

    /// libBulletML starts each round at a repeat's first <action>, or else its first <actionRef>,
    /// and goes on to the repeat's end.
    void drop_unplayed(Element& repeat) {
        const Element* first = repeat.find(Tag::action);
        if (!first) first = repeat.find(Tag::action_ref);
        if (!first) fail(repeat.line, "<repeat> is missing its <action> or <actionRef>");
        const auto start = repeat.children.begin() + (first - repeat.children.data());
        const auto unplayed = [&](const Element& child) {
            if (child.tag == Tag::times) return false;
            warn(child.line,
                 fmt::format("<{}> is never played, as it stands before the repeat's <{}>",
                             name_of(child.tag), name_of(first->tag)));
            return true;
        };
        repeat.children.erase(std::remove_if(repeat.children.begin(), start, unplayed), start);
    }

    void check_attributes(pugi::xml_node node, const Element& read) {
        const bool root = read.tag == Tag::bulletml;
        std::string_view own;
        if (root || (read.tag >= Tag::direction && read.tag <= Tag::vertical)) own = "type";
        if (!root && read.tag <= Tag::fire_ref) own = "label";
        const bool untyped = !node.attribute("type");
        bool given = false;
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view name = attribute.name();
            const std::string_view value = attribute.value();
            if (name == own && !std::exchange(given, true)) continue;
            if (name == "xmlns" || name.starts_with("xmlns:") || name.starts_with("xml:") ||
                name.starts_with("xsi:"))
                continue;
            const std::string cause = fmt::format(
                "{} attribute '{:.40}' in <{}>, which takes {}", name == own ? "second" : "unknown",
                name, name_of(read.tag), own.empty() ? "none" : fmt::format("one '{}'", own));
            // Others, such as an author's name, change nothing.
            const bool meant_as_own =
                root ? value == "horizontal" && !document_.horizontal
                : own == "type"
                    ? untyped
                    : read.tag == Tag::action && read.label.empty() && value.starts_with("top");
            if (meant_as_own && !document_.misspelling)
                document_.misspelling.emplace(place(read.line), cause);
            warn(read.line, cause);
        }
    }

    static const Grammar& grammar(Tag tag) { return grammars[static_cast<std::size_t>(tag)]; }

    /// The child's tag, if it may stand in `parent` beside those `seen` so far.
    Tag admit(pugi::xml_node child, Tag parent, Tags& seen) const {
        const std::string_view name = local_name(child);
        const Grammar& rules = grammar(parent);
        const auto known = std::find_if(grammars.begin(), grammars.end(),
                                        [&](const Grammar& each) { return each.name == name; });
        const auto tag = static_cast<Tag>(known - grammars.begin());
        if ((rules.allowed() & tags(tag)) == 0) {
            fail(line_of(child),
                 fmt::format("{} element <{:.40}> in <{}>, which takes {}",
                             known == grammars.end() ? "unknown" : "misplaced", name, rules.name,
                             rules.allowed() != 0 ? listed(rules.allowed()) : "no element"));
        }
        for (const Tags rivals :
             {rules.exactly_one[0], rules.exactly_one[1], rules.optional & tags(tag)}) {
            if ((rivals & tags(tag)) == 0 || (rivals & seen) == 0) continue;
            fail(line_of(child), fmt::format("<{}> takes only one {}", rules.name, listed(rivals)));
        }
        seen |= tags(tag);
        return tag;
    }

    /// libBulletML passes over stray text, so it is no reason to refuse the file.
    void stray_text(pugi::xml_node child, Tag parent) {
        const std::string_view text = child.value();
        const std::size_t start = blanks_before(text);
        if (start == text.size()) return;
        const auto lines = std::count(text.begin(), text.begin() + start, '\n');
        warn(line_of(child) + static_cast<int>(lines),
             fmt::format("<{}> takes no text; '{:.20}' is ignored", name_of(parent),
                         text.substr(start, text.find('\n', start) - start)));
    }

    void warn(int line, std::string_view cause) {
        constexpr std::size_t most_warnings = 100;
        if (document_.warnings.size() < most_warnings)
            document_.warnings.emplace_back(Error{place(line), cause}.what());
    }

    void read_type(Element& read, pugi::xml_attribute attribute) {
        if (read.tag == Tag::direction) read.basis = Basis::aim;
        if (!attribute) return;
        const std::string_view type = attribute.value();
        const auto unknown = [&](std::string_view choices) {
            return fmt::format("unknown type '{:.40}' for <{}>, which takes {}", type,
                               name_of(read.tag), choices);
        };
        if (read.tag == Tag::bulletml) {
            document_.horizontal = type == "horizontal";
            if (document_.horizontal || type == "vertical" || type == "none") return;
            fail(read.line, unknown("none, vertical or horizontal"));
        }
        if (read.tag < Tag::direction || read.tag > Tag::vertical) return;

        const bool direction = read.tag == Tag::direction;
        const std::string_view choices =
            direction ? "aim, absolute, relative or sequence" : "absolute, relative or sequence";
        if (type == "absolute") {
            read.basis = direction && document_.horizontal ? Basis::sideways : Basis::absolute;
        } else if (type == "relative") {
            read.basis = Basis::relative;
        } else if (type == "sequence") {
            read.basis = Basis::sequence;
        } else if (type != "aim") {
            fail(read.line, unknown(choices));
        } else if (!direction) {
            warn(read.line, unknown(choices) + "; it counts as absolute");
        }
    }

    File file_;
    mutable Place place_;
    std::optional<XmlFile> xml_;
    Document document_;
};

} // namespace

std::string_view name_of(Tag tag) { return grammars[static_cast<std::size_t>(tag)].name; }

const Element* Element::find(Tag wanted) const {
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Element& child) { return child.tag == wanted; });
    return found == children.end() ? nullptr : &*found;
}

Document read_document(File file) { return DocumentReader{file}.read(); }

} // namespace tama::bullet_engine

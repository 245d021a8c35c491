// Turns a document into a program. Each action, bullet or fire that is called becomes a routine,
// compiled once, so a program grows in step with its file and recursion needs no special case.
#include "content/shared.hpp"
#include "sim/bullets/limits.hpp"
#include "sim/bullets/program.hpp"

#include <tama/setup.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace tama {
namespace bullet_engine {
namespace {

bool is_top(const Element& element) {
    return element.tag == Tag::action && element.label.starts_with("top");
}

/// What a reference refers to.
std::optional<Tag> referred(Tag tag) {
    if (tag == Tag::action_ref) return Tag::action;
    if (tag == Tag::bullet_ref) return Tag::bullet;
    if (tag == Tag::fire_ref) return Tag::fire;
    return std::nullopt;
}

class Compiler {
public:
    Compiler(std::string_view name, Document document, const StyleChoice& choice)
        : document_(std::move(document)), choice_(choice), notes_(document_.elements) {
        // Most elements become one instruction.
        program_.code.reserve(document_.elements);
        program_.origins.reserve(document_.elements);
        program_.file = name;
        program_.operations = std::move(document_.operations);
        program_.warnings = std::move(document_.warnings);
        program_.owners.emplace_back();
    }

    Program compile() {
        survey(document_.root, 0);
        if (program_.tops.empty()) {
            throw Error{{program_.file, document_.root.line},
                        "no top action: the label of at least one <action> must start with 'top'"};
        }
        for (const Element* reference : references_) {
            if (const Element* found = lookup(*reference)) {
                notes_[found->number].called = true;
            } else {
                // It becomes an error below if a top action can reach it.
                program_.warnings.emplace_back(dangling(*reference).what());
            }
        }
        for (std::size_t index = 0; index < routines_.size(); ++index) compile_routine(index);
        link();
        mark_shortcuts(program_);
        return std::move(program_);
    }

private:
    struct Notes {
        std::uint32_t owner = 0;
        bool called = false;
        std::optional<std::uint32_t> routine;
        // Of a bullet, which may be fired from many places.
        std::optional<StyleIndex> style;
        const Element* speed = nullptr;
        const Element* direction = nullptr;
        bool scripted = false;
    };

    struct Routine {
        const Element* element = nullptr;
        std::uint32_t start = 0;
        std::uint32_t end = 0;
        int stack_cells = 0;
    };

    void survey(const Element& element, std::uint32_t owner) {
        if (referred(element.tag)) {
            references_.push_back(&element);
        } else if (element.tag <= Tag::fire && !element.label.empty()) {
            labelled_[{element.tag, element.label}] = &element; // the last duplicate wins
            owner = static_cast<std::uint32_t>(program_.owners.size());
            program_.owners.push_back(
                fmt::format("{} '{:.60}'", name_of(element.tag), element.label));
        }
        if (element.tag <= Tag::fire) notes_[element.number].owner = owner;
        if (element.tag == Tag::bullet) survey_bullet(element);
        if (is_top(element)) program_.tops.push_back(routine_of(element));
        for (const Element& child : element.children) survey(child, owner);
    }

    void survey_bullet(const Element& bullet) {
        Notes& notes = notes_[bullet.number];
        notes.speed = bullet.find(Tag::speed);
        notes.direction = bullet.find(Tag::direction);
        notes.scripted = bullet.find(Tag::action) || bullet.find(Tag::action_ref);

        const std::string_view label = bullet.label;
        const std::string_view name = label.substr(0, label.find(':'));
        const auto named =
            std::find_if(choice_.styles.begin(), choice_.styles.end(),
                         [&](const BulletStyle& style) { return style.name == name; });
        if (!name.empty() && named != choice_.styles.end()) {
            notes.style = static_cast<StyleIndex>(named - choice_.styles.begin());
        } else if (!choice_.others.empty()) {
            notes.style = choice_.others[dealt_++ % choice_.others.size()];
        }
    }

    const Element* lookup(const Element& reference) const {
        const auto found = labelled_.find({*referred(reference.tag), reference.label});
        return found == labelled_.end() ? nullptr : found->second;
    }

    Error dangling(const Element& reference) const {
        return {{program_.file, reference.line},
                fmt::format("dangling <{}>: no <{}> has the label '{:.60}'", name_of(reference.tag),
                            name_of(*referred(reference.tag)), reference.label)};
    }

    const Element& resolve(const Element& reference) const {
        const Element* found = lookup(reference);
        if (!found) throw dangling(reference);
        return *found;
    }

    /// The routine's number, which `link` turns into its address.
    std::uint32_t routine_of(const Element& element) {
        Notes& notes = notes_[element.number];
        if (!notes.routine) {
            notes.called = true;
            notes.routine = static_cast<std::uint32_t>(routines_.size());
            routines_.push_back({&element});
        }
        return *notes.routine;
    }

    std::uint32_t here() const { return static_cast<std::uint32_t>(program_.code.size()); }

    void emit(const Element& source, const Instruction& instruction) {
        program_.code.push_back(instruction);
        program_.origins.push_back({source.line, owner_});
    }

    void emit_value(Code code, const Element* source, bool negated = false) {
        if (!source) return;
        emit(*source,
             {.code = code, .basis = source->basis, .negated = negated, .value = source->value});
    }

    void compile_routine(std::size_t index) {
        const Element& element = *routines_[index].element;
        const std::uint32_t start = here();
        body(element);
        if (here() > start && program_.code.back().code == Code::call) {
            program_.code.back().code = Code::tail_call;
        } else {
            emit(element, {Code::back});
        }
        routines_[index].start = start;
        routines_[index].end = here();
    }

    /// What an action, a fire or a bullet's script does.
    void body(const Element& element) {
        const std::uint32_t outer = std::exchange(owner_, notes_[element.number].owner);
        if (element.tag == Tag::fire) {
            fire(element);
        } else {
            for (const Element& child : element.children) command(child);
        }
        owner_ = outer;
    }

    void command(const Element& element) {
        switch (element.tag) {
        case Tag::action:
        case Tag::fire:
            if (!notes_[element.number].called) return body(element);
            return emit(element,
                        {.code = Code::call, .keeps_scope = true, .target = routine_of(element)});
        case Tag::action_ref:
        case Tag::fire_ref: {
            const std::uint32_t routine = routine_of(resolve(element));
            return emit(element,
                        {.code = Code::call, .count = arguments(element), .target = routine});
        }
        case Tag::repeat: {
            emit_value(Code::repeat, element.find(Tag::times));
            const std::uint32_t start = here();
            for (const Element& child : element.children) command(child);
            return emit(element, {.code = Code::again, .target = start});
        }
        case Tag::change_direction:
            emit_value(Code::change_direction, element.find(Tag::term));
            return emit_value(Code::goal, element.find(Tag::direction));
        case Tag::change_speed:
            emit_value(Code::change_speed, element.find(Tag::term));
            return emit_value(Code::goal, element.find(Tag::speed));
        case Tag::accel: {
            const bool turned = document_.horizontal;
            emit_value(Code::accel, element.find(Tag::term));
            emit_value(Code::drift_x, element.find(turned ? Tag::vertical : Tag::horizontal));
            return emit_value(Code::drift_y, element.find(turned ? Tag::horizontal : Tag::vertical),
                              turned);
        }
        case Tag::vanish: return emit(element, {Code::vanish});
        case Tag::wait: return emit_value(Code::wait, &element);
        default: return; // a value that its parent has used
        }
    }

    std::uint8_t arguments(const Element& reference) {
        const std::size_t count = std::min(reference.children.size(), max_parameters);
        for (std::size_t index = 0; index < count; ++index) {
            emit_value(Code::argument, &reference.children[index]);
        }
        return static_cast<std::uint8_t>(count);
    }

    void fire(const Element& element) {
        const Element* speed = element.find(Tag::speed);
        const Element* direction = element.find(Tag::direction);
        emit_value(Code::shot_speed, speed);
        emit_value(Code::shot_direction, direction);

        const Element* reference = element.find(Tag::bullet_ref);
        const Element& bullet = reference ? resolve(*reference) : *element.find(Tag::bullet);
        const Notes& notes = notes_[bullet.number];
        const auto needs_scope = [](const Element* part) {
            return part && part->value.parameters > 0;
        };
        const bool scoped = reference && (!reference->children.empty() ||
                                          needs_scope(notes.speed) || needs_scope(notes.direction));
        if (scoped) emit(*reference, {.code = Code::enter, .count = arguments(*reference)});

        emit_value(Code::shot_speed, notes.speed);
        emit_value(Code::shot_direction, notes.direction);
        if (!speed && !notes.speed)
            emit(element, {.code = Code::shot_speed, .value = {.offset = 1}});
        if (!direction && !notes.direction) emit(element, {Code::shot_direction, Basis::aim});
        emit(element, {.code = notes.scripted ? Code::fire_scripted : Code::fire,
                       .keeps_scope = scoped || !reference,
                       .style = notes.style,
                       .target = notes.scripted ? routine_of(bullet) : 0});
        if (scoped) emit(*reference, {Code::leave});
    }

    /// The stack that a routine needs if its callees need what is known so far.
    int stack_cells(const Routine& routine) const {
        int used = 0;
        int most = 0;
        int scope = 0;
        for (std::uint32_t at = routine.start; at < routine.end; ++at) {
            const Instruction& step = program_.code[at];
            if (step.code == Code::repeat || step.code == Code::argument) ++used;
            if (step.code == Code::again) --used;
            if (step.code == Code::enter) scope = step.count + 1, ++used;
            if (step.code == Code::leave) used -= scope;
            most = std::max(most, used);
            if (step.code == Code::call || step.code == Code::tail_call) {
                const int link = step.code == Code::call ? 1 : 0;
                most = std::max(most, used + link + routines_[step.target].stack_cells);
                used -= step.count;
            }
        }
        return most;
    }

    void link() {
        // Only a guess, which spares real scripts from growing: recursion has no bound.
        constexpr int rounds = 2;
        constexpr int largest_guess = 24;
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t index = routines_.size(); index-- > 0;) { // callees mostly come later
                routines_[index].stack_cells =
                    std::min(stack_cells(routines_[index]), largest_guess);
            }
        }
        for (Instruction& step : program_.code) {
            if (step.code == Code::call || step.code == Code::tail_call ||
                step.code == Code::fire_scripted) {
                step.stack_cells = static_cast<std::uint8_t>(routines_[step.target].stack_cells);
                step.target = routines_[step.target].start;
            }
        }
        for (std::uint32_t& top : program_.tops) top = routines_[top].start;
    }

    Document document_;
    const StyleChoice& choice_;
    Program program_;
    std::map<std::pair<Tag, std::string_view>, const Element*> labelled_;
    std::vector<Notes> notes_; ///< by the elements' numbers
    std::vector<const Element*> references_;
    std::vector<Routine> routines_;
    std::uint32_t owner_ = 0;
    std::size_t dealt_ = 0;
};

/// Only an old replay's file is forgiven a misspelling.
Program compiled(File file, const StyleChoice& choice, bool replayed) {
    Document document = read_document(file);
    if (document.misspelling && !replayed) throw Error{*document.misspelling};
    return Compiler{file.name, std::move(document), choice}.compile();
}

} // namespace
} // namespace bullet_engine

Pattern load_pattern(Setup& setup, std::string_view name, const StyleChoice& choice) {
    const File file = setup.content.file(name);
    const bool replayed = setup.content.replayed();
    Ingredients ingredients;
    ingredients.add(file.name);
    ingredients.add(file.bytes);
    ingredients.add_values(std::span{&replayed, 1});
    ingredients.add_values(choice.others);
    for (const BulletStyle& style : choice.styles) ingredients.add(style.name);
    return setup.keep(PatternProgram{shared<bullet_engine::Program>(
        ingredients, [&] { return bullet_engine::compiled(file, choice, replayed); })});
}

std::shared_ptr<const PatternProgram> compile_pattern(File file, const StyleChoice& choice) {
    return std::make_shared<PatternProgram>(PatternProgram{
        std::make_shared<bullet_engine::Program>(bullet_engine::compiled(file, choice, false))});
}

const std::vector<std::string>& pattern_warnings(Pattern pattern) {
    return pattern->program->warnings;
}

} // namespace tama

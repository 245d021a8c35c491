#include "sim/saved/saved_file.hpp"

#include "platform/files.hpp"
#include "platform/player_file.hpp"
#include "platform/replacing_file.hpp"
#include "platform/threads.hpp"
#include "sim/saved/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace tama::saved {
namespace {

constexpr int progress_version = 1;
constexpr std::size_t largest_progress = 16 * mebibyte;

/// The file names its latest saves, by which a copy tells whether one of its own was written over.
constexpr json_int_t saves_named = 8;

class ProgressFile final : public detail::SavedFile {
public:
    explicit ProgressFile(std::string folder)
        : folder_(std::move(folder)), path_(folder_ + "/progress.json") {}

    ~ProgressFile() override { wait(); }

    std::string read() override {
        save();
        Json file;
        guarded("progress not loaded", [&] {
            // A rename is atomic, so reading needs no lock, and works on a read-only disk.
            if (folder_.empty()) return;
            file = read_file();
            if (file) return;
            const auto lock = lock_folder(folder_);
            file = read_or_set_aside();
        });
        Json progress = share(json_object_get(file.get(), "progress"));
        for (const Change& change : changes_) {
            if (is_missing(change, file.get()))
                progress = merge(change.before.get(), change.after, progress.get());
        }
        return json_object_size(progress.get()) > 0 ? jansson::print(progress.get(), JSON_COMPACT)
                                                    : "";
    }

    void begin(const std::string& start) override {
        save();
        start_ = start;
        latest_ = {};
    }

    void note(const detail::AnySaved& value) override {
        if (latest_ && latest_->assign(value)) return;
        latest_ = detail::Boxed<detail::AnySaved>{value.clone()};
        find_start();
    }

    void save_soon() override {
        if (busy() || !take_latest()) return;
        saving_ = in_background([this] { store_taken(); });
    }

    void save() override {
        wait();
        take_latest() ? store_taken() : store();
    }

    std::vector<std::string> take_problems() override {
        return busy() ? std::vector<std::string>{} : std::exchange(problems_, {});
    }

private:
    struct Change {
        Json before;
        Snapshot after;
        json_int_t number = 0; ///< of the save that held it; 0 until there is one
        std::string mark{};    ///< that save's name
    };

    bool busy() const {
        return saving_.valid() &&
               saving_.wait_for(std::chrono::seconds{}) != std::future_status::ready;
    }

    void wait() const {
        if (saving_.valid()) saving_.wait();
    }

    template <class Work>
    void guarded(std::string_view outcome, const Work& work) {
        try {
            work();
        } catch (const std::exception& error) {
            std::string problem = fmt::format("{}: {}", outcome, error.what());
            if (std::exchange(failure_, problem) != problem)
                problems_.push_back(std::move(problem));
        }
    }

    /// The value before the game's constructor could change it.
    void find_start() {
        auto value = latest_->fresh();
        const auto faults = saved::read(parse(start_).get(), *value);
        if (!faults.empty()) {
            const auto more =
                faults.size() > 1 ? fmt::format(", and {} more", faults.size() - 1) : "";
            problems_.emplace_back(Error({path_}, faults.front() + more).what());
        }
        digest_ = digest(*value);
        saved_up_to_ = write(*value).json;
    }

    bool take_latest() {
        if (!latest_) return false;
        const std::uint64_t now = digest(*latest_);
        if (std::exchange(digest_, now) == now) return false;
        taken_ = latest_;
        return true;
    }

    void store_taken() {
        guarded("progress not saved", [&] {
            Snapshot after = write(*taken_);
            Json before = std::exchange(saved_up_to_, share(after.json.get()));
            if (!changes_.empty() && changes_.back().number == 0 &&
                changes_.back().after.json == before) {
                changes_.back().after = std::move(after);
            } else {
                changes_.push_back({std::move(before), std::move(after)});
            }
        });
        store();
    }

    /// Null if it is damaged. Throws `Error` if it cannot be read, or is of a newer format.
    Json read_file(json_error_t* error = nullptr) const {
        const auto text = read_if_there(path_, largest_progress);
        if (!text) return Json{json_object()};
        Json file = parse(*text, error);
        const json_t* version = json_object_get(file.get(), "version");
        refuse_newer_format({path_},
                            static_cast<std::int64_t>(clamp(json_number_value(version), 0, 1e15)),
                            progress_version);
        const bool whole =
            json_is_number(version) && json_is_object(json_object_get(file.get(), "progress"));
        return whole ? std::move(file) : nullptr;
    }

    Json read_or_set_aside() {
        json_error_t error{};
        if (Json file = read_file(&error)) return file;
        problems_.push_back(set_aside(
            path_, error.text[0] != '\0' ? fmt::format("line {}: {}", error.line, error.text)
                                         : "it needs a number 'version' and an object 'progress'"));
        return Json{json_object()};
    }

    static json_int_t save_count(const json_t* file) {
        return std::clamp<json_int_t>(json_integer_value(json_object_get(file, "saves")), 0,
                                      json_int_t{1} << 62);
    }

    static bool is_missing(const Change& change, const json_t* file) {
        if (change.number == 0) return true;
        if (save_count(file) == 0) return false; // the player has started afresh
        if (change.number <= save_count(file) - saves_named) return false; // too old to tell
        const char* marks = json_string_value(json_object_get(file, "latest"));
        return marks && std::string_view{marks}.find(change.mark) == std::string_view::npos;
    }

    void store() {
        if (changes_.empty()) return;
        guarded("progress not saved", [&] {
            const auto lock = lock_folder(folder_);
            const Json file = read_or_set_aside();
            // The player has started afresh, and our earlier saves are not to come back.
            if (save_count(file.get()) == 0)
                std::erase_if(changes_, [](const Change& change) { return change.number > 0; });
            std::vector<Change*> missing;
            Json progress = share(json_object_get(file.get(), "progress"));
            for (Change& change : changes_) {
                if (!is_missing(change, file.get())) continue;
                progress = merge(change.before.get(), change.after, progress.get());
                missing.push_back(&change);
            }
            if (missing.empty()) return;

            const json_int_t number = save_count(file.get()) + 1;
            const std::string mark = fmt::format("{:08x} ", std::random_device{}());
            const char* earlier = json_string_value(json_object_get(file.get(), "latest"));
            const std::string marks =
                (mark + (earlier ? earlier : "")).substr(0, saves_named * mark.size());
            json_object_set_new(file.get(), "version", json_integer(progress_version));
            json_object_set(file.get(), "progress", progress.get());
            json_object_set_new(file.get(), "saves", json_integer(number));
            json_object_set_new(file.get(), "latest", json_string(marks.c_str()));
            const std::string text = jansson::print(file.get(), JSON_INDENT(2)) + "\n";
            if (text.size() > largest_progress)
                throw Error({path_}, "it would pass the limit of 16 MiB");
            replace_file(path_, text);

            failure_.clear();
            for (Change* change : missing) {
                change->number = number;
                change->mark = mark;
            }
            std::erase_if(changes_, [&](const Change& change) {
                return change.number <= number - saves_named;
            });
        });
    }

    const std::string folder_;
    const std::string path_;

    std::string start_;
    detail::Boxed<detail::AnySaved> latest_;
    std::uint64_t digest_ = 0; ///< of the value that was last taken to be saved

    // While a save is under way, these are its own.
    detail::Boxed<detail::AnySaved> taken_;
    Json saved_up_to_; ///< the run's value after the last of the `changes_`
    std::vector<Change> changes_;
    std::string failure_; ///< the last, which is not told twice in a row
    std::vector<std::string> problems_;
    BackgroundWork saving_;
};

} // namespace
} // namespace tama::saved

tama::detail::SavedFile* tama::detail::new_saved_file(const std::string& folder) {
    return new saved::ProgressFile{folder};
}

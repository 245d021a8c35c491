// A game that fails at tick 90 in the way that --by names, and reads the file that --reads names.
#include <tama/tama.hpp>

#include <cstdio>
#include <cstdlib>
#include <thread>

namespace {

struct Faulty {
    struct Options {
        std::string by;
        std::string reads;

        void declare(tama::OptionList& list) {
            list.text("by", by, "null, abort, terminate, exit or hang");
            list.text("reads", reads, "The name of a content file");
        }
    };

    Faulty(tama::Setup& setup, const Options& options) : by(options.by) {
        if (!options.reads.empty())
            bytes = static_cast<int>(setup.content.file(options.reads).bytes.size());
    }

    void update(tama::Tick& tick) {
        if (tick.number != 90 || std::getenv("FAULTS") == nullptr) return;
        if (by == "null") *nowhere = 1;
        if (by == "abort") std::abort();
        if (by == "terminate") std::thread{[] { throw 1; }}.join();
        if (by == "exit") std::exit(5);
        if (by == "hang") std::fputs("hanging\n", stderr);
        while (by == "hang") std::this_thread::sleep_for(std::chrono::seconds{1});
    }

    void draw(tama::Canvas& /*canvas*/) const {}
    void inspect(tama::Inspector& out) const { out("bytes", bytes); }

    static inline volatile int* volatile nowhere = nullptr;
    std::string by;
    int bytes = 0;
};

} // namespace

int main(int argc, char** argv) { return tama::run<Faulty>(argc, argv); }

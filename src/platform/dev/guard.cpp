#include "platform/dev/guard.hpp"

#include "platform/dev/shared_object.hpp"
#include "platform/posix/descriptor.hpp"

#include <tama/error.hpp>

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <pthread.h>
#include <ucontext.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csetjmp>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace tama {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::pair<int, std::string_view>, 6> guarded_signals{
    {{SIGSEGV, "a bad address, SIGSEGV"},
     {SIGBUS, "a bad address, SIGBUS"},
     {SIGFPE, "a division by zero, SIGFPE"},
     {SIGILL, "an illegal instruction, SIGILL"},
     {SIGTRAP, "a trap, SIGTRAP"},
     {SIGABRT, "SIGABRT"}}};

// Time is counted in signals, so none passes while the process is stopped or starved.
constexpr int look_signal = SIGVTALRM; // debuggers pass it on without stopping
constexpr auto first_look = 200ms;
constexpr auto between_looks = 2ms;
constexpr long looks_for_a_safe_place = 500;

/// What the handlers need.
struct Guarding {
    std::array<struct sigaction, NSIG> before{};
    pthread_t thread{};
    timer_t timer{};
    sigjmp_buf way_back{};
    std::atomic<bool> active = false;
    std::atomic<bool> leaving = false;
    std::atomic<long> looks_left = 0;
    Mishap::Kind kind{};
    std::array<char, 300> cause{};
    std::array<void*, 64> calls{};
    const void* innermost = nullptr; ///< where a signal came
} guarding;

bool in_guarded_work() {
    return guarding.active && pthread_equal(pthread_self(), guarding.thread) != 0;
}

void note_calls(const void* innermost) {
    guarding.innermost = innermost;
    guarding.calls = {};
    ::backtrace(guarding.calls.data(), static_cast<int>(guarding.calls.size()));
}

[[noreturn]] void leave(Mishap::Kind kind, std::string_view cause, std::string_view detail,
                        const void* innermost) {
    // Walking a smashed stack faults in its turn, and then what was found so far must do.
    if (!guarding.leaving.exchange(true)) {
        guarding.kind = kind;
        guarding.cause = {};
        const std::size_t used = cause.copy(guarding.cause.data(), guarding.cause.size() - 1);
        detail.copy(&guarding.cause[used], guarding.cause.size() - 1 - used);
        note_calls(innermost);
    }
    siglongjmp(guarding.way_back, 1);
}

struct Registers {
    std::uintptr_t instruction;
    std::uintptr_t stack;
    std::uintptr_t link = 0; ///< the last call's return address, where a register has it

    explicit Registers(const void* context) {
        const mcontext_t& machine = static_cast<const ucontext_t*>(context)->uc_mcontext;
#ifdef __aarch64__
        instruction = machine.pc;
        stack = machine.sp;
        link = machine.regs[30];
#else
        instruction = machine.gregs[REG_RIP];
        stack = machine.gregs[REG_RSP];
#endif
    }

    /// After a call through a null pointer, it is that call's.
    // NOLINTBEGIN(performance-no-int-to-ptr): the system gives addresses as numbers
    const void* place() const {
        if (instruction != 0) return reinterpret_cast<const void*>(instruction);
        const auto back = link != 0 ? link : *reinterpret_cast<const std::uintptr_t*>(stack);
        return reinterpret_cast<const void*>(back - 1);
    }
    // NOLINTEND(performance-no-int-to-ptr)
};

void on_fault(int signal, siginfo_t* info, void* context) {
    if (!in_guarded_work()) {
        sigaction(signal, &guarding.before[signal], nullptr);
        if (signal != SIGSEGV || info->si_code <= 0) raise(signal);
        return;
    }
    const Registers registers{context};
    constexpr std::uintptr_t near = 1 << 16;
    const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    std::string_view cause =
        std::ranges::find(guarded_signals, signal, &std::pair<int, std::string_view>::first)
            ->second;
    if (signal == SIGSEGV && info->si_code > 0 && info->si_code != SI_KERNEL) {
        if (address < near) cause = "a null pointer, SIGSEGV";
        if (address - (registers.stack - near) < 2 * near) cause = "a stack overflow";
    }
    leave(Mishap::Kind::crash, cause, {}, registers.place());
}

/// Inside the C library or tama, a lock may be held or a cache half changed. So a hang is left from
/// the loaded code itself, unless it never gets back there.
void on_look(int /*signal*/, siginfo_t* /*info*/, void* context) {
    if (!in_guarded_work() || guarding.leaving) return;
    const long left = --guarding.looks_left;
    const void* place = Registers{context}.place();
    if (left <= 0 && (SharedObject::is_loaded_code(place) || left <= -looks_for_a_safe_place)) {
        leave(Mishap::Kind::hang, "it never returns", {}, place);
    }
}

void catch_signal(int signal, void (*handler)(int, siginfo_t*, void*)) {
    struct sigaction action{};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | SA_NODEFER;
    sigaddset(&action.sa_mask, look_signal);
    sigaction(signal, &action, &guarding.before[signal]);
}

void set_timer(std::chrono::nanoseconds first) {
    const itimerspec times{{0, std::chrono::nanoseconds{between_looks}.count()},
                           {0, first.count()}};
    timer_settime(guarding.timer, 0, &times, nullptr);
}

/// False if it was left by a jump.
bool returns(std::chrono::milliseconds patience, const std::function<void()>& work) {
    struct Armed {
        ~Armed() {
            guarding.active = false;
            set_timer({});
        }
    } const armed;
    if (sigsetjmp(guarding.way_back, 1) != 0) return false;
    guarding.looks_left = (patience - first_look) / between_looks;
    guarding.leaving = false;
    guarding.active = true;
    set_timer(first_look);
    work();
    return true;
}

Mishap mishap_of(Mishap::Kind kind, std::string cause) {
    Mishap mishap{kind, std::move(cause), {}};
    auto* call = guarding.calls.begin();
    if (guarding.innermost != nullptr) {
        mishap.calls.push_back(guarding.innermost);
        call = std::ranges::find(guarding.calls, guarding.innermost);
        if (call != guarding.calls.end()) ++call;
    }
    // A return address may belong to the next line already.
    for (; call != guarding.calls.end() && *call != nullptr; ++call) {
        mishap.calls.push_back(static_cast<const char*>(*call) - 1);
    }
    return mishap;
}

/// A crash inside `malloc` leaves it locked, and one that writes astray may have damaged it.
void end_unless_heap_works() {
    const auto allocate = [] {
        void* volatile block = std::malloc(100'000);
        std::free(block);
    };
    if (!returns(first_look, allocate)) std::abort();
}

} // namespace

using Throw = void (*)(void*, void*, void (*)(void*));

/// Every `throw` of the process comes through here, which is the only time to see where it was.
[[noreturn]] void traced_throw(void* object, void* type, void (*destroy)(void*)) asm("__cxa_throw");
void traced_throw(void* object, void* type, void (*destroy)(void*)) {
    static const auto real = reinterpret_cast<Throw>(::dlsym(RTLD_NEXT, "__cxa_throw"));
    if (in_guarded_work()) note_calls(nullptr);
    real(object, type, destroy);
    std::abort();
}

CrashGuard::CrashGuard() {
    guarding.thread = pthread_self();
    note_calls(nullptr); // its first call loads a library, which a handler must not
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = look_signal;
    event._sigev_un._tid = ::gettid();
    if (timer_create(CLOCK_MONOTONIC, &event, &guarding.timer) != 0) {
        throw Error("cannot make a timer");
    }
    catch_signal(look_signal, on_look);
    for (const auto& known : guarded_signals) catch_signal(known.first, on_fault);
}

CrashGuard::~CrashGuard() {
    timer_delete(guarding.timer);
    for (const auto& known : guarded_signals) {
        sigaction(known.first, &guarding.before[known.first], nullptr);
    }
}

void guarded(std::chrono::milliseconds patience, const std::function<void()>& work) {
    try {
        if (returns(patience, work)) return;
    } catch (const Error& error) {
        throw mishap_of(Mishap::Kind::error, error.what());
    } catch (const std::exception& error) {
        throw mishap_of(Mishap::Kind::exception, error.what());
    } catch (...) {
        throw mishap_of(Mishap::Kind::exception, "an exception");
    }
    end_unless_heap_works();
    throw mishap_of(guarding.kind, guarding.cause.data());
}

void abandon_work(std::string_view cause, std::string_view detail) {
    if (!in_guarded_work()) std::abort();
    leave(Mishap::Kind::crash, cause, detail, nullptr);
}

Silence::Silence()
    : output_(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)),
      messages_(::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3)) {
    std::fflush(stdout);
    const Descriptor nowhere{::open("/dev/null", O_WRONLY | O_CLOEXEC)};
    ::dup2(nowhere.get(), STDOUT_FILENO);
    ::dup2(nowhere.get(), STDERR_FILENO);
}

Silence::~Silence() {
    std::fflush(stdout);
    ::dup2(Descriptor{output_}.get(), STDOUT_FILENO);
    ::dup2(Descriptor{messages_}.get(), STDERR_FILENO);
}

} // namespace tama

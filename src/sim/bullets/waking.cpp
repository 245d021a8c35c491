// A bullet that wakes runs its own script, or follows the orders of its volley's.
#include "sim/bullets/waking.hpp"

#include "sim/bullets/interpreter.hpp"
#include "sim/bullets/kernels.hpp"

namespace tama::bullet_engine {
namespace {

/// The slots that have yet to wake.
using Due = std::span<const std::uint32_t>;

/// Runs a bullet's script, and returns the tick in which it goes on, or 0 if it has ended.
template <class Actor>
Time wake_script(Runner& runner, const Actor& actor, Script& script) {
    const Time wake = run_script(runner, actor, script);
    if (wake != 0 && !runner.vanished) [[likely]]
        return wake;
    runner.world.scripts.release(actor.script());
    return 0;
}

/// Runs the script that `slot` shares, for all of its bullets.
[[gnu::noinline]] void give_orders(Runner& runner, Slot slot) {
    World& world = runner.world;
    const std::uint32_t address = world.pool.script(slot);
    Script& script = world.scripts[address];
    script.ordered = runner.now;
    script.orders = static_cast<std::uint32_t>(world.orders.size());
    Orders& orders = *new (world.orders.extend(1)) Orders{};
    orders.wake = wake_script(runner, VolleyActor{{world.pool, slot}, orders}, script);
    orders.vanish = runner.vanished;
    orders.moved_to = std::exchange(world.pool.script(slot), address);
    if (orders.moved_to == address) orders.moved_to = nobody;
}

/// `random` stands before the bullet's first draw.
double goal_of(const Order& order, Random random) {
    if (!order.draw) return order.value;
    random.skip(*order.draw);
    return order.goal->value.at(random.unit());
}

void obey_change(const BulletActor& actor, Quantity quantity, const Orders& orders, Random random) {
    if (const Order& order = orders.changes[quantity]; order.goal)
        start_change(actor, quantity, *order.goal, goal_of(order, random), order.term);
}

[[gnu::noinline, gnu::flatten]] void obey_unusual(BulletActor actor, const Orders& orders,
                                                  Random random) {
    obey_change(actor, drift_x, orders, random);
    obey_change(actor, drift_y, orders, random);
    if (orders.vanish) actor.pool.remove(actor.slot);
    if (orders.moved_to != nobody) actor.script() = orders.moved_to;
}

/// Takes bullets off the list for as long as their scripts are shared.
[[gnu::noinline, gnu::flatten]] Due wake_volleys(Runner& runner, Due due) {
    World& world = runner.world;
    Pool& pool = world.pool;
    const std::uint32_t* next = due.data();
    const std::uint32_t* const end = next + due.size();
    while (next != end) {
        const std::uint32_t address = pool.script({*next});
        if (!world.scripts[address].shared) break;
        if (world.scripts[address].ordered != runner.now) give_orders(runner, {*next});
        const Orders& orders = world.orders[world.scripts[address].orders];
        const bool usual = orders.usual();
        Random random = runner.random;
        do {
            const BulletActor actor{pool, {*next}};
            pool.wake(actor.slot) = orders.wake;
            if (const Order& order = orders.turn; order.goal)
                runner.turns.add(actor.slot, order.goal->basis, goal_of(order, random),
                                 order.term.ticks);
            obey_change(actor, speed, orders, random);
            if (!usual) obey_unusual(actor, orders, random);
            random.skip(orders.draws);
            ++next;
        } while (next != end && pool.script({*next}) == address);
        runner.random = random;
    }
    return {next, end};
}

/// Takes bullets off the list for as long as their own scripts only steer. With the rest of the
/// interpreter in it, this loop would not fit the registers.
[[gnu::noinline, gnu::flatten]] void steer_bullets(Runner& runner, Due& due) {
    World& world = runner.world;
    const std::uint32_t* const end = due.data() + due.size();
    std::uint32_t address = world.pool.script({due.front()});
    for (const std::uint32_t* next = due.data(); next != end; due = {++next, end}) {
        const BulletActor actor{world.pool, {*next}};
        Script& script = world.scripts[address];
        if (script.shared || script.pattern != runner.pattern) [[unlikely]]
            return;
        // Early, as a load after this script's stores may have to wait for their addresses.
        Time& wake = world.pool.wake(actor.slot);
        if (next + 1 != end) [[likely]]
            address = world.pool.script({next[1]});
        Interpreter<BulletActor> interpreter{runner, actor, script};
        wake = interpreter.steer();
        if (wake == 0) [[unlikely]]
            return interpreter.leave();
    }
}

void wake_bullets(Runner& runner, Due due) {
    World& world = runner.world;
    const auto first_script = [&]() -> Script& {
        return world.scripts[world.pool.script({due.front()})];
    };
    while (!due.empty()) {
        if (first_script().shared) {
            due = wake_volleys(runner, due);
            continue;
        }
        if (const Script& script = first_script();
            script.pattern == runner.pattern &&
            runner.code[script.next].code <= Code::change_speed) {
            try {
                steer_bullets(runner, due);
            } catch (const Fault& fault) {
                runner.report(fault); // the script is turned away below
            }
            if (due.empty() || first_script().shared) continue;
        }
        const BulletActor actor{world.pool, {due.front()}};
        const Time wake = wake_script(runner, actor, first_script());
        world.pool.wake(actor.slot) = wake;
        if (runner.vanished) world.pool.remove(actor.slot);
        due = due.subspan(1);
    }
}

/// Past this, scripts fall out of the nearer caches between their wakes.
constexpr std::size_t cached_script_bytes = 512 << 10;

/// The processor cannot foresee wakes that are scattered, and would wait for each in turn.
/// Unless it is inlined, GCC drops the call as having no effect.
[[gnu::always_inline]] inline void prefetch(World& world, Due due) {
    constexpr std::size_t usual_top = 3;
    for (const std::uint32_t slot : due) {
        const Script& script = world.scripts[world.pool.script({slot})];
        __builtin_prefetch(&script.next);
        __builtin_prefetch(script.stack() + usual_top);
        __builtin_prefetch(&world.pool.headings[slot].from);
        __builtin_prefetch(&world.pool.headings[slot].end);
    }
}

/// Reads a byte of each column. So many mere hints at once would be dropped.
template <class Columns>
void fetch(const Columns& columns) {
    const auto* bytes = reinterpret_cast<const volatile unsigned char*>(&columns);
#pragma GCC unroll 8
    for (std::size_t at = 0; at < sizeof columns; at += sizeof(Column<float>)) {
        [[maybe_unused]] const unsigned char unused = bytes[at];
    }
}

/// Memory is twice as quick when a stretch is read in order, and not as its bullets wake.
void fetch_stretch(const Pool& pool, std::size_t first_block) {
    const std::size_t end = std::min(first_block + stretch_blocks, pool.blocks());
    for (std::size_t block = first_block; block < end; ++block) {
        if (pool.steady[block] == Steady::no) fetch(pool.steering[block]);
        fetch(pool.motion[block]);
        fetch(pool.records[block].wake);
        fetch(pool.records[block].script);
    }
}

} // namespace

void run_due_bullets(World& world, Runner& runner, std::size_t first_block) {
    if (world.pool.slots > cached_slots) fetch_stretch(world.pool, first_block);
    Selection selection;
    const Due due{selection.data(), world.pool.kernels->select(world.pool, {Sieve::Kind::due},
                                                               first_block, selection.data())};
    const bool scattered = due.size() < selection.size() / 5;
    if (scattered && world.scripts.size() > cached_script_bytes) prefetch(world, due);
    wake_bullets(runner, due);
    runner.turns.start();
}

} // namespace tama::bullet_engine

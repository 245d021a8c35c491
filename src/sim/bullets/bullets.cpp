// The pool's life cycle, and the ways to fill it.
#include "sim/bullets/actors.hpp"
#include "sim/bullets/kernels.hpp"
#include "sim/bullets/program.hpp"

#include <cmath>

namespace tama {

using bullet_engine::EmitterState;
using bullet_engine::largest_coordinate;
using bullet_engine::World;

namespace {

constexpr std::size_t max_styles = 256;
constexpr Rect whole_plane = Rect{}.grown(largest_coordinate);

bool finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

void fire_volley(World& world, const Shot& shot, int count, double first_heading, double step) {
    using namespace bullet_engine;
    if (!finite(shot.at) || !std::isfinite(first_heading + step + shot.speed)) return;
    Pool& pool = world.pool;
    const std::size_t first_block = Slot{pool.slots}.block();
    const Vec2 at = whole_plane.nearest(shot.at);
    const auto shot_speed = static_cast<float>(bounded(shot.speed));
    const Marks marks{min(shot.style, world.last_style), false, 0};
    for (int index = 0; index < count && pool.living < world.limit; ++index) {
        pool.add(at, wrapped(first_heading + step * index), shot_speed, marks);
    }
    pool.kernels->steer(pool, first_block, pool.blocks());
}

/// The pattern's index in this world; nothing if it may not start.
std::optional<bullet_engine::PatternIndex> enlist(World& world, Pattern pattern) {
    auto& patterns = world.patterns;
    const auto known = std::find_if(patterns.begin(), patterns.end(),
                                    [&](const auto& each) { return each.handle == pattern; });
    const auto index = static_cast<bullet_engine::PatternIndex>(known - patterns.begin());
    if (known == patterns.end()) {
        if (index != patterns.size()) throw Error{"a pool runs at most 65535 different patterns"};
        patterns.push_back({pattern, pattern->program.get()});
    }
    if (!pattern || patterns[index].faulted) return std::nullopt;
    return index;
}

} // namespace

Bullets::Bullets() : Bullets(Options{}) {}

Bullets::Bullets(const Options& options) : world_(std::make_unique<World>()) {
    if (options.styles.size() > max_styles) throw Error{"a pool has at most 256 bullet styles"};
    std::vector styles(options.styles.begin(), options.styles.end());
    if (styles.empty()) styles.emplace_back();
    World& world = *world_;
    for (BulletStyle& style : styles) {
        style.name = {}; // only patterns need it, and its text is not ours to keep
        world.largest_hit_radius = max(world.largest_hit_radius, style.hit_radius);
    }
    world.last_style = static_cast<StyleIndex>(styles.size() - 1);
    world.styles = std::make_shared<const std::vector<BulletStyle>>(std::move(styles));

    const Rect bounds = options.bounds;
    const Vec2 corner = whole_plane.nearest(bounds.top_left());
    world.pool.bounds = {corner,
                         corner + Vec2{min(bounds.w, whole_plane.w), min(bounds.h, whole_plane.h)}};
    world.limit = static_cast<std::uint32_t>(clamp(options.limit, 0, max_bullets));

    if (options.reserve <= 0) return;
    constexpr std::size_t usual_emitters = 64;
    const auto wanted = static_cast<std::size_t>(min(options.reserve, max_bullets));
    // Holes and finished scripts take room until they are cleared away.
    const std::size_t room = wanted * 3 / 2;
    world.pool.reserve(room);
    world.scripts.reserve(room);
    world.orders.reserve(wanted);
    world.emitters.reserve(usual_emitters);
    world.strands.reserve(4 * usual_emitters);
    world.patterns.reserve(4 * usual_emitters);
}

Bullets::Bullets(const Bullets& other) : world_(nullptr) { *this = other; }
Bullets::Bullets(Bullets&& other) noexcept = default;
Bullets& Bullets::operator=(Bullets&& other) noexcept = default;
Bullets::~Bullets() = default;

Bullets& Bullets::operator=(const Bullets& other) {
    if (this == &other) return *this;
    rank = other.rank;
    target = other.target;
    fixed_rand = other.fixed_rand;
    if (!world_) world_ = std::make_unique<World>();
    *world_ = *other.world_;
    return *this;
}

void Bullets::update(Random& random) {
    if (!world_->coast() && !world_->resting()) world_->update({rank, target, fixed_rand, random});
}

std::int64_t Bullets::steps() const { return world_->steps; }

void Bullets::ring(const Shot& shot, int count) {
    fire_volley(*world_, shot, count, shot.heading, 360.0 / max(count, 1));
}

void Bullets::fan(const Shot& shot, int count, float spread) {
    const double width = count > 1 ? spread : 0;
    fire_volley(*world_, shot, count, shot.heading - width / 2, width / (max(count, 2) - 1));
}

Emitter Bullets::start(Pattern pattern, const Launch& launch) {
    World& world = *world_;
    const auto parameters =
        launch.parameters.first(min(launch.parameters.size(), bullet_engine::max_parameters));
    const auto index = enlist(world, pattern);
    const auto usable = [](double value) {
        return std::abs(value) <= bullet_engine::largest_value;
    };
    if (!index || !finite(launch.at) || !usable(launch.heading) ||
        !std::all_of(parameters.begin(), parameters.end(), usable))
        return {};
    EmitterState emitter{
        .id = ++world.last_emitter_id,
        .pattern = *index,
        .style = launch.style,
        .loops = launch.loop,
        .rest = max(launch.rest, 0),
        .first_heading = bullet_engine::wrapped(launch.heading),
        .parameter_count = parameters.size(),
        .strands = pattern->program->tops.size(),
        .anchor = whole_plane.nearest(launch.at).as<double>(),
    };
    std::copy(parameters.begin(), parameters.end(), emitter.parameters.begin());
    world.emitters.push_back(emitter);
    world.strands.resize(world.strands.size() + emitter.strands);
    world.begin(world.emitters.back());
    return {emitter.id};
}

void Bullets::move(Emitter emitter, Vec2 at) {
    EmitterState* state = world_->find(emitter);
    if (state && finite(at)) state->anchor = whole_plane.nearest(at).as<double>();
}

void Bullets::restart(Emitter emitter) {
    if (EmitterState* state = world_->find(emitter)) world_->begin(*state);
}

void Bullets::stop(Emitter emitter) {
    if (EmitterState* state = world_->find(emitter)) world_->end(*state);
}

void Bullets::stop_all() {
    for (EmitterState& emitter : world_->emitters) world_->end(emitter);
}

bool Bullets::running(Emitter emitter) const { return world_->find(emitter) != nullptr; }

std::optional<Vec2> Bullets::position(Emitter emitter) const {
    const EmitterState* state = world_->find(emitter);
    if (!state) return std::nullopt;
    return (state->anchor + state->offset).as<float>();
}

void Bullets::clear() {
    world_->probe_index.forget();
    World& world = *world_;
    world.pool.remove_all();
    world.pool.next_id = 0;
    world.scripts.clear();
    world.emitters.clear();
    world.strands.clear();
    world.patterns.resize(1);
    world.faults.clear();
    world.steps = 0;
}

int Bullets::size() const { return static_cast<int>(world_->pool.living); }

std::span<const std::string> Bullets::faults() const { return world_->faults; }

} // namespace tama

#include "sim/bullets/pool.hpp"

#include "sim/bullets/kernels.hpp"

namespace tama::bullet_engine {
namespace {

std::size_t blocks_for(std::size_t bullets) { return (bullets + block_size - 1) / block_size; }

/// A column at a time, as GCC would clear more with an instruction that is slow to start.
template <class Block>
void clear(Block& block) {
    constexpr std::size_t column_bytes = sizeof(Column<float>);
#pragma GCC unroll 8
    for (std::size_t at = 0; at < sizeof(Block); at += column_bytes)
        std::memset(reinterpret_cast<std::byte*>(&block) + at, 0, column_bytes);
}

template <class Block>
void squeeze_blocks(Buffer<Block>& blocks, const Pool& pool) {
    constexpr std::size_t columns = sizeof(Block) / sizeof(Column<std::uint32_t>);
    static_assert(columns <= max_squeezed_columns);
    if (blocks.empty()) return;
    pool.kernels->squeeze(reinterpret_cast<std::uint32_t*>(blocks.data()), columns,
                          pool.motion.data(), blocks.size());
}

} // namespace

void Pool::add_block() {
    clear(*motion.extend(1));
    motion[blocks() - 1].x.fill(vacant);
    clear(*steering.extend(1));
    clear(*records.extend(1));
    *steady.extend(1) = Steady::no;
    if (!drift.empty()) clear(*drift.extend(1));
}

void Pool::add_drift() { std::fill_n(drift.extend(blocks()), blocks(), DriftBlock{}); }

void Pool::compact() {
    std::size_t kept = 0;
    for (Slot slot; slot.index < headings.size(); ++slot.index) {
        headings[kept] = headings[slot.index];
        kept += alive(slot);
    }
    headings.shrink(kept);
    squeeze_blocks(steering, *this);
    squeeze_blocks(drift, *this);
    squeeze_blocks(records, *this);
    squeeze_blocks(motion, *this); // last, as it says which slots are holes
    keep(living);
    if (const std::size_t used = slots % block_size; used != 0) {
        Column<float>& x = motion[blocks() - 1].x;
        std::fill(x.begin() + used, x.end(), vacant);
    }
    std::fill_n(steady.data(), blocks(), Steady::no);
}

void Pool::keep(std::uint32_t count) {
    slots = moved = living = count;
    coasting = false;
    const std::size_t kept = blocks_for(count);
    motion.shrink(kept);
    steering.shrink(kept);
    drift.shrink(kept);
    records.shrink(kept);
    steady.shrink(kept);
    headings.shrink(count);
}

void Pool::reserve(std::size_t bullets) {
    const std::size_t wanted = blocks_for(bullets);
    motion.reserve(wanted);
    steering.reserve(wanted);
    drift.reserve(wanted);
    records.reserve(wanted);
    steady.reserve(wanted);
    headings.reserve(bullets);
}

} // namespace tama::bullet_engine

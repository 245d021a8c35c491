#include "shell/screens/field_rows.hpp"

#include "sim/state_difference.hpp"

#include <tama/run.hpp>

#include <algorithm>

namespace tama {
namespace {

std::uint64_t extended_id(std::uint64_t id, std::uint64_t step) {
    id = (id ^ step) * 0x9e3779b97f4a7c15 + 1;
    return id ^ id >> 32;
}

} // namespace

void FieldRows::show(const Run& run) {
    spare_.record(run);
    if (run.ticks() == tick_ && spare_ == now_) return;
    mark_changes(tick_ < 0 ? spare_ : now_, spare_, changed_);
    std::swap(now_, spare_);
    tick_ = run.ticks();
    list_rows();
}

void FieldRows::toggle(std::size_t row) {
    if (!rows_[row].folds) return;
    if (std::erase(unfolded_, rows_[row].id) == 0) unfolded_.push_back(rows_[row].id);
    list_rows();
}

Text FieldRows::label(const Row& row) const {
    if (row.stretch > 0) return Text{'[', row.place, "..", row.place + row.stretch - 1, ']'};
    return row.in_list ? Text{'[', row.place, ']'} : Text{now_.name(row.field)};
}

void FieldRows::list_rows() {
    rows_.clear();
    list_members({.depth = -1}, RecordedState::root + 1, 0, now_[RecordedState::root].size, false);
}

void FieldRows::list_members(const Row& parent, RecordedState::Index first,
                             std::uint32_t first_place, std::uint32_t count, bool in_list) {
    constexpr std::uint32_t most_rows = 100;
    std::uint32_t each = 1;
    while (count > std::uint64_t{each} * most_rows) each *= most_rows;

    RecordedState::Index next = first;
    for (std::uint32_t done = 0; done < count; done += each) {
        const RecordedState::Field& field = now_[next];
        Row row{.id = extended_id(parent.id, each),
                .field = next,
                .depth = parent.depth + 1,
                .place = first_place + done,
                .stretch = each > 1 ? std::min(each, count - done) : 0,
                .in_list = in_list,
                .folds = each > 1 || (field.is_group() && field.size > 0)};
        if (in_list || each > 1) {
            row.id = extended_id(row.id, row.place);
        } else {
            // Two of one name, as two scenes may be, are told apart by their order.
            for (const char letter : now_.name(next))
                row.id = extended_id(row.id, static_cast<unsigned char>(letter));
            for (auto other = first; other < next; other = now_[other].end)
                if (now_.name(other) == now_.name(next)) row.id = extended_id(row.id, 0);
        }
        for (std::uint32_t left = std::max(row.stretch, 1U); left > 0; --left) {
            row.changed = row.changed || changed_[next];
            next = now_[next].end;
        }
        row.unfolded = row.folds && std::ranges::count(unfolded_, row.id) > 0;
        rows_.push_back(row);
        if (!row.unfolded) continue;
        row.stretch > 0 ? list_members(row, row.field, row.place, row.stretch, in_list)
                        : list_members(row, row.field + 1, 0, field.size,
                                       field.kind == RecordedState::Kind::list);
    }
}

} // namespace tama

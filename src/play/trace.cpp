#include "play/trace.h"

namespace tickscope {
namespace {

std::vector<Cell> row_of(const Simulation& simulation, const Actor& subject, std::span<const std::string_view> slots) {
    std::vector<Cell> row = subject.cells(simulation);
    if (slots.empty()) return row;
    const std::vector<ActorPart> parts = subject.parts(simulation);
    for (const std::string_view slot : slots) {
        const ActorPart& part = *std::ranges::find(parts, slot, &ActorPart::place);
        row.emplace_back(SlotCell{part.id, part.picture.frame});
    }
    return row;
}

}  // namespace

std::string cell_text(const Cell& cell) {
    if (const auto* flag = std::get_if<bool>(&cell)) return *flag ? "true" : "false";
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) return text_of("{}", *whole);
    if (const auto* real = std::get_if<double>(&cell)) return value_text(*real);
    if (const auto* slot = std::get_if<SlotCell>(&cell))
        return slot->type.empty() ? "" : text_of("{}:{}", slot->type, slot->shape);
    const auto* text = std::get_if<std::string_view>(&cell);
    return text ? std::string(*text) : "";
}

Trace trace(const Simulation& simulation, Tick frames) {
    Trace result;
    for (const TraceColumn& column : simulation.kind().columns()) result.columns.push_back({column});
    const std::vector<std::string_view> slots =
        simulation.kind().traced_slots(simulation.mod(), simulation.subject().index);
    for (const std::string_view slot : slots) result.columns.push_back({{slot}});
    for (Trace::Column& column : result.columns) column.cells.reserve(static_cast<std::size_t>(frames) + 1);

    World world = simulation.start();
    for (Tick frame = 0; frame <= frames; ++frame) {
        if (frame > 0) simulation.step(world);
        if (world.halt) {
            result.fault = {frame, *world.halt};
            break;
        }
        std::vector<Cell> row =
            world.subject ? row_of(simulation, *world.subject.get(), slots) : std::vector<Cell>(result.columns.size());
        for (std::size_t i = 0; i < row.size(); ++i) result.columns[i].cells.push_back(row[i]);
    }
    return result;
}

std::vector<ActorPart> held_parts(const Simulation& simulation, const World& world) {
    std::vector<ActorPart> parts = world.subject ? world.subject->parts(simulation) : std::vector<ActorPart>{};
    for (const Offspring& each : world.offspring) {
        ActorPart& part = parts.emplace_back(each.actor->own_parts(simulation).front());
        part.place = "offspring";
        part.id = simulation.mod().registry[each.actor->type()].id;
        part.serial = each.serial;
    }
    return parts;
}

std::vector<ActorPart> all_parts(const Simulation& simulation, const World& world) {
    std::vector<ActorPart> parts = held_parts(simulation, world);
    if (world.subject) parts.insert_range(parts.begin(), world.subject->own_parts(simulation));
    return parts;
}

}  // namespace tickscope

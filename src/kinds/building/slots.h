// The 13 slots of a structure: how one is filled and emptied, and the switch between healthy and damaged forms that
// covers them all (docs/engine/structures.md, section 8). attachments.h says when.
#pragma once

#include "kinds/anim/anim.h"
#include "kinds/building/building_type.h"

namespace tickscope {

struct SlotState {
    std::optional<Anim> anim;
    std::int64_t arrival = 0;        // Counts up with each animation made, so the oldest has the lowest.
    std::optional<int> upgrade;      // The BuildingType whose Image ID has become the slot's healthy name.
    std::optional<Tick> changed_in;  // The game frame that explains what it is doing.

    bool operator==(const SlotState&) const = default;
};

// What the slots need to know about their structure at one moment.
struct Host {
    const Calc& calc;
    const Turn& turn;
    const BuildingType& type;
    bool damaged;
    bool launching;
};

class Slots {
public:
    explicit Slots(Random random) : random_(random) {}

    const SlotState& operator[](Slot slot) const { return slots_[static_cast<int>(slot)]; }
    // Null for an empty slot.
    Anim* anim_in(Slot slot) { return state(slot).anim ? &*state(slot).anim : nullptr; }
    // Of the running animations that came after `arrival`, the oldest.
    std::optional<Slot> next_after(std::int64_t arrival) const;

    // For the steps that say what became of the slot.
    Calc note(const Host& host, Slot slot);

    OrHalt<void> fill(const Host& host, Slot slot, bool damaged, std::string_view why, int start_delay = 0);
    // With an animation that none of the slot's keys names.
    OrHalt<void> fill_with(const Host& host, Slot slot, const Link& anim, const Setting<Link>& named_by,
                           std::string_view why);
    void empty(const Host& host, Slot slot, std::string_view why);
    OrHalt<void> switch_form(const Host& host, bool damaged, std::string_view why,
                             std::optional<Slot> except = std::nullopt);
    void name_after_upgrade(Slot slot, int upgrade) { state(slot).upgrade = upgrade; }

    bool operator==(const Slots&) const = default;

private:
    SlotState& state(Slot slot) { return slots_[static_cast<int>(slot)]; }
    bool has_name(const Host& host, Slot slot, bool damaged) const;
    OrHalt<void> start_form(const Host& host, Slot slot, bool damaged, std::string_view why, int start_delay);
    OrHalt<void> start(const Host& host, Slot slot, const Link& link, const Setting<Link>& named_by,
                       std::string_view why, int start_delay);

    std::array<SlotState, slot_count> slots_;
    std::int64_t arrivals_ = 0;
    bool damaged_form_ = false;
    Random random_;
};

}  // namespace tickscope

// The 13 slots of animations attached to a structure (docs/engine/structures.md, section 8).
#pragma once

#include "kinds/anim/anim.h"
#include "kinds/building/building_script.h"

namespace tickscope {

struct SlotState {
    std::optional<Anim> anim;
    std::optional<int> upgrade;      // The BuildingType installed in an upgrade slot.
    bool waits_for_power = false;    // A light that went out.
    std::optional<Tick> changed_in;  // The game frame that explains what it is doing.

    bool operator==(const SlotState&) const = default;
};

// What the slots need to know about their structure in one game frame.
struct Host {
    const Calc& calc;
    const Turn& turn;
    const BuildingType& type;
    bool damaged;
};

class Attachments {
public:
    explicit Attachments(Random random = Random()) : random_(random) {}

    const SlotState& operator[](Slot slot) const { return slots_[static_cast<int>(slot)]; }
    Power power() const { return power_; }
    bool repairing() const { return repairing_; }
    bool charging() const { return charge_.has_value(); }
    int stored() const { return stored_; }
    int facing() const { return facing_; }

    OrHalt<void> open_for_business(const Host& host, std::string_view why);
    OrHalt<void> health_changed(const Host& host, bool was_damaged, bool repaired);
    // In attachment_events.cpp. The events that concern attachments alone.
    OrHalt<void> apply(const Host& host, const Event& event, bool at_full_health);
    void remove_all(const Host& host);
    OrHalt<void> step(const Host& host);

    bool operator==(const Attachments&) const = default;

private:
    SlotState& state(Slot slot) { return slots_[static_cast<int>(slot)]; }
    Calc note(const Host& host, Slot slot);
    Link anim_for(const Host& host, Slot slot, bool damaged) const;
    OrHalt<void> start(const Host& host, Slot slot, bool damaged, std::string_view why, int start_delay = 0);
    OrHalt<void> fill(const Host& host, Slot slot, bool damaged, std::string_view why, int start_delay = 0);
    OrHalt<void> fill_active_slots(const Host& host, std::string_view why);
    OrHalt<void> switch_form(const Host& host, bool damaged, std::string_view why);
    void empty(const Host& host, Slot slot, std::string_view why);
    void lack_form(const Host& host, Slot slot, bool damaged);
    OrHalt<void> follow_power(const Host& host, Slot slot);
    OrHalt<void> step_slot(const Host& host, Slot slot);
    OrHalt<void> show_silo_level(const Host& host);
    void pose_turret(const Host& host);

    OrHalt<void> set_power(const Host& host, Power power);
    OrHalt<void> do_business(const Host& host, const Event& event, bool at_full_health);
    OrHalt<void> set_repairing(const Host& host, bool repairing);
    OrHalt<void> start_charging(const Host& host);
    OrHalt<void> install_upgrade(const Host& host, std::string_view id, bool at_full_health);

    std::array<SlotState, slot_count> slots_;
    bool damaged_form_ = false;  // One switch covers the whole structure.
    bool open_ = false;
    bool repairing_ = false;
    Power power_ = Power::Full;
    int stored_ = 0;
    int silo_level_ = 0;
    int facing_ = 0;
    std::optional<Stepper> charge_;
    Random random_;
};

// Whether low power reaches this structure's attachments at all.
bool minds_low_power(const BuildingType& type);

}  // namespace tickscope

// When a structure fills and empties its slots (docs/engine/structures.md, section 8).
// Its house has no other structures, so only this one's doings bring a power pass.
#pragma once

#include "kinds/building/building_script.h"
#include "kinds/building/slots.h"

namespace tickscope {

class Attachments {
public:
    explicit Attachments(Random random = Random()) : slots_(random) {}

    const SlotState& operator[](Slot slot) const { return slots_[slot]; }
    // As the last power event left it.
    Power power() const { return switched_on_ ? supply_ : Power::Off; }
    bool repairing() const { return repairing_; }
    bool charging() const { return charge_.has_value(); }
    bool charged() const { return charge_ && charge_->is_full; }
    int stored() const { return stored_; }
    int facing() const { return facing_; }
    bool has_upgrades() const { return !levels_.empty(); }
    bool shows_special_animation() const;

    OrHalt<void> open_for_business(const Host& host, std::string_view why);
    OrHalt<void> take_hit(const Host& host);
    OrHalt<void> take_repair_step(const Host& host);
    OrHalt<void> start_launch(const Host& host);
    void remove_all(const Host& host);

    // The parts of a game frame, in its order.
    OrHalt<void> show_silo_level(const Host& host);
    void pose_turret(const Host& host);
    OrHalt<void> notice_hit_points(const Host& host, int hit_points);
    // Whether the turret has just become charged.
    OrHalt<bool> run_charge(const Host& host);
    OrHalt<void> step_animations(const Host& host);
    OrHalt<void> work_out_balance(const Host& host);

    // In attachment_events.cpp. The events that concern attachments alone.
    OrHalt<void> apply(const Host& host, const Event& event);

    // In attachment_turret.cpp.
    void turn_to_start_facing(const Host& host);

    // In attachment_upgrades.cpp. The first gives the type, unless it is refused.
    std::optional<int> accept_upgrade(const Host& host, std::string_view id) const;
    OrHalt<void> install_upgrade(const Host& host, int upgrade, bool was_healed);
    OrHalt<void> sell_upgrade(const Host& host);

    bool operator==(const Attachments&) const = default;

private:
    struct Charge {
        Stepper counter;
        bool is_full = false;

        bool operator==(const Charge&) const = default;
    };

    OrHalt<void> refill_active_slots(const Host& host, std::string_view why, std::optional<Slot> except = std::nullopt);
    OrHalt<void> follow_on_from(const Host& host, Slot ended);

    // In attachment_events.cpp.
    OrHalt<void> produce(const Host& host, Slot slot);
    OrHalt<void> set_repairing(const Host& host, bool repairing);

    // In attachment_power.cpp.
    OrHalt<void> set_power(const Host& host, Power power);
    OrHalt<void> switch_off(const Host& host);
    OrHalt<void> report_power_change(const Host& host);
    OrHalt<void> power_pass(const Host& host);
    void set_frozen(const Host& host, bool frozen, std::string_view why);

    // In attachment_turret.cpp.
    bool has_turret(const Host& host) const;
    void set_facing(const Host& host, int facing);
    std::string_view why_not_charge() const;
    OrHalt<void> begin_charge(const Host& host);
    OrHalt<void> end_charge(const Host& host, std::string_view why);

    // In attachment_upgrades.cpp.
    OrHalt<void> show_newest_level(const Host& host);

    Slots slots_;
    bool repairing_ = false;
    int stored_ = 0;
    int silo_level_ = 0;

    bool switched_on_ = true;
    Power supply_ = Power::Full;   // What the house will find when it next works out its balance.
    Power balance_ = Power::Full;  // What it last found.
    bool balance_is_due_ = false;
    std::optional<int> noticed_hit_points_;

    int facing_ = 0;
    bool has_new_target_ = false;
    std::optional<Charge> charge_;

    // For each upgrade level, the BuildingType recorded there. One that adds several is recorded only at the highest.
    std::vector<std::optional<int>> levels_;
};

// Whether low power reaches this structure's attachments at all.
bool minds_low_power(const BuildingType& type);

}  // namespace tickscope

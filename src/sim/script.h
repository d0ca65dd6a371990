// What happens to the subject: the part of a scenario that a simulation needs besides the mod. The fields and events
// here belong to every kind, and a kind adds its own. All are defined in docs/scenarios.md and docs/engine/.
#pragma once

#include "base/format.h"
#include "sim/script_field.h"
#include "timing/frame_rate.h"

namespace tickscope {

// An empty pin takes its default without a seed, and is random with one.
using Setup = FieldValues;

// The centre of cell 64,64.
inline constexpr Coord default_origin{16512, 16512, 0};
inline constexpr int first_object_id = 1000000;

inline constexpr DefaultedField origin_field{OpenField<Coord>("origin"), default_origin};
inline constexpr DefaultedField detail_field{OpenField<int>("detail", 0, 2), 2};
inline constexpr DefaultedField clock_field{OpenField<int>("clock"), 0};
inline constexpr DefaultedField created_late_field{OpenField<bool>("created_late"), false};
inline constexpr auto object_id_field =
    OpenField<int>("object_id").given_as([](int id) { return text_of("object id {}", id); });
// Whether trailers and other offspring run, rather than being counted.
inline constexpr OpenField<bool> offspring_field{"offspring"};

inline constexpr std::array<const ScriptField*, 6> common_setup_fields{
    &origin_field, &detail_field, &clock_field, &created_late_field, &object_id_field, &offspring_field};

// An offset from the origin, for the kinds that list it. The stage shows it.
inline constexpr DefaultedField target_field{OpenField<Coord>("target"), Coord{1280, 0, 0}};

// What an event does.
struct Action {
    std::string_view name;  // Public: the `do` of an event.
    std::initializer_list<const ScriptField*> fields;
};

using Actions = std::vector<const Action*>;

inline constexpr OpenField<int> speed_field{"speed"};
inline constexpr Action speed_action{"speed", {&speed_field}};

struct Event {
    Event(Tick when, const Action& what) : frame(when), action(&what) {}
    // With a value for the action's first field.
    template <class T>
    Event(Tick when, const Action& what, T value) : Event(when, what) {
        fields.set_value(**what.fields.begin(), static_cast<StoredAs<T>>(std::move(value)));
    }

    Tick frame;  // It is applied just before this game frame.
    const Action* action;
    FieldValues fields;

    bool is(const Action& what) const { return action == &what; }

    bool operator==(const Event&) const = default;
};

// "speed 1", "health 40", "sell".
std::string event_label(const Event& event);

struct Script {
    GameSpeed speed = default_speed;
    std::optional<std::uint64_t> seed;
    Setup setup;
    std::vector<Event> events;

    bool operator==(const Script&) const = default;
};

}  // namespace tickscope

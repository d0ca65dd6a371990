// What a kind of type supplies. Each folder of kinds/ derives one class from Kind, or from PlayedKind, and the rest of
// the program asks that class instead of testing for the kind. Whatever is pure here, the compiler asks a new kind for.
#pragma once

#include "model/keys/key_index.h"
#include "model/shape_files.h"
#include "model/stand_in_counts.h"
#include "model/type_reader.h"
#include "scene/sprite_art.h"
#include "sim/motion.h"

namespace tickscope {

class Controls;         // sim/controls.h
class FrameRoleFinder;  // sim/frame_roles.h
class Playback;         // sim/playback.h
class Worksheet;        // explain/worksheet.h
struct KindRules;       // lint/rule.h

struct KindFacts {
    TypeKind id;
    std::string_view heading;  // In the list of types. Empty for a kind that cannot be selected.
    // Where a snippet's keys fit two kinds equally, the lower wins. With 0 it is never guessed from its keys.
    int guess_order = 0;
    // Its key table opens with this many timing keys, which are shown even where they are not written.
    std::size_t timing_keys = 4;

    bool has_damaged_art = false;
    bool stays_for_ever = false;               // Its timeline is then recorded a stretch at a time.
    std::span<const std::string_view> states;  // What a lesson shows it moving between.
    std::string_view stage_caption;            // What the stage should always say about its picture.
    // For a kind that is selected and not played: what the stage says instead.
    std::string_view unplayed_title, unplayed_reason;
};

struct TraceColumn {
    std::string_view name;                    // Public: as in the conformance vectors.
    std::span<const std::string_view> words;  // All that it can hold, if they are few.
};

// The distances at which a weapon fires a type (docs/engine/particle-systems.md, section 5).
struct WeaponRange {
    TypeId weapon;
    TypeId starts;  // The type that the weapon names.
    Leptons nearest = 0, farthest = 0;
    Origin range;  // The weapon's key.
};

// A type that appears with another. Empty for a key that names none.
struct Companion {
    Companion(TypeId known) : type(known) {}
    Companion(const Setting<Link>* link) {
        if ((*link)->index) type = TypeId{link->key->format.names, *(*link)->index};
    }

    std::optional<TypeId> type;
};

// What a user should know about a type, beside its calculations.
struct TypeNote {
    Diagnostic diagnostic;
    const Key* key = nullptr;
};

// `index` is that of one of the kind's own types in the mod.
class Kind {
public:
    Kind(KindFacts about, KeyIndex key_index) : facts(about), keys(std::move(key_index)) {}
    virtual ~Kind() = default;

    const KindFacts facts;
    const KeyIndex keys;

    bool can_be_selected() const { return !facts.heading.empty(); }
    virtual bool is_played() const { return false; }
    // Whether it has an art section of its own, rather than a key or two from its Image's.
    bool has_art_section() const { return keys.any_in(Home::Art); }

    // Loading. Each of these is done for every kind before the next begins.
    virtual void read_types(TypeReader& reader) const = 0;
    // Tells the types of earlier kinds what this kind's types do with them.
    virtual void link_types(Mod& /*mod*/) const {}
    virtual void find_files(Mod& /*mod*/, const ShapeFinder& /*finder*/) const {}
    virtual void count_stand_ins(Mod& /*mod*/, StandInCounts& /*counts*/) const {}

    // What a type is made of.
    // Every key that it reads, with its value and origin.
    virtual std::vector<Citation> values(const Mod& mod, int index) const = 0;
    virtual std::vector<Citation> globals_read(const Mod& /*mod*/, int /*index*/) const { return {}; }
    // The files that it draws itself. One that it does not ask for has no name.
    virtual std::vector<const ShapeFile*> files(const Mod& /*mod*/, int /*index*/) const { return {}; }
    // A file that it takes a length from, and need not draw.
    virtual const ShapeFile* measured_file(const Mod& /*mod*/, int /*index*/) const { return nullptr; }
    // The name that its main file goes by.
    virtual std::string_view picture_name(const Mod& mod, int index) const {
        return mod.object({facts.id, index}).image_id();
    }
    // The types that appear with it, when `subject` is played.
    virtual std::vector<Companion> companions(const Mod& /*mod*/, int /*index*/, TypeId /*subject*/) const {
        return {};
    }
    virtual std::span<const WeaponRange> weapon_ranges(const Mod& /*mod*/, int /*index*/) const { return {}; }

    // The key that names the section of its Home::Actions keys, if it has any.
    virtual const Setting<std::string>* actions_key(const Mod& /*mod*/, int /*index*/) const { return nullptr; }

    // Editing and sharing.
    // Types whose own lines bear on it, though nothing of theirs is played with it: the units that carry a weapon.
    virtual std::vector<TypeId> rests_on(const Mod& /*mod*/, int /*index*/) const { return {}; }
    // Beyond companions and weapon ranges: the types whose lines a link must carry.
    virtual std::vector<TypeId> also_needs(const Mod& /*mod*/, int /*index*/, const Script& /*script*/) const {
        return {};
    }
    // A link turns files into frame counts. These are the next keys to write out, if `copy` now plays otherwise.
    virtual KeyChanges keys_to_pin(const Mod& /*mod*/, int /*index*/, const Mod& /*linked*/, int /*copy*/) const {
        return {};
    }
    // If only a rules layer with the type's section passes `global` on to it: a line that changes nothing, with which
    // to give it such a section.
    virtual std::optional<std::string> line_to_reach(const Mod& /*mod*/, int /*index*/, const Key& /*global*/) const {
        return std::nullopt;
    }

    // Explaining and checking.
    virtual void explain(Worksheet& sheet, int index) const = 0;
    virtual std::vector<TypeNote> notes(const Mod& /*mod*/, int /*index*/) const { return {}; }
    // For a kind that cannot be selected: "its particle system, FireStreamSys".
    virtual std::string what_to_select_instead(const Mod& /*mod*/, int /*index*/) const { return {}; }
    virtual const KindRules& rules() const = 0;

    // Playing. A PlayedKind must supply the first six.
    virtual ScriptFields setup_fields() const { return {}; }
    virtual Actions actions() const { return {}; }
    virtual std::vector<TraceColumn> columns() const { return {}; }
    virtual OrHalt<AnyActor> create(const Calc& /*calc*/, const Turn& /*turn*/, const Birth& /*birth*/,
                                    Random /*random*/) const {
        return {};
    }
    virtual void add_controls(Controls& /*controls*/, const Playback& /*playback*/) const {}
    // What can be timed in it, the obvious thing first.
    virtual std::vector<Motion> motions(const Mod& /*mod*/, int /*index*/) const { return {}; }
    // The places among Actor::parts that a trace of this type has a column for, after the kind's own.
    virtual std::vector<std::string_view> traced_slots(const Mod& /*mod*/, int /*index*/) const { return {}; }
    // The game-wide counter in a game frame.
    virtual Tick clock_at(const Setup& setup, Tick frame) const {
        return setup[clock_field] + (frame == 0 || setup[created_late_field] ? frame : frame - 1);
    }
    // Fills in what the conformance vectors assume, and so `trace` does.
    virtual void set_up_as_in_vectors(Setup& /*setup*/) const {}
    // Whether the target makes any difference to it.
    virtual bool aims_at_target(const Mod& /*mod*/, int /*index*/) const { return false; }

    // Where that target is from the origin, and how a setup puts it elsewhere.
    virtual Coord target_in(const Mod& /*mod*/, int /*index*/, const Setup& setup) const { return setup[target_field]; }
    virtual void aim(Setup& setup, Coord target) const { setup.set(target_field, target); }

    // Drawing.
    // What the stage should say about this type's picture.
    virtual std::string stage_caption(const Mod& /*mod*/, int /*index*/) const {
        return std::string(facts.stage_caption);
    }
    // Whether it flies or drifts, on a path that some engines work out otherwise (timing/approximate_paths.h).
    virtual bool has_path(const Mod& /*mod*/, int /*index*/) const { return false; }
    // What it stands on, with the origin at a cell's top corner. Anything without one starts in a cell's centre.
    virtual const Picture* footprint(const Mod& /*mod*/, int /*index*/, SpriteArt& /*art*/) const { return nullptr; }
    // One frame of one of its files, alone.
    virtual std::optional<Sprite> thumbnail(const Mod& /*mod*/, int /*index*/, const ShapeFile& file, ArtFrame frame,
                                            SpriteArt& art) const {
        return art.sprite(file, frame, {}, PaletteId::Anim);
    }
    virtual void add_frame_roles(FrameRoleFinder& /*finder*/, int /*index*/) const {}
};

class PlayedKind : public Kind {
public:
    using Kind::Kind;

    bool is_played() const final { return true; }

    ScriptFields setup_fields() const override = 0;
    Actions actions() const override = 0;
    std::vector<TraceColumn> columns() const override = 0;
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override = 0;
    void add_controls(Controls& controls, const Playback& playback) const override = 0;
    std::vector<Motion> motions(const Mod& mod, int index) const override = 0;
};

// Only the keys that the mod's engine reads.
inline std::vector<Citation> values_of(const Mod& mod, TypeId type) {
    std::vector<Citation> values = mod.kind_of(type).values(mod, type.index);
    std::erase_if(values, [&](const Citation& value) { return !value.key->is_read_by(mod.engine); });
    return values;
}

// The section in which the type's keys of that home stand. Empty for the actions of a type that names none.
inline std::string_view section_name(const Mod& mod, TypeId type, Home home) {
    if (!global_section(home).empty()) return global_section(home);
    if (home == Home::Actions) {
        const Setting<std::string>* key = mod.kind_of(type).actions_key(mod, type.index);
        return key ? std::string_view(key->value) : std::string_view();
    }
    return home == Home::ImageArt ? mod.object(type).image_id() : mod.object(type).id;
}

inline std::span<const WeaponRange> weapon_ranges(const Mod& mod, TypeId type) {
    return mod.kind_of(type).weapon_ranges(mod, type.index);
}

inline bool aims_at_target(const Mod& mod, TypeId type) { return mod.kind_of(type).aims_at_target(mod, type.index); }

}  // namespace tickscope

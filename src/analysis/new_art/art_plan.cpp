#include "analysis/new_art/art_plan.h"

#include "analysis/new_art/changed_lines.h"
#include "analysis/solve.h"
#include "formats/ini_values.h"
#include "kinds/building/building_script.h"
#include "kinds/building/building_type.h"
#include "lint/picture_contents.h"
#include "play/load_mod.h"
#include "play/subjects.h"
#include "project/key_edits.h"
#include "sim/companions.h"
#include "timing/frame_rate.h"

namespace tickscope {
namespace {

// The game keeps this much of an ID or an Image, and this much of a name in a structure's art.
constexpr std::size_t longest_new_id = 24;
constexpr std::size_t longest_name_in_structure = 15;
constexpr int most_particle_states = 127;
constexpr int flame_banks = 4;
// Outlasts 127 states at the longest interval.
constexpr int ample_particle_life = 16384;

bool fits_in_ini(std::string_view name, std::size_t most) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && !std::string_view(";[]=,").contains(c); };
    return !name.empty() && name.size() <= most && trimmed(name) == name && !means_no_type(name) &&
           std::ranges::all_of(name, is_plain);
}

// A loose file, opened.
struct NewShape {
    std::string name, stem;  // In upper case.
    ShpPointer shp;
    bool has_shadows = false;

    int pictures() const { return shp->frames() / (has_shadows ? 2 : 1); }
    bool is_for_one_theater() const { return extension_of(name) != "SHP"; }
};

Result<NewShape> open_new_shape(const Workspace& workspace, const std::string& path) {
    const std::string name = upper(file_name_of(path));
    const auto shp = workspace.art.shape(name, Fetch::AsFile);
    if (!shp) return std::unexpected(shp.error());
    if (!*shp) return refuse(path, "it is not among the open files");
    return NewShape{name, std::string(stem_of(name)), *shp, has_shadow_half(**shp)};
}

Diagnostic shadow_half_note(const NewShape& shape) {
    return {Severity::Note,
            {},
            text_of("The second half of the file holds only shadows or blanks, so {} of its {} are played.",
                    shape.pictures(), count_of(shape.shp->frames(), "picture"))};
}

// Each round of edits is loaded before the next is worked out, so that every line goes where the game reads it.
class ArtPlanner {
public:
    ArtPlanner(Workspace& workspace, const ArtWish& wish, NewShape shape)
        : workspace_(workspace), scenario_(workspace.scenario), wish_(wish), shape_(std::move(shape)) {}

    Result<ArtPlan> plan() {
        const std::size_t most = wish_.use == ArtUse::Buildup ? longest_name_in_structure : longest_new_id;
        if (!fits_in_ini(shape_.stem, most)) {
            return refuse(wish_.path, text_of("no INI line can name this file. Rename it with at most {} plain "
                                              "letters and digits, and drop it again.",
                                              most));
        }
        if (scenario_.shapes) (*scenario_.shapes)[shape_.stem] = shape_.shp->frames();
        TICKSCOPE_TRY(reload());
        const std::vector<IniLayer> before = scenario_.files;
        if (needs_structure(wish_.use)) TICKSCOPE_TRY(find_structure());
        TICKSCOPE_TRY(wish_.use == ArtUse::Buildup    ? write_buildup()
                      : wish_.use == ArtUse::Particle ? write_particle()
                                                      : write_animation());
        if (wish_.use == ArtUse::Attachment) TICKSCOPE_TRY(attach());
        TICKSCOPE_TRY(find_theater());
        TICKSCOPE_TRY(check_file());
        TICKSCOPE_TRY(set_length());
        plan_.subject = find(needs_structure(wish_.use) ? host_ : made_);
        scenario_.subject = needs_structure(wish_.use) ? host_ : made_;
        scenario_.script = {scenario_.script.speed, scenario_.script.seed};
        if (wish_.use == ArtUse::Buildup) scenario_.script.setup.set(start_field, Start::Built);
        scenario_.frames.reset();
        note_changed_lines(plan_, before, scenario_.files);
        return std::move(plan_);
    }

private:
    const Mod& mod() const { return *plan_.mod; }
    TypeId find(const Subject& type) const { return {type.kind, *mod().registry.find(type.kind, type.id)}; }
    const BuildingType& host() const { return mod().type<BuildingType>(find(host_).index); }
    void say(Severity severity, std::string words) { plan_.notes.push_back({severity, {}, std::move(words)}); }

    Result<void> reload() {
        plan_.mod = workspace_.load(MissingArt::IsAssumed);
        if (workspace_.art.waiting()) return pending();
        for (const Subject* type : {&made_, &host_}) {
            if (!type->id.empty() && !mod().registry.find(type->kind, type->id))
                return refuse("", text_of("with these lines the game would not know {}", excerpt(type->id)));
        }
        return {};
    }

    Result<void> apply(const Result<Edits>& edits) {
        if (!edits) return std::unexpected(edits.error());
        TICKSCOPE_TRY(apply_edits(scenario_, *edits));
        return reload();
    }

    // A key that the engine does not read is left out.
    void set(const Subject& type, std::string_view key, std::string value) {
        const Key* known = mod().kind_of(find(type)).keys.called(key).front();
        if (known->is_read_by(mod().engine)) changes_.push_back({known, std::move(value)});
    }
    Result<void> write(const Subject& type) { return apply(set_keys(mod(), find(type), std::exchange(changes_, {}))); }

    Result<void> find_structure() {
        if (wish_.structure.empty()) return refuse("", "type the ID of a structure, or drop in a mod that has one");
        const auto found = find_subject(mod(), TypeKind::Building, wish_.structure);
        if (!found) return std::unexpected(found.error());
        host_ = {TypeKind::Building, mod().registry[*found].id};
        std::vector<std::string> sharers;
        for (const BuildingType& other : mod().types<BuildingType>()) {
            if (other.id != host_.id && other.image_id() == host().image_id()) sharers.push_back(other.id);
        }
        if (!sharers.empty()) {
            say(Severity::Warning, text_of("This also changes {}: the art section [{}] is shared.",
                                           excerpt(joined(sharers, ", "), 100), host().image_id()));
        }
        return {};
    }

    bool is_taken(std::string_view id) const {
        const auto has_it = [&](TypeKind kind) { return mod().registry.find(kind, id).has_value(); };
        return std::ranges::any_of(type_kind_names.values(), has_it) || SectionView(mod().layers.art, id).exists() ||
               SectionView(mod().layers.rules, id).exists() || std::ranges::contains(type_list_names.words, id);
    }

    Result<void> add_type(TypeKind kind) {
        const std::size_t most = wish_.use == ArtUse::Attachment ? longest_name_in_structure : longest_new_id;
        std::string id = wish_.id;
        if (id.empty()) {
            std::string plain = shape_.stem.substr(0, most);
            std::ranges::replace(plain, ' ', '_');
            id = plain;
            for (int number = 2; is_taken(id); ++number) id = text_of("{}_{}", plain.substr(0, most - 5), number);
            if (id != plain)
                say(Severity::Note, text_of("The files already use the name {}, so this is called {}.", plain, id));
        }
        if (!fits_in_ini(id, most))
            return refuse("", text_of("the ID can have at most {} plain letters and digits", most));
        if (is_taken(id)) return refuse("", text_of("the files already use the name {}. Choose another ID.", id));
        made_ = {kind, id};
        plan_.id = id;
        return apply(add_to_list(mod(), kind, id));
    }

    Result<void> count_pictures(int usual, int most) {
        plan_.pictures = wish_.pictures.value_or(std::clamp(usual, 1, most));
        if (plan_.pictures < 1 || plan_.pictures > most)
            return refuse("", text_of("from 1 to {} can be played", count_of(most, "picture")));
        if (!wish_.pictures && shape_.has_shadows) plan_.notes.push_back(shadow_half_note(shape_));
        return {};
    }

    bool is_loose(std::string_view name) const {
        return std::ranges::any_of(workspace_.art.listing(), [&](const ListedFile& file) {
            return same_ignoring_case(file_name_of(file.path), name);
        });
    }

    // Without either key, one file serves every theater.
    void set_theater_keys() {
        if (shape_.is_for_one_theater()) return set(made_, "Theater", "yes");
        const auto has_own_file = [&](const Theater& theater) {
            std::string other = shape_.name;
            other[1] = theater.letter;
            return other != shape_.name && is_loose(other);
        };
        if (made_.id == shape_.stem && std::ranges::contains(mod().theaters, shape_.name[1], &Theater::letter) &&
            std::ranges::any_of(mod().theaters, has_own_file))
            set(made_, "NewTheater", "yes");
    }

    Result<void> write_animation() {
        const int frames = shape_.shp->frames();
        TICKSCOPE_TRY(count_pictures(shape_.pictures(), frames));
        TICKSCOPE_TRY(add_type(TypeKind::Anim));
        if (made_.id != shape_.stem) set(made_, "Image", shape_.stem);
        set_theater_keys();
        // With any of those keys, the game may measure another file than it draws.
        const bool needs_end = plan_.pictures != frames || !changes_.empty();
        set(made_, "Rate", "450");
        if (needs_end) {
            set(made_, "End", value_text(plan_.pictures));
            if (wish_.will_loop()) set(made_, "LoopEnd", value_text(plan_.pictures));
        }
        if (wish_.will_loop()) set(made_, "LoopCount", "-1");
        if (shape_.has_shadows && content_of(*shape_.shp, frames / 2) == PictureContent::Shadow)
            set(made_, "Shadow", "yes");
        if (wish_.use == ArtUse::Attachment && !wish_.has_house_colours()) set(made_, "ShouldUseCellDrawer", "no");
        if (wish_.use == ArtUse::Animation && wish_.has_house_colours()) set(made_, "AltPalette", "yes");
        return write(made_);
    }

    Result<void> attach() {
        int slot = wish_.slot.value_or(0);
        while (!wish_.slot && slot < slots_for_new_art && host().names_slot(static_cast<Slot>(slot))) ++slot;
        if (slot >= slots_for_new_art)
            return refuse("", text_of("all four ActiveAnim slots of {} are taken. Choose one to replace.", host_.id));
        const Attachment& keys = host().attachment(static_cast<Slot>(slot));
        note_replaced(cite(keys.anim));
        if (keys.damaged_anim.written()) {
            say(Severity::Note, text_of("{} still shows {} when it is damaged.", keys.damaged_anim.key->name,
                                        excerpt(keys.damaged_anim->name)));
        }
        say(Severity::Note, "Once it is added, drag it into place on the stage.");
        changes_.push_back({keys.anim.key, made_.id});
        return write(host_);
    }

    void note_replaced(const Citation& old) {
        if (old.written() && !old.value.empty())
            say(Severity::Warning, text_of("This replaces {}={}.", old.key->name, excerpt(old.value)));
    }

    Result<void> write_buildup() {
        note_replaced(cite(host().buildup));
        // Only a buildup of one theater is played whole.
        const bool is_halved = !*host().theater || *host().demand_load_buildup;
        plan_.pictures =
            *host().gate && is_halved ? *host().gate_stages + 1 : shape_.shp->frames() / (is_halved ? 2 : 1);
        if (is_halved && !shape_.has_shadows) {
            say(Severity::Warning,
                text_of("The game takes the second half of a buildup for shadows, and this file has art there. To play "
                        "all {0} pictures, add {0} shadows or blanks after them.",
                        shape_.shp->frames()));
        }
        set(host_, "Buildup", shape_.stem);
        return write(host_);
    }

    Result<void> write_particle() {
        const bool is_flame = wish_.behaviour == Behaviour::Fire;
        const int banks = is_flame ? flame_banks : 1;
        TICKSCOPE_TRY(count_pictures(shape_.pictures() / banks,
                                     std::clamp(shape_.shp->frames() / banks, 1, most_particle_states)));
        if (!wish_.pictures && shape_.pictures() / banks > most_particle_states)
            say(Severity::Warning, "A particle can show at most 127 pictures, so the rest are left out.");
        TICKSCOPE_TRY(add_type(TypeKind::Particle));
        if (is_flame) {
            say(Severity::Note, text_of("A flame has {} for each of four directions, one after another. If the file "
                                        "has eight directions, halve that number.",
                                        count_of(plan_.pictures, "picture")));
        }
        say(Severity::Note, text_of("To make it appear, give a particle system HoldsWhat={}.", made_.id));
        set(made_, "Image", shape_.stem);
        set(made_, "BehavesLike", value_text(wish_.behaviour));
        if (is_flame) set(made_, "Velocity", "20");
        set(made_, "EndStateAI", value_text(plan_.pictures));
        set(made_, "StateAIAdvance", "2");
        set(made_, "DeleteOnStateLimit", "yes");
        set(made_, "MaxEC", value_text(ample_particle_life));
        TICKSCOPE_TRY(write(made_));
        // These are read from the section that Image= names, so that comes first.
        set_theater_keys();
        return changes_.empty() ? Result<void>() : write(made_);
    }

    const ShapeFile& file_in(const Mod& loaded) const {
        if (wish_.use == ArtUse::Buildup) return loaded.type<BuildingType>(find(host_).index).buildup_file;
        return *loaded.kind_of(find(made_)).files(loaded, find(made_).index).front();
    }

    // The name that the game asks for can depend on the theater, and this file may be for another than the present.
    Result<void> find_theater() {
        if (wish_.use != ArtUse::Buildup && file_in(mod()).tried.front() == shape_.name &&
            !*mod().object(find(made_)).new_theater && !shape_.is_for_one_theater())
            return {};
        std::string fitting;
        for (const Theater& theater : mod().theaters) {
            const ModPointer there = load_mod(scenario_.files_for(mod().engine), {&mod().engine, theater.name});
            const std::string& asked = file_in(*there).name;
            if (asked == shape_.name) {
                if (fitting.empty() || theater == mod().theater) fitting = theater.name;
            } else if (!is_loose(asked)) {
                say(Severity::Warning,
                    text_of("In the theater {} the game asks for {} instead. Unless the mod has that "
                            "file, save a copy under that name.",
                            theater.name, asked));
            }
        }
        if (fitting.empty() || fitting == mod().theater.name) return {};
        say(Severity::Note, text_of("This file is for the theater {}, so that one is shown.", fitting));
        scenario_.theater = fitting;
        return reload();
    }

    Result<void> check_file() {
        const ShapeFile& file = file_in(mod());
        if (file.name != shape_.name) {
            return refuse(wish_.path,
                          text_of("the game would ask for {} instead. Rename the file, and drop it again.", file.name));
        }
        const auto found = workspace_.art.locate(file.name, file.fetch).value_or(std::nullopt);
        if (!found) return {};
        if (found->file.path != wish_.path) {
            return refuse(wish_.path, text_of("the game would find {} first. Rename the file, and drop it again.",
                                              found->file.path));
        }
        if (found->warning) {
            say(Severity::Note,
                text_of("Pack {} into an ECACHEnn.MIX: the game takes such art from cached archives only.",
                        shape_.name));
        }
        return {};
    }

    Result<void> set_length() {
        const TypeId type = find(wish_.use == ArtUse::Buildup ? host_ : made_);
        const Simulation simulation(plan_.mod, type, {scenario_.script.speed});
        const std::vector<Motion> motions = mod().kind_of(type).motions(mod(), type.index);
        const Motion& motion =
            wish_.use == ArtUse::Buildup ? *std::ranges::find(motions, "buildup", &Motion::name) : motions.front();
        Cycle cycle = motion.time(motion_alone(simulation, motion), frames_to_look_ahead).value_or(Cycle{});
        const auto solution =
            wish_.seconds ? solve(simulation, motion, *wish_.seconds, scenario_.mode, 1) : Result<Solution>();
        if (!solution) {
            say(Severity::Warning, text_of("Its length is not set: {}.", solution.error().message));
        } else if (wish_.seconds) {
            const SolveOption& nearest = solution->options.front();
            cycle = nearest.cycle;
            if (wish_.use == ArtUse::Buildup && !nearest.is_current)
                say(Severity::Warning, "BuildupTime times every structure's buildup, so the others change too.");
            TICKSCOPE_TRY(apply(nearest.edits));
        }
        plan_.frames = cycle.frames;
        const double rate = frame_rate(mod().engine, scenario_.script.speed, scenario_.mode).per_second;
        plan_.seconds = cycle.frames ? cycle.length() / rate : 0;
        if (wish_.use != ArtUse::Particle) return {};
        say(Severity::Note,
            "Every other particle, one with an odd object id, shows each picture one game frame longer.");
        set(made_, "MaxEC", value_text(plan_.pictures * (cycle.delay + 1) + 1));
        return write(made_);
    }

    Workspace& workspace_;
    Scenario& scenario_;
    const ArtWish& wish_;
    NewShape shape_;
    Subject made_, host_;
    KeyChanges changes_;
    ArtPlan plan_;
};

}  // namespace

Result<ArtPlan> plan_new_art(Workspace& workspace, const ArtWish& wish) {
    auto shape = open_new_shape(workspace, wish.path);
    if (!shape) return std::unexpected(shape.error());
    return ArtPlanner(workspace, wish, std::move(*shape)).plan();
}

Result<ArtPlan> play_shape_alone(Workspace& workspace, const std::string& path) {
    const auto shape = open_new_shape(workspace, path);
    if (!shape) return std::unexpected(shape.error());
    ArtPlan plan{.subject = {TypeKind::Anim, 0}, .id = shape->stem, .pictures = shape->pictures()};
    if (shape->is_for_one_theater() || !fits_in_ini(plan.id, longest_new_id)) {
        const auto found = workspace.art.locate(shape->name, Fetch::AsFile).value_or(std::nullopt);
        if (!found) return pending();
        workspace.art.add(std::string(shape_alias), found->file.source);
        plan.id = stem_of(shape_alias);
    }
    if (shape->has_shadows) plan.notes.push_back(shadow_half_note(*shape));

    Scenario& scenario = workspace.scenario;
    // A file with shadows is a structure's or a unit's. Otherwise the palette that was brought is the one meant.
    const auto has_palette = [&](const std::string& name) {
        return workspace.art.locate(name, Fetch::AsFile).value_or(std::nullopt).has_value();
    };
    const bool has_units = has_palette(same_ignoring_case(scenario.theater, "SNOW") ? "UNITSNO.PAL" : "UNITTEM.PAL");
    const bool is_unit_art = has_units && (shape->has_shadows || !has_palette("ANIM.PAL"));
    const std::array files{
        std::make_shared<const IniFile>("rules.ini", text_of("[Animations]\n0={}\n", plan.id)),
        std::make_shared<const IniFile>("art.ini", text_of("[{}]\nDemandLoad=yes\nEnd={}\nAltPalette={}\n", plan.id,
                                                           plan.pictures, value_text(is_unit_art)))};
    scenario.files = assign_roles(files);
    scenario.shapes.reset();
    scenario.subject = {TypeKind::Anim, plan.id};
    scenario.script = {scenario.script.speed};
    scenario.frames.reset();
    plan.mod = workspace.load_under(*scenario.engine, MissingArt::IsAssumed);
    return plan;
}

}  // namespace tickscope

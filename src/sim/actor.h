// Something that plays: the subject, or one of its offspring. A kind derives its own from ActorOf, around a plain value
// that holds all its state.
#pragma once

#include <utility>

#include "scene/sprite.h"
#include "sim/turn.h"
#include "timing/halt.h"

namespace tickscope {

class Moment;         // explain/moment.h
class Simulation;     // sim/simulation.h
class TrackRecorder;  // sim/tracks.h
struct Painter;       // scene/painter.h

// What one of the subject's slots holds, written "TYPE:shape".
struct SlotCell {
    std::string_view type;  // Empty for an empty slot.
    ArtFrame shape = nothing_drawn;

    bool operator==(const SlotCell&) const = default;
};

// One value of a trace. Empty once the subject has gone. Text points into the mod, or is a constant.
using Cell = std::variant<std::monostate, bool, std::int64_t, double, std::string_view, SlotCell>;

struct ShownPicture {
    const ShapeFile* file = nullptr;
    ArtFrame frame = nothing_drawn;
};

// One thing on the stage, with all that decides how it looks. It is what Compare and the exports go by.
struct ActorPart {
    std::string_view place;  // A slot's key, "particle", or words such as "the bib".
    std::string_view id;     // The type of something held. Empty for an empty slot, and for an actor's own parts.
    ShownPicture picture;
    std::optional<Coord> offset;  // From the origin, for what can move.
    Pixel shift;                  // On the screen, from there.
    int z_adjust = 0, y_sort = 0;
    int translucency = 0;
    std::optional<PaletteId> palette;
    std::optional<Rgb> colour;  // For what has no SHP.
    bool tiled = false;
    std::int64_t damage = 0;             // What an animation has dealt so far; 1 for a particle in a damage tick.
    std::optional<std::int64_t> serial;  // Tells apart those that come and go in one place.
};

class Actor {
public:
    virtual ~Actor() = default;

    virtual TypeId type() const = 0;

    virtual OrHalt<Fate> step(const Calc& calc, const Turn& turn) = 0;
    // Any event but a change of speed.
    virtual OrHalt<void> apply(const Calc& /*calc*/, const Turn& /*turn*/, const Event& /*event*/) { return {}; }

    // In the order of Kind::columns.
    virtual std::vector<Cell> cells(const Simulation& simulation) const = 0;
    // Says what is shown, and gives `calc` the steps to it.
    virtual std::string describe(const Calc& calc, Moment& moment) const = 0;
    virtual void draw(Painter& painter) const = 0;
    // What it draws itself, the main thing first. Each keeps its place in the list while it is not drawn.
    virtual std::vector<ActorPart> own_parts(const Simulation& simulation) const = 0;
    // `before` is the same actor one game frame earlier, if it was there.
    virtual void record(TrackRecorder& recorder, int track, const Actor* before) const = 0;

    // Lower is drawn first. Equals are drawn in order of arrival.
    virtual std::int64_t draw_order(const Mod& /*mod*/) const { return 0; }
    virtual std::optional<ShownPicture> picture(const Simulation& /*simulation*/) const { return std::nullopt; }
    // What it holds and its cells leave out, such as attachments or a system's particles.
    virtual std::vector<ActorPart> parts(const Simulation& /*simulation*/) const { return {}; }
    // One of KindFacts::states, or else anything.
    virtual std::string_view state_name() const { return {}; }

    // What one game frame costs: itself and the objects that it holds, and how many it has made so far.
    virtual std::size_t live_objects() const { return 1; }
    virtual int objects_made() const { return 0; }

    // Null unless that is the type of its state.
    template <class State>
    const State* state_as() const {
        return static_cast<const State*>(state_if(&state_tag<State>));
    }

    virtual std::unique_ptr<Actor> copy() const = 0;
    virtual bool equals(const Actor& other) const = 0;

protected:
    // The page is built without run-time type information, so a state's type is told by this address.
    template <class State>
    static inline char state_tag = 0;

    virtual const void* state_if(const char* tag) const = 0;
};

template <class Self, class State>
class ActorOf : public Actor {
public:
    State state;

    std::unique_ptr<Actor> copy() const final { return std::make_unique<Self>(state); }
    bool equals(const Actor& other) const final { return other.state_as<State>() && *other.state_as<State>() == state; }

private:
    friend Self;
    explicit ActorOf(State initial) : state(std::move(initial)) {}

    const void* state_if(const char* tag) const final { return tag == &state_tag<State> ? &state : nullptr; }
};

// An actor of any kind, or none, as a value: copying it is a snapshot.
class AnyActor {
public:
    AnyActor() = default;
    explicit AnyActor(std::unique_ptr<Actor> actor) : actor_(std::move(actor)) {}
    AnyActor(const AnyActor& other) : actor_(other ? other->copy() : nullptr) {}
    AnyActor(AnyActor&&) noexcept = default;
    AnyActor& operator=(AnyActor other) noexcept {
        actor_ = std::move(other.actor_);
        return *this;
    }

    explicit operator bool() const { return actor_ != nullptr; }
    const Actor* get() const { return actor_.get(); }
    const Actor* operator->() const { return actor_.get(); }
    Actor* operator->() { return actor_.get(); }

    // Null if there is no actor, or its state is of another type.
    template <class State>
    const State* as() const {
        return actor_ ? actor_->state_as<State>() : nullptr;
    }
    template <class State>
    State* as() {
        return const_cast<State*>(std::as_const(*this).template as<State>());
    }

    bool operator==(const AnyActor& other) const {
        return actor_ && other ? actor_->equals(*other.actor_) : !actor_ && !other;
    }

private:
    std::unique_ptr<Actor> actor_;
};

// `return actor_from<VoxelActor>(Voxel::create(...));`
template <class KindsActor, class State>
OrHalt<AnyActor> actor_from(OrHalt<State> state) {
    if (!state) return std::unexpected(std::move(state.error()));
    return AnyActor(std::make_unique<KindsActor>(std::move(*state)));
}

}  // namespace tickscope

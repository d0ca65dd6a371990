// A soldier, a walker, a tree that seeds Tiberium, and a shell. Each is modelled facing +x, and then turned.
#include "formats/art/shp_writer.h"
#include "samples/building_kit.h"
#include "samples/ray_caster.h"
#include "samples/sample_files.h"

namespace tickscope::samples {
namespace {

// The fraction of a turn from +x to north-west, which is straight up on the screen.
constexpr double north_west = 0.625;

Model turned(Model model, Vec axis, double turns) {
    for (Part& part : model.parts) part.turn({}, axis, turns);
    return model;
}

Model shifted(Model model, Vec offset) {
    for (Part& part : model.parts) part.move(offset);
    return model;
}

struct Stance {
    double stride = 0;  // From -1 to 1.
    double aim = 0;     // From 0, with the rifle lowered, to 1.
    double lean = 0;    // From 0, upright, to 1, flat on his front. Below 0 he falls back.
    bool flash = false;
};

Model soldier(const Stance& stance) {
    Model model;
    for (const double side : {-1.0, 1.0})
        model.add(rod({0, side * 1.1, 7}, {side * stance.stride * 3.2, side * 1.2, 0.6}, 1.05, 6),
                  plain(Ramp::Iron, 1.3));
    model.add(ellipsoid({0, 0, 10}, {2, 2.9, 3.8}), plain(Ramp::House, 1.15));
    model.add(ball({0.2, 0, 14.8}, 1.8), plain(Ramp::Concrete, 1.2));
    const Vec grip{1.4, 1.6, 10.6};
    const Vec barrel = rotated(x_axis, y_axis, 0.14 * (1 - stance.aim) - 0.22 * std::max(stance.lean, 0.0));
    model.add(rod(grip, grip + barrel * 6.5, 0.6, 6), plain(Ramp::White));
    if (stance.flash) model.add(ball(grip + barrel * 8, 1.7), glowing(Ramp::Fire, 0.95)).attached = true;
    return shifted(turned(model, y_axis, 0.22 * stance.lean), {-6 * stance.lean, 0, std::abs(stance.lean)});
}

// A soldier's directions run anticlockwise on the map, and a vehicle's clockwise.
void add_directions(std::vector<Model>& frames, const std::vector<Model>& action, int sense) {
    for (int block = 0; block < 8; ++block) {
        for (const Model& picture : action) frames.push_back(turned(picture, z_axis, north_west + sense * block / 8.0));
    }
}

std::string soldier_shp() {
    std::vector<Model> frames;
    const auto add = [&](std::initializer_list<Stance> stances, bool turns) {
        std::vector<Model> action;
        for (const Stance& stance : stances) action.push_back(soldier(stance));
        turns ? add_directions(frames, action, -1) : frames.append_range(action);
    };
    add({{}}, true);
    add({{.stride = 1}, {}, {.stride = -1}, {}}, true);
    add({{.aim = 0.6}, {.aim = 1}, {.aim = 1, .flash = true}, {.aim = 1}}, true);
    add({{.lean = 0.5}}, true);
    add({{.aim = 1, .lean = 1}, {.aim = 1, .lean = 1, .flash = true}}, true);
    add({{.aim = 0.5}, {.aim = 1}, {.aim = 1.6}, {.aim = 2.2}, {.aim = 2.2}, {.aim = 1.6}, {.aim = 1}, {.aim = 0.5}},
        false);
    add({{.lean = -0.1}, {.lean = -0.2}, {.lean = -0.4}, {.lean = -0.6}, {.lean = -0.8}, {.lean = -1}}, false);
    return building_shp(frames);
}

Model walker(double stride, double recoil, double sunk = 0) {
    Model model;
    const double hip = 11 - 8 * sunk;
    for (const double side : {-1.0, 1.0}) {
        const Vec foot{side * stride * 4, side * 3.8, 0.8};
        const Vec knee{foot.x / 2 - 2.5 - 3 * sunk, side * 3.8, hip / 2};
        add_pipe(model, {{0, side * 3.4, hip}, knee, foot}, 1.1, Ramp::Steel);
        model.add(box(foot - Vec{1.5, 1.3, 0.8}, foot + Vec{3, 1.3, 0.4}), plain(Ramp::Iron, 1.3));
    }
    model.add(chamfered_box({-4, -3.6, hip}, {4, 3.6, hip + 6}, 1.2, 1),
              plain(sunk > 0.5 ? Ramp::Rust : Ramp::House, 1.1));
    model.add(rod({2, 0, hip + 3.5}, {11 - 3.5 * recoil, 0, hip + 3.5}, 0.9, 6), plain(Ramp::White));
    if (recoil == 1) model.add(ball({10.5, 0, hip + 3.5}, 2.6), glowing(Ramp::Fire, 0.95)).attached = true;
    return model;
}

std::string walker_shp() {
    std::vector<Model> frames;
    add_directions(frames, {walker(1, 0), walker(0, 0), walker(-1, 0), walker(0, 0)}, 1);
    add_directions(frames, {walker(0, 0)}, 1);
    // The game plays these last to first.
    add_directions(frames, {walker(0, 0.5), walker(0, 1)}, 1);
    for (const double sunk : {0.2, 0.45, 0.75, 1.0}) frames.push_back(walker(0, 0, sunk));
    return building_shp(frames);
}

std::string tree_shp() {
    constexpr int pictures = 8;
    std::vector<Model> frames;
    for (int picture = 0; picture < pictures; ++picture) {
        const double swell = std::sin(picture * full_turn / (2 * pictures));
        Model tree;
        tree.add(frustum({}, {0, 0, 12}, 3.2, 1.8, 8), plain(Ramp::Rust));
        tree.add(ellipsoid({0, 0, 15}, {5 + 2.5 * swell, 5 + 2.5 * swell, 4 + swell}), plain(Ramp::Gas));
        for (int spore = 0; picture >= pictures / 2 && spore < 6; ++spore)
            tree.add(ball(heading(spore / 6.0) * (2.0 * picture - 2) + z_axis * (29.0 - 2 * picture), 1),
                     glowing(Ramp::Gas, 0.9))
                .attached = true;
        // The game draws it 16 pixels up, so its foot is that far down the screen.
        frames.push_back(shifted(tree, {16, 16, 0}));
    }
    return building_shp(frames);
}

std::string shell_shp() {
    Model shell;
    shell.add(ball({0, 0, 2}, 2), plain(Ramp::White, 1.2));
    return write_shp(building_canvas_width, building_canvas_height, std::array{render(shell, Layer::Whole).picture});
}

}  // namespace

SampleFiles unit_files() {
    return {{"MYSOLDIER.SHP", soldier_shp()},
            {"MYWALKER.SHP", walker_shp()},
            {"MYTREE.SHP", tree_shp()},
            {"MYSHELL.SHP", shell_shp()}};
}

}  // namespace tickscope::samples

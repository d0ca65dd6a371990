// Explosion, fire, smoke, gas and debris. Each cloud is a function of its age, from 0 to 1.
#include <algorithm>

#include "base/random.h"
#include "formats/art/shp_writer.h"
#include "samples/building_kit.h"
#include "samples/cloud.h"
#include "samples/sample_files.h"

namespace tickscope::samples {
namespace {

double ease_out(double age) { return 1 - std::pow(1 - std::min(age, 1.0), 3); }

// From 0 at `start` to 1 at the end.
double since(double age, double start) { return std::max(0.0, (age - start) / (1 - start)); }

// Billows spiral out from the centre by the golden angle, so that any number of them fills a disc evenly.
Vec spiral_place(int number, int count) {
    const double out = std::sqrt(static_cast<double>(number) / count);
    return heading(number * 0.382) * out + z_axis * (0.7 * (1 - out * out));
}

Cloud explosion(double age) {
    Cloud cloud{.tone = 0.75, .thinning = 0.85 * since(age, 0.5), .drift = {0, 12 * age, 8 * age}};
    Random random(3);
    const double size = 0.15 + 0.85 * ease_out(age * 1.7);
    for (int i = 0; i < 18; ++i) {
        const Vec place = spiral_place(i, 18) * (size * random.real(13, 18));
        const double cooling = random.real(1.35, 1.9) + 0.45 * i / 18 - 0.03 * place.y;
        cloud.billows.push_back({{place.x, place.y * 0.8 - 5 - 15 * age, place.z},
                                 size * random.real(5.5, 9) * (1 - 0.3 * since(age, 0.6)),
                                 std::max(0.0, 1.2 - 0.9 * cooling * age)});
    }
    for (int spark = 0; spark < 12 && age < 0.6; ++spark) {
        const Vec velocity = heading(0.47 + 0.56 * spark / 11) * random.real(30, 42);
        for (int trail = 0; trail < 3; ++trail) {
            const double then = std::max(0.0, age - 0.018 * trail);
            const Vec place = velocity * ease_out(then * 1.3) + Vec{0, 24 * then * then - 4, -20};
            cloud.billows.push_back({place, 1.5 - 0.25 * trail - 0.8 * age, 1.2 - age - 0.15 * trail});
        }
    }
    return cloud;
}

Cloud smoke_puff(double age, double full_size, double rise, double tone) {
    Cloud cloud{.tone = tone, .thinning = 0.76 * since(age, 0.2), .drift = {full_size, 7 * age, 5 * age}};
    Random random(5);
    const double size = full_size * (0.28 + 0.72 * ease_out(age));
    for (int i = 0; i < 8; ++i) {
        const Vec place = rotated(spiral_place(i, 8), z_axis, 0.1 * age) * (size * 0.72);
        cloud.billows.push_back({place - y_axis * (rise * age), size * random.real(0.38, 0.55)});
    }
    return cloud;
}

// Tongues of flame, each a string of billows that rise and shrink and are replaced from below.
Cloud ground_fire(double age) {
    Cloud cloud{.tone = 0.6, .thinning = 0.4, .drift = heading(age) * 3};
    for (const Vec tongue : {Vec{0, -1, 25}, Vec{-5.5, 0, 15}, Vec{5.5, 0, 18}, Vec{-1, 2, 11}}) {
        for (int i = -6; i < 12; ++i) {
            const double up = (i + age * 3) / 12;
            const double sway = 2.4 * up * std::sin((up * 1.1 - age + tongue.z * 0.37) * full_turn);
            const double girth = std::min(1 + 6 * up, 1 - up) * (i % 3 == 0 ? 1.15 : 1);
            const Vec place{tongue.x * (1 - 0.3 * up) + sway, tongue.y - 2 - tongue.z * std::max(up, 0.0), tongue.y};
            cloud.billows.push_back({place, 4.6 * girth, 0.86 - 0.6 * up});
        }
    }
    return cloud;
}

// Symmetric along its direction, because a flame that flies the opposite way uses the same frames.
Cloud flame(double age, Vec direction) {
    Cloud cloud{.tone = 0.7, .thinning = 0.8 * since(age, 0.6), .drift = {0, 9 * age, 6 * age}};
    Random random(11);
    const double size = 1.9 + 4.6 * std::sin(age * full_turn / 4);
    for (int i = 0; i < 7; ++i) {
        const Vec jet = direction * ((i - 3) * (1.2 + 0.6 * age));
        const Vec swell = spiral_place(i * 3 % 7, 7) * (7 * age);
        const double slim = 1 - 0.13 * std::abs(i - 3) * (1 - age);
        cloud.billows.push_back({jet + swell - y_axis * (5 * age * age * age), size * slim * random.real(0.8, 1.05),
                                 std::max(0.0, 0.98 - age * age * random.real(0.95, 1.5))});
    }
    return cloud;
}

Cloud gas_cloud(double age) {
    Cloud cloud{.ramp = Ramp::Gas, .tone = 1, .thinning = 0.42, .drift = heading(age) * 3};
    for (int i = 0; i < 10; ++i) {
        const Vec home = spiral_place(i, 10) * 11;
        const Vec orbit = heading(age + i * 0.27) * 1.7;
        cloud.billows.push_back({Vec{home.x, home.y * 0.55, home.z * 0.5} + orbit, 5.4 + 0.5 * orbit.x});
    }
    return cloud;
}

std::string debris_shp() {
    constexpr Vec centre{10, 10, 8};  // On the line of sight through the canvas centre, and clear of the ground.
    std::vector<Model> frames(8);
    for (int step = 0; step < 8; ++step) {
        Model& model = frames[step];
        const Convex chunk = box(centre - Vec{3, 2, 1.5}, centre + Vec{3, 2, 1.5});
        model.add(chunk.cut(centre + x_axis * 2, {1, 1, 0.6}).cut(centre - x_axis * 2.2, {-1, 0.3, 0.9}),
                  plain(Ramp::Armour, 1.1));
        model.add(rod(centre, centre + Vec{1.5, -4.2, 1}, 0.6, 4), plain(Ramp::Rust, 1.2));
        for (Part& part : model.parts) part.turn(centre, unit({1, 0.5, 0.3}), step / 8.0).attached = true;
    }
    return attachment_shp(frames);
}

template <class CloudAt>
std::vector<Picture> cloud_frames(int count, CloudAt cloud_at) {
    std::vector<Picture> pictures;
    pictures.reserve(count);
    for (int frame = 0; frame < count; ++frame) pictures.push_back(draw(cloud_at(static_cast<double>(frame) / count)));
    return pictures;
}

std::string effect_shp(const std::vector<Picture>& pictures) {
    return write_shp(effect_canvas_side, effect_canvas_side, pictures);
}

}  // namespace

SampleFiles effect_files() {
    std::vector<Picture> flames;
    for (const Vec direction : {y_axis, unit({2, -1, 0}), x_axis, unit({2, 1, 0})}) {
        const std::vector<Picture> bank = cloud_frames(19, [=](double age) { return flame(age, direction); });
        flames.insert(flames.end(), bank.begin(), bank.end());
    }
    return {{"MYBOOM.SHP", effect_shp(cloud_frames(16, explosion))},
            {"MYFLAME.SHP", effect_shp(flames)},
            {"MYFIRE.SHP", effect_shp(cloud_frames(8, ground_fire))},
            {"MYPUFF.SHP", effect_shp(cloud_frames(12, [](double age) { return smoke_puff(age, 11, 6, 1.15); }))},
            {"MYSMOKE.SHP", effect_shp(cloud_frames(20, [](double age) { return smoke_puff(age, 8, 0, 0.9); }))},
            {"MYGAS.SHP", effect_shp(cloud_frames(16, gas_cloud))},
            {"MYROCK.SHP", debris_shp()}};
}

}  // namespace tickscope::samples

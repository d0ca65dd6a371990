#include "timing/frame_rate.h"

#include "base/format.h"

namespace tickscope {
namespace {

constexpr int uncapped = 0;
constexpr int rate_tables[3][7]{
    {uncapped, 60, 45, 30, 20, 15, 10},
    {60, 45, 30, 20, 15, 12, 10},
    {uncapped, 60, 30, 20, 15, 12, 10},
};

bool is_offered(GameSpeed speed) { return speed >= 0 && speed <= slowest_speed; }

}  // namespace

FrameRate frame_rate(GameSpeed speed, const Mode& mode) {
    if (const double* custom = std::get_if<double>(&mode)) return {*custom};
    const RateTable table = std::get<RateTable>(mode);
    // Speed 7 has the rate of speed 0. For the rest nothing is known, so the same is assumed.
    const int rate = rate_tables[static_cast<int>(table)][is_offered(speed) ? speed : 0];
    if (rate == uncapped) return {assumed_uncapped_rate, true};
    return {static_cast<double>(rate), speed < 0 || speed > 7, table == RateTable::Original};
}

std::string_view speed_name(GameSpeed speed) {
    constexpr std::string_view names[]{"Fastest", "Faster", "Fast", "Medium", "Slow", "Slower", "Slowest"};
    return is_offered(speed) ? names[speed] : "(not offered by the game)";
}

std::string describe_speed(GameSpeed speed, const Mode& mode) {
    const FrameRate rate = frame_rate(speed, mode);
    std::string_view remark = std::holds_alternative<double>(mode) ? " (custom)" : "";
    if (rate.assumed) remark = speed == 0 || speed == 7 ? " assumed (uncapped)" : " assumed";
    if (rate.unconfirmed) remark = " (UNCONFIRMED)";
    return text_of("{} {}, {} frames/s{}", speed, speed_name(speed), rate.per_second, remark);
}

}  // namespace tickscope

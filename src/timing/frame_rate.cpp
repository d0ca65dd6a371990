#include "timing/frame_rate.h"

#include "base/format.h"

namespace tickscope {
namespace {

const FrameRates& rates_in(const Profile& engine, RateTable table) {
    static constexpr FrameRates original{uncapped, 60, 30, 20, 15, 12, 10};
    if (table == RateTable::Original) return original;
    return table == RateTable::Campaign ? engine.campaign_rates : engine.multiplayer_rates;
}

bool is_offered(GameSpeed speed) { return speed >= 0 && speed <= slowest_speed; }

}  // namespace

FrameRate frame_rate(const Profile& engine, GameSpeed speed, const Mode& mode) {
    if (const double* custom = std::get_if<double>(&mode)) return {*custom};
    const RateTable table = std::get<RateTable>(mode);
    // Speed 7 has the rate of speed 0. For the rest nothing is known, so the same is assumed.
    const double rate = rates_in(engine, table)[is_offered(speed) ? speed : 0];
    if (rate == uncapped) return {assumed_uncapped_rate, true};
    return {rate, speed < 0 || speed > 7, table == RateTable::Original};
}

std::string_view speed_name(GameSpeed speed) {
    constexpr std::string_view names[]{"Fastest", "Faster", "Fast", "Medium", "Slow", "Slower", "Slowest"};
    return is_offered(speed) ? names[speed] : "(not offered by the game)";
}

std::string describe_speed(const Profile& engine, GameSpeed speed, const Mode& mode) {
    const FrameRate rate = frame_rate(engine, speed, mode);
    std::string_view remark = std::holds_alternative<double>(mode) ? " (custom)" : "";
    if (rate.assumed) remark = speed == 0 || speed == 7 ? " assumed (uncapped)" : " assumed";
    if (rate.unconfirmed) remark = " (UNCONFIRMED)";
    return text_of("{} {}, {} frames/s{}", speed, speed_name(speed), rate.per_second, remark);
}

}  // namespace tickscope

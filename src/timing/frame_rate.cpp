#include "timing/frame_rate.h"

#include <cmath>
#include "base/format.h"

namespace tickscope {
namespace {

const FrameRates& rates_in(const Profile& engine, RateTable table) {
    static constexpr FrameRates original{uncapped, 62.5, 62.5 / 2, 62.5 / 3, 62.5 / 4, 62.5 / 5, 62.5 / 6};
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
    return {rate, speed < 0 || speed > 7};
}

std::string rate_text(double per_second) { return text_of("{}", std::round(per_second * 100) / 100); }

std::string_view speed_name(GameSpeed speed) {
    constexpr std::string_view names[]{"Fastest", "Faster", "Fast", "Medium", "Slow", "Slower", "Slowest"};
    return is_offered(speed) ? names[speed] : "(not offered by the game)";
}

std::string describe_speed(const Profile& engine, GameSpeed speed, const Mode& mode) {
    const FrameRate rate = frame_rate(engine, speed, mode);
    std::string remark = std::holds_alternative<double>(mode) ? " (custom)" : "";
    if (rate.assumed) remark = speed == 0 || speed == 7 ? " assumed (uncapped)" : " assumed";
    const bool is_engines_own = remark.empty() && mode != Mode(RateTable::Original);
    const double real = 1000 / std::trunc(1000 / rate.per_second);
    // Only the fastest rates are out by more than 1%.
    if (is_engines_own && engine.waits_whole_milliseconds && real > rate.per_second * 1.02)
        remark = text_of(" (really {})", rate_text(real));
    return text_of("{} {}, {} frames/s{}", speed, speed_name(speed), rate_text(rate.per_second), remark);
}

}  // namespace tickscope

#include "model/library/mount_order.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"

namespace tickscope {
namespace {

class MountList {
public:
    explicit MountList(const Profile& engine) : engine_(engine) {}

    void cached(std::string_view stem) { add(stem, true, false); }
    void uncached(std::string_view stem) { add(stem, false, false); }
    void loose(std::string_view stem) { add(stem, false, true); }
    // One that ts-patches cache.
    void local(std::string_view stem, bool must_be_loose = false) {
        add(stem, engine_.caches_local_archives, must_be_loose);
    }

    void matching(std::string_view prefix, std::span<const std::string> loose_names) {
        for (const std::string& name : loose_names) {
            if (name.starts_with(prefix) && name.ends_with(".MIX")) loose(stem_of(name));
        }
    }

    void theater(const Theater& theater) {
        cached(theater.root);
        cached(theater.suffix);
        uncached(theater.iso_root);
    }

    void side(int number, bool firestorm) {
        for (int n = 99; firestorm && n >= 0; --n) cached(text_of("E{:02}SC{:02}", n, number));
        cached(text_of("SIDEC{:02}", number));
        for (int n = 99; firestorm && n >= 0; --n) local(text_of("E{:02}SNC{:02}", n, number));
        local(text_of("SIDENC{:02}", number));
        const std::string campaign = text_of("SIDECD{:02}", number);
        uncached(firestorm ? text_of("E01SCD{:02}", number) : campaign);
        if (firestorm) names.back().fallback = campaign + ".MIX";
    }

    std::vector<MountName> names;

private:
    void add(std::string_view stem, bool is_cached, bool must_be_loose) {
        names.push_back({upper(stem) + ".MIX", is_cached, must_be_loose});
    }

    const Profile& engine_;
};

// A # in the pattern stands for any digit.
bool fits_name_pattern(std::string_view name, std::string_view pattern) {
    return std::ranges::equal(name, pattern,
                              [](char c, char wanted) { return wanted == '#' ? is_digit(c) : c == wanted; });
}

}  // namespace

std::vector<MountName> mount_order(const MountSettings& settings, std::span<const std::string> loose_names) {
    const Profile& engine = *settings.engine;
    MountList list(engine);
    list.local("PATCH", true);
    list.cached("PCACHE");
    for (int n = 99; n >= 0; --n) list.loose(text_of("EXPAND{:02}", n));
    for (int n = 99; n >= 0; --n) list.cached(text_of("ECACHE{:02}", n));
    for (int n = 99; engine.mounts_generic_archives && n >= 0; --n) list.uncached(text_of("ELOCAL{:02}", n));
    list.uncached("TIBSUN");
    list.cached("CACHE");
    list.local("LOCAL");
    if (engine.mounts_generic_archives) {
        list.cached("GENERIC");
        list.cached("ISOGEN");
    }
    list.cached("CONQUER");
    list.matching("MAPS", loose_names);
    list.local("MULTI");
    if (settings.firestorm) list.uncached("SOUNDS01");
    for (const char* stem : {"SOUNDS", "SCORES", "SCORES01"}) list.uncached(stem);
    list.matching("MOVIES", loose_names);
    list.theater(settings.theater);
    list.side(1, settings.firestorm);
    list.side(2, settings.firestorm);
    return std::move(list.names);
}

std::string_view other_occasion_for(std::string_view name, const MountSettings& settings) {
    MountList theaters(*settings.engine);
    theaters.theater({});
    theaters.theater({"SNOW", "SNO", 'A', "SNOW", "ISOSNOW"});
    for (const Theater& theater : settings.declared_theaters) theaters.theater(theater);
    if (std::ranges::find(theaters.names, name, &MountName::name) != theaters.names.end()) return "for another theater";

    const auto fits = [&](std::string_view pattern) { return fits_name_pattern(name, pattern); };
    const bool of_firestorm =
        fits("E##SC##.MIX") || fits("E##SNC##.MIX") || fits("E01SCD##.MIX") || name == "SOUNDS01.MIX";
    if (of_firestorm && !settings.firestorm) return "for Firestorm";
    if (fits("SIDECD##.MIX") && settings.firestorm) return "without Firestorm";
    if (of_firestorm || fits("SIDEC##.MIX") || fits("SIDENC##.MIX") || fits("SIDECD##.MIX")) return "for another side";
    return {};
}

}  // namespace tickscope

#include "kinds/weapon/firing_range.h"
#include "kinds/weapon/explosion.h"

namespace tickscope {
namespace {

// Every turn of every projectile is played, so those that never land must not pile up for long.
constexpr std::size_t most_in_the_air = 2000;
constexpr int most_blasts_shown = 32;
constexpr std::int64_t most_damage_counted = std::int64_t{1} << 61;

void show_anim(const Turn& turn, const Link& anim, Coord offset, int start_delay = 0) {
    if (anim.index)
        turn.births.push_back({{TypeKind::Anim, *anim.index}, turn.script.setup[origin_field] + offset, start_delay});
}

}  // namespace

OrHalt<Fate> FiringRange::step(const Calc& calc, const Turn& turn) {
    const WeaponType& type = turn.mod.type<WeaponType>(weapon);
    const auto* projectile = type_named_by<ProjectileType>(turn.mod, type.projectile);
    if (!projectile) return stop_without_projectile(calc, type);
    const Aim aim(turn.mod, type, *projectile, turn.script.setup);
    now = turn.frame;
    muzzle = explosion = {};
    TICKSCOPE_TRY(look(calc, turn, aim));

    std::size_t kept = 0;
    for (Shot& shot : flying) {
        const OrHalt<Fate> fate = take_turn(calc, turn, aim, shot);
        if (!fate) return fate;
        if (*fate == Fate::Lives) flying[kept++] = shot;
    }
    flying.resize(kept);
    if (kept > most_in_the_air) return stop(calc, HaltKind::ObjectLimit, "More than 2,000 projectiles are in the air.");
    TICKSCOPE_TRY(firer.finish_frame(turn));
    return Fate::Lives;
}

OrHalt<void> FiringRange::look(const Calc& calc, const Turn& turn, const Aim& aim) {
    firer.explain_wait(calc, now);
    if (now < looks_in) {
        calc.decide("The structure does not check its weapon in this game frame")
            .because("It checks in every second one.");
        return {};
    }
    const bool is_ready = firer.is_ready(now);
    looks_in = now + (!is_ready && aim.setup[firer_field] == FirerKind::Structure ? 2 : 1);
    std::optional<Shot> shot = is_ready ? Shot::launch(calc, aim) : std::nullopt;
    if (!shot) return {};

    const int direction = aim.setup[shot_direction_field];
    TICKSCOPE_TRY(firer.shoot(calc, turn, aim.weapon, direction));
    shot->serial = firer.shots;
    if (const Link* flash = muzzle_flash(calc, aim.weapon, direction)) {
        muzzle = flash->name;
        show_anim(turn, *flash, {0, 0, aim.height});
    }
    for (int early = 0; early < turns_in_barrel(aim); ++early) {
        const OrHalt<Fate> fate = take_turn(calc, turn, aim, *shot);
        if (fate != Fate::Lives) return fate.transform([](Fate /*gone*/) {});
    }
    flying.push_back(*shot);
    return {};
}

OrHalt<Fate> FiringRange::take_turn(const Calc& calc, const Turn& turn, const Aim& aim, Shot& shot) {
    shot.animate(aim.projectile);
    if (!aim.projectile.trailer->name.empty() && turn.clock % 3 == 0) {
        ++trailers;
        show_anim(turn, *aim.projectile.trailer, shot.offset(aim.setup), 1);
    }
    if (!shot.move(calc, aim, turn.clock)) return Fate::Lives;
    return detonate(calc, turn, aim, shot).transform([] { return Fate::Gone; });
}

OrHalt<void> FiringRange::detonate(const Calc& calc, const Turn& turn, const Aim& aim, const Shot& shot) {
    const int blasts = *aim.projectile.cluster;
    if (blasts <= 0 && aim.weapon.warhead->index) return {};
    calc.step("Shot {} detonates with a strength of", shot.serial).from(aim.weapon.damage).gives(shot.strength);
    const bool is_random = picks_at_random(aim, shot.strength);
    // Of a huge cluster the first blasts are shown, and the last.
    const int shown = std::clamp(blasts, 1, most_blasts_shown);
    for (int blast = 0; blast < shown; ++blast) {
        const std::uint64_t draws = explosions_picked + (blast + 1 == shown ? std::max(blasts, 1) - 1 : blast);
        const int pick = is_random ? drawn_value(turn.script, explosion_picks_field, draws, 0, random) : 0;
        const auto anim = explosion_for(blast == 0 ? calc : silently, aim, shot.strength, pick);
        if (!anim) return std::unexpected(anim.error());
        if (!*anim) break;
        explosion = (*anim)->name;
        Leptons stray = blast > 0 ? random.between(leptons_per_cell, 2 * leptons_per_cell) : 0;
        if (blast == 0 && *aim.projectile.inviso && turn.script.seed) stray = random.between(0, 32);
        show_anim(turn, **anim, shot.offset(aim.setup) + offset_toward(random.between(0, direction_count - 1), stray));
    }
    if (is_random) explosions_picked += blasts;
    damage = std::clamp(damage + std::int64_t{shot.strength} * blasts, -most_damage_counted, most_damage_counted);
    blast_x = shot.x;
    blast_in = now;
    return {};
}

}  // namespace tickscope

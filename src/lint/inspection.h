// What rules are written against: one type of a mod under inspection, and a way to report on it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "base/format.h"
#include "base/rule.h"
#include "lint/art_supply.h"
#include "lint/key_fixes.h"
#include "model/library/art_library.h"
#include "sim/simulation.h"

namespace tickscope {

// Wide, so that sums of a modder's numbers cannot overflow.
using Count = std::int64_t;

class Inspected;

struct Inspection {
    ModPointer mod;
    ArtSupply art;
    const ArtLibrary* library = nullptr;  // Null where there are only frame counts.
    Findings findings;
    // Sections reported as not read at all. That covers the slips about their name and the place of their keys.
    std::set<const IniSection*> unread_sections;
    std::map<const void*, std::shared_ptr<const void>> analyses;  // What once() has made.

    // An analysis of the whole mod, made as Analysis(mod) when a rule first asks for it.
    template <class Analysis>
    const Analysis& once() {
        static char identity = 0;  // The page is built without type information.
        std::shared_ptr<const void>& made = analyses[&identity];
        if (!made) made = std::make_shared<const Analysis>(*mod);
        return *static_cast<const Analysis*>(made.get());
    }

    // Whether the game is thought to lack the file.
    bool lacks(const ShapeFile& file) const;

    // The pictures of a file that was found. Null if they cannot be had, or not yet.
    ShpPointer pictures_in(const ShapeFile& file) const;

    // Every type of the kind, ready to be reported under the rule.
    std::vector<Inspected> types(TypeKind kind, const Rule& rule);

    // Takes the diagnostic as it is. With a type that can be played, playing it is the reproduction.
    Finding& add(Diagnostic diagnostic, std::optional<TypeId> type = std::nullopt, std::string_view key = {});
    // With the rule's own severity.
    Finding& add(const Rule& rule, Place place, std::string message, std::optional<TypeId> type, std::string_view key);
};

// Adds to the finding just made. It lasts until the next one.
class Report {
public:
    Report(const Inspected& type, Finding& finding) : type_(type), finding_(finding) {}

    Report& lower_to(Severity severity, bool when = true);
    // For a finding that holds with less than the whole mod.
    Report& resting_on(Basis basis);
    Report& fix(const Origin& setting, std::string_view value);
    Report& fix(const Origin& setting, int value);
    Report& fix(std::optional<Fix> made);
    Report& see(const Origin& other, std::string_view why);

    // Each of these changes one part of the reproduction.
    Report& play(TypeId subject);
    Report& with(Script script);
    Report& only_at_speeds(const std::function<bool(GameSpeed)>& shows);
    Report& lasting(Tick frames);
    Report& without(const ShapeFile& file);
    // Lengthens it to the frame in which it halts, if that comes later.
    Report& until_halt();

private:
    Reproduction& reproduction();
    void fix_parent(const Origin& setting, std::string_view value);

    const Inspected& type_;
    Finding& finding_;
};

// One type, as one rule sees it: whatever is reported belongs to that rule.
class Inspected {
public:
    Inspected(Inspection& whole, TypeId type, const Rule& checked)
        : inspection(whole), mod(*whole.mod), id(type), rule(checked) {}

    Inspection& inspection;
    const Mod& mod;
    TypeId id;
    const Rule& rule;

    Inspected other(TypeId type) const { return {inspection, type, rule}; }

    const std::string& name() const { return mod.registry[id].id; }

    // The finding points at the key, or else the section, or else the list entry. Its message opens with "[ID] ".
    template <class... Args>
    Report report(const Origin& at, fmt::format_string<const Args&...> pattern, const Args&... arguments) const {
        return add(at, text_of(pattern, arguments...));
    }
    // For a key that the model does not hold.
    Report report_entry(Written at, std::string_view message) const;

    Place place_of(const Origin& setting) const;
    SectionView section(Home home) const;
    // In the type's own section, across every layer.
    Written find(std::string_view key) const;
    bool is_set(std::string_view key) const;

    Simulation simulate(Script script = {}) const { return {inspection.mod, id, std::move(script)}; }

    // What is reported after a yes rests on that absence.
    bool lacks(const ShapeFile& file) const;

private:
    Home own_home() const;
    Report add(const Origin& at, const std::string& message) const;

    mutable bool has_met_absent_art_ = false;
};

// "Rate=1000" as the modder wrote it, or "Rate (omitted, so 900)".
std::string key_and_value(const Origin& setting);

inline Origin written_or(const Origin& first, const Origin& second) { return first.written() ? first : second; }

// What an integer key says, before the game narrows it.
int as_written(const Setting<int>& setting);

// For each item, whether following `next` leads back to it. -1 leads nowhere.
std::vector<bool> on_a_cycle(const std::vector<int>& next);

}  // namespace tickscope

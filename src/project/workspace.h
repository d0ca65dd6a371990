// What the user has open: a scenario with its INI files, and any art. The page and the command line share it.
#pragma once

#include "model/library/art_library.h"
#include "project/intake.h"

namespace tickscope {

enum class MissingArt { StaysMissing, IsAssumed };

class Workspace {
public:
    explicit Workspace(Scenario opened = {}) : scenario(std::move(opened)) {}

    Scenario scenario;
    ArtLibrary art;

    // A scenario replaces the open one. An INI file replaces an earlier one of the same name.
    void add(Intake intake);
    void set_role(std::string_view file, Role role);
    // An INI file or an art file.
    void remove(std::string_view file);
    // Those that an INI file at `path` would replace.
    std::vector<IniFilePointer> inis_named_like(std::string_view path) const;

    // While art.waiting(), the result is provisional: call again once the slices have arrived.
    ModPointer load(MissingArt missing_art);

    bool has_art() const { return !art.listing().empty(); }

    // How each INI file was taken, and which could not be.
    Diagnostics role_notes() const;

private:
    void reassign_roles(std::span<const IniFilePointer> files, std::map<std::string, Role> chosen = {});
    void take_inis_from_archives();

    Diagnostics archive_problems_;
};

}  // namespace tickscope

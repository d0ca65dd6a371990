#include "kinds/weapon/rules/given_files.h"
#include "model/layers/game_folders.h"

namespace tickscope {
namespace {

bool starts_with_base_file(const Mod& mod, const LayerFiles& files) {
    constexpr std::string_view additions[]{"FIRESTRM", "ARTFS", "LANGRULE", "LANGFS", "MPLAYER", "MPLAYERFS"};
    const auto first =
        std::ranges::find_if(files.tables(), [](const TablePointer& table) { return !is_assumed(table->layer()); });
    if (first == files.tables().end() || !mod.layers.problems.empty()) return false;
    return std::ranges::any_of((*first)->files(), [&](const IniFilePointer& file) {
        return !is_map(*file) && !is_client_option(file->name()) && !file->name().starts_with("pasted ") &&
               !std::ranges::contains(additions, upper(stem_of(file_name_of(file->name()))));
    });
}

}  // namespace

bool has_whole_rules(const Mod& mod) { return starts_with_base_file(mod, mod.layers.rules); }
bool has_whole_art(const Mod& mod) { return has_whole_rules(mod) && starts_with_base_file(mod, mod.layers.art); }

}  // namespace tickscope

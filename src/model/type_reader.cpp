#include "model/type_reader.h"

#include "model/keys/global_keys.h"

namespace tickscope {

TypeReader::TypeReader(Mod& loading) : mod(loading), settings(mod) {
    mod.globals = global_keys().defaults();
    for (const TablePointer& table : mod.layers.rules.tables()) {
        for (const Home home : {Home::General, Home::AudioVisual, Home::CombatDamage})
            global_keys().read(mod.globals, home, {table, global_section(home)}, settings);
        globals_by_pass_.push_back(mod.globals);
    }
}

// The layer assumed for a snippet must not read art before the snippet's own section has given its Image=.
bool TypeReader::stands_in_for_real_section(int pass, std::string_view id) const {
    return is_assumed(mod.layers.rules.tables()[pass]->layer()) && SectionView(mod.layers.rules, id).parts().size() > 1;
}

}  // namespace tickscope

#include "lint/shared_rules.h"

namespace tickscope {

void check_reset(const Inspected& type, const Origin& setting, std::string_view becomes) {
    if (!setting.source || setting.written()) return;
    const Origin before{setting.key, setting.source->overrode};
    if (!before.written() || before.source->text == becomes) return;
    type.report(setting, "repeats the section without {}, which unlike most keys is not kept: {} from {} becomes {}.",
                setting.key->name, key_and_value(before), origin_text(before), becomes)
        .see(before, "this value is lost")
        .fix(setting, before.source->text);
}

void check_file_exists(const Inspected& type, const Origin& key, const ShapeFile& file, std::string_view outcome) {
    if (!type.lacks(file)) return;
    type.report(key, "draws {}, which was not found, so {}.", joined(file.tried, " or "), outcome).without(file);
}

}  // namespace tickscope

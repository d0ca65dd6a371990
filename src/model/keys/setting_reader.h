// Applies one layer's text to a setting, as the game's reader for that key would, and records the source.
#pragma once

#include <deque>
#include <variant>

#include "model/keys/setting.h"
#include "model/layers/registry.h"

namespace tickscope {

template <template <class> class Holder>
using EverySetting = std::variant<Holder<Setting<bool>>, Holder<Setting<int>>, Holder<Setting<double>>,
                                  Holder<Setting<Behaviour>>, Holder<Setting<std::string>>, Holder<Setting<Link>>,
                                  Holder<Setting<Links>>, Holder<Setting<Integers>>, Holder<Setting<Singles>>,
                                  Holder<Setting<Colours>>, Holder<Setting<ActionFrames>>, Holder<SequenceSetting>>;

using SettingPointer = EverySetting<std::add_pointer_t>;

inline HashedKey hashed(const Key& key) { return {key.name, key.hash}; }

// Gives the setting its key and default value.
void set_default(SettingPointer setting, const Key& key);

class Mod;

class SettingReader {
public:
    explicit SettingReader(Mod& mod) : mod_(mod) {}

    // `via` is the Image= that chose the section, if one did.
    void read(SettingPointer setting, const Key& key, const SectionView& section, const Source* via);

private:
    void reset(SettingPointer setting, const Key& key, const SectionView& section);

    Mod& mod_;
};

}  // namespace tickscope

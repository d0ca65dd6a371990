#include "fuzz/targets/target.h"

#include "fuzz/targets/seeds.h"

namespace tickscope::fuzz {
namespace {

std::vector<const Target*>& enrolled_targets() {
    static std::vector<const Target*> targets;
    return targets;
}

}  // namespace

Target::Target(const TargetParts& parts) : TargetParts(parts) { enrolled_targets().push_back(this); }

const std::vector<const Target*>& all_targets() { return enrolled_targets(); }

std::vector<std::string> kept_inputs(const Target& target) {
    return paths_in("tests/fuzz/found/" + std::string(target.name));
}

}  // namespace tickscope::fuzz

// Files that the browser holds. Only the slices that are asked for are ever copied into memory.
#pragma once

#include <map>

#include "project/intake.h"
#include "scenario/json.h"

namespace tickscope {

class DroppedFiles {
public:
    // From a "files" message.
    std::vector<Incoming> open(const Json& files);
    // From a "slice" message.
    void receive(const Json& slice, std::string bytes);

    bool awaits_slices() const { return awaited_ > 0; }
    // Whoever asked has kept what it needs by now.
    void forget_slices() { slices_.clear(); }

private:
    class File;
    using SliceKey = std::tuple<int, std::uint64_t, std::size_t>;

    std::map<SliceKey, Result<std::string>> slices_;
    int awaited_ = 0;
};

}  // namespace tickscope

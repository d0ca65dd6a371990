// What another value would give: the subject's own lines are rewritten and loaded again, beside the same art.
#pragma once

#include "project/key_edits.h"

namespace tickscope {

class WhatIf {
public:
    explicit WhatIf(const Simulation& simulation);

    // `type` is the subject or one of its companions, in the original mod. The result has a small mod of its own,
    // whose files have the same names and lengths.
    Result<Simulation> with(TypeId type, std::span<const KeyChange> changes) const;

    // How many types each call of `with` loads.
    std::size_t types_loaded() const;

private:
    // Answers as the original mod's art did.
    class KnownShapes final : public ShapeCatalog {
    public:
        std::optional<int> frames_in(std::string_view file_name, Fetch fetch) const override;

        FrameCounts found, uncached;
    };

    ModPointer load(const Scenario& scenario) const;

    Simulation original_;
    Scenario slim_;
    KnownShapes shapes_;
    ModPointer slim_mod_;
};

}  // namespace tickscope

// What uses a type and what it uses, as links, with Back and Forward.
#pragma once

#include "analysis/type_uses.h"
#include "ui/panel_context.h"

namespace tickscope {

class UsesPanel {
public:
    void draw(PanelContext& context);

private:
    struct Lists {
        std::vector<TypeUse> indirect, uses;
        bool shows_all = false;
    };

    void draw_links(PanelContext& context, std::string_view heading, std::span<const TypeUse> uses, TypeId shown,
                    TypeId TypeUse::* target, Lists& lists) const;

    // As it was at the last pause in typing.
    ModPointer mod_;
    std::optional<UsedBy> used_by_;
    Revision mod_revision_;
    Watch<> opened_;
    Memo<std::pair<Revision, TypeId>, Lists> lists_;
};

}  // namespace tickscope

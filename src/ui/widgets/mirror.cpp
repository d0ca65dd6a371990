#include "ui/widgets/mirror.h"

#include "base/format.h"

namespace tickscope {

void append_json_string(std::string& json, std::string_view text) {
    json += '"';
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < 0x20) {
            json += text_of("\\u{:04x}", static_cast<int>(c));
            continue;
        }
        if (c == '"' || c == '\\') json += '\\';
        json += c;
    }
    json += '"';
}

void Mirror::begin_redraw() {
    nodes_.clear();
    current_.reset();
    // Typing outruns a slow screen, and only the latest text of a box matters.
    const auto is_outdated = [&] {
        return incoming_.size() > 1 && incoming_[0].kind == "text" && incoming_[1].kind == "text" &&
               incoming_[0].id == incoming_[1].id;
    };
    while (is_outdated()) incoming_.erase(incoming_.begin());
    if (incoming_.empty()) return;
    current_ = std::move(incoming_.front());
    incoming_.erase(incoming_.begin());
}

std::optional<std::string> Mirror::end_redraw() {
    if (nodes_ == last_sent_) return std::nullopt;
    last_sent_ = nodes_;
    return "[" + nodes_ + "]";
}

void Mirror::add(ImGuiID id, const MirrorNode& node, const ImRect& box) {
    const auto whole = [](float number) { return static_cast<int>(std::max(number, 0.0F)); };
    nodes_ += text_of(R"({}{{"id":{},"parent":{},"role":"{}","box":[{},{},{},{}],"name":)", nodes_.empty() ? "" : ",",
                      id, groups_.empty() ? 0 : groups_.back().first, node.role, whole(box.Min.x), whole(box.Min.y),
                      whole(box.GetWidth()), whole(box.GetHeight()));
    append_json_string(nodes_, node.name);
    if (!node.value.empty()) append_json_string(nodes_ += R"(,"value":)", node.value);
    if (!node.detail.empty()) append_json_string(nodes_ += R"(,"detail":)", node.detail);
    if (node.on) nodes_ += text_of(R"(,"on":{})", *node.on);
    if (node.disabled) nodes_ += R"(,"disabled":true)";
    if (node.takes_focus) nodes_ += R"(,"focus":true)";
    if (node.range) nodes_ += text_of(R"(,"range":[{},{},{}])", (*node.range)[0], (*node.range)[1], (*node.range)[2]);
    nodes_ += '}';
}

void Mirror::open_group(ImGuiID id, const MirrorNode& node, const ImRect& box) {
    add(id, node, box);
    groups_.emplace_back(id, node.role);
}

void Mirror::close_group() { groups_.pop_back(); }

std::optional<std::string> Mirror::action(ImGuiID id, std::string_view kind) const {
    return current_ && current_->id == id && current_->kind == kind ? std::optional(current_->text) : std::nullopt;
}

}  // namespace tickscope

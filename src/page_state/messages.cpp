#include "page_state/messages.h"

namespace tickscope {
namespace {

constexpr std::size_t most_messages = 6;

}  // namespace

void Messages::add(Diagnostic message) {
    if (std::ranges::contains(all_, to_text(message), [](const Diagnostic& each) { return to_text(each); })) return;
    if (all_.size() == most_messages) all_.erase(std::ranges::min_element(all_, {}, &Diagnostic::severity));
    const auto milder = std::ranges::upper_bound(all_, message.severity, std::greater(), &Diagnostic::severity);
    all_.insert(milder, std::move(message));
}

void Messages::dismiss_notes() {
    std::erase_if(all_, [](const Diagnostic& message) { return message.severity == Severity::Note; });
}

}  // namespace tickscope

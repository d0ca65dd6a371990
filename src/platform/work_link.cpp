#include "platform/work_link.h"

#include "platform/browser.h"

namespace tickscope {
namespace {

constexpr double seconds_between_saves = 0.25;

}  // namespace

bool WorkLink::has_sent_files(const Studio& studio) const {
    return sent_workspace_ == studio.revisions().workspace &&
           std::ranges::equal(sent_files_, studio.scenario().files,
                              [](const auto& sent, const IniLayer& layer) { return sent.lock() == layer.file; });
}

bool WorkLink::send_changes(const Studio& studio, double now, bool at_once) {
    if (!has_changes(studio) || studio.loading()) return false;
    // A first change is shown before it is saved. It waits one call and no longer, even if more changes follow.
    const bool is_new = !std::exchange(has_waited_, true);
    if (!at_once && (is_new || now < sent_at_ + seconds_between_saves)) return false;
    sent_ = studio.revisions().work;
    sent_at_ = now;
    has_waited_ = false;
    const bool same_files = has_sent_files(studio);
    const SavedWork work = studio.saved_work(!same_files);
    Json message{{"type", "work"},
                 {"workspace", studio.revisions().workspace},
                 {"subject", studio.scenario().subject.id},
                 {"edited", studio.edited()},
                 {"scenario", work.scenario},
                 {"sampleArt", work.sample_art},
                 {"inis", Json::array()},
                 {"art", Json::array()}};
    std::string all_bytes;
    for (const auto& [name, bytes] : work.inis) {
        message["inis"].push_back({{"name", name}, {"size", bytes.size()}});
        all_bytes += bytes;
    }
    if (same_files) message["inis"] = sent_inis_;
    sent_inis_ = message["inis"];
    sent_workspace_ = studio.revisions().workspace;
    sent_files_.clear();
    for (const IniLayer& layer : studio.scenario().files) sent_files_.emplace_back(layer.file);
    for (const auto& [path, on] : work.art) message["art"].push_back({{"path", path}, {"on", on}});
    browser::send(message, all_bytes);
    return true;
}

void WorkLink::restore(Studio& studio, const Json& message, std::string_view bytes, std::vector<Incoming> art) {
    SavedWork work{.scenario = message["scenario"], .sample_art = message["sampleArt"]};
    for (const Json& ini : message["inis"]) {
        work.inis.emplace_back(ini["name"], bytes.substr(0, ini["size"]));
        bytes.remove_prefix(work.inis.back().second.size());
    }
    for (const Json& file : message["art"]) work.art.emplace_back(file["path"], file["on"]);
    const int before = studio.revisions().workspace;
    studio.restore(work, std::move(art));
    if (studio.revisions().workspace == before) return;
    sent_ = studio.revisions().work;
    browser::send({{"type", "restored"}, {"workspace", studio.revisions().workspace}});
}

}  // namespace tickscope

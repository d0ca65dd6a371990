#include "platform/saved_work_bridge.h"

#include "platform/browser.h"

namespace tickscope {
namespace {

constexpr double seconds_between_saves = 0.25;

}  // namespace

bool SavedWorkBridge::has_sent_files(const PageState& state) const {
    return workspace_sent_.has_seen(state.project().opened_revision()) &&
           std::ranges::equal(sent_files_, state.project().scenario().files,
                              [](const auto& sent, const IniLayer& layer) { return sent.lock() == layer.file; });
}

bool SavedWorkBridge::send_changes(const PageState& state, double now, bool at_once) {
    const bool loading = state.opener().loading();
    if (!has_changes(state) || (loading && !at_once)) return false;
    // A first change is shown before it is saved. It waits one call and no longer, even if more changes follow.
    const bool is_new = !std::exchange(has_waited_, true);
    if (!at_once && (is_new || now < sent_at_ + seconds_between_saves)) return false;
    // Loading may yet bring INI files out of archives, and choose the subject.
    if (!loading) work_sent_ = Watch(state.project().work_revision());
    sent_at_ = now;
    has_waited_ = false;
    const bool same_files = has_sent_files(state);
    const SavedWork work = saved_work_of(state.project().workspace(), !same_files);
    Json message{{"type", "work"},
                 {"workspace", state.project().opened_revision().number()},
                 {"subject", state.project().scenario().subject.id},
                 {"edited", state.project().edited() || !state.project().scenario().script.events.empty()},
                 {"scenario", work.scenario},
                 {"sampleArt", work.sample_art},
                 {"inis", Json::array()},
                 {"art", Json::array()}};
    if (const DisplacedFiles& displaced = state.project().displaced();
        displaced_sent_.changed(state.project().displaced_revision()) && displaced.worth_saving())
        message["displaced"] = {{"what", displaced.describe()}, {"hadEdits", displaced.had_edits}};
    for (const Folder& folder : state.disk().folders()) message["folders"].push_back(folder.key);
    for (const auto& [path, ini] : state.disk().inis())
        message["agreed"].push_back({{"path", path}, {"fingerprint", ini.fingerprint}});
    std::string all_bytes;
    for (const auto& [name, bytes] : work.inis) {
        message["inis"].push_back({{"name", name}, {"size", bytes.size()}});
        all_bytes += bytes;
    }
    if (same_files) message["inis"] = sent_inis_;
    sent_inis_ = message["inis"];
    workspace_sent_ = Watch(state.project().opened_revision());
    sent_files_.clear();
    for (const IniLayer& layer : state.project().scenario().files) sent_files_.emplace_back(layer.file);
    for (const auto& [path, on] : work.art) message["art"].push_back({{"path", path}, {"on", on}});
    browser::send(message, all_bytes);
    return true;
}

void SavedWorkBridge::restore(PageState& state, const Json& message, std::string_view bytes,
                              std::vector<Incoming> art) {
    SavedWork work{.scenario = message["scenario"], .sample_art = message["sampleArt"]};
    for (const Json& ini : message["inis"]) {
        work.inis.emplace_back(ini["name"], bytes.substr(0, ini["size"]));
        bytes.remove_prefix(work.inis.back().second.size());
    }
    for (const Json& file : message["art"]) work.art.emplace_back(file["path"], file["on"]);
    const Revision before = state.project().opened_revision();
    state.apply(RestoreWork{std::move(work), std::move(art)});
    if (state.project().opened_revision() == before) return;
    work_sent_ = Watch(state.project().work_revision());
    browser::send({{"type", "restored"}, {"workspace", state.project().opened_revision().number()}});
}

}  // namespace tickscope

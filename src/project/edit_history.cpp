#include "project/edit_history.h"

#include <utility>

#include "base/scan.h"

namespace tickscope {
namespace {

bool same_layer(const IniLayer& a, const IniLayer& b) {
    return a.role == b.role && a.file->name() == b.file->name() &&
           (a.file == b.file || a.file->stored().lines == b.file->stored().lines);
}

std::string_view stored_lines(const IniFilePointer& file) { return file ? std::string_view(file->stored().lines) : ""; }

}  // namespace

EditHistory::EditHistory(Files opened, std::size_t most_bytes) : present_(std::move(opened)), most_bytes_(most_bytes) {}

void EditHistory::record(const Files& files, std::string_view group) {
    if (std::ranges::equal(files, present_, same_layer)) return;
    forget_future();
    if (!group.empty() && group == group_) {
        bytes_ -= past_.back().bytes;
        past_.pop_back();
    } else {
        before_group_ = present_;
        group_ = group;
    }
    present_ = files;
    // A drag that comes back to where it began leaves nothing to undo.
    if (std::ranges::equal(present_, before_group_, same_layer)) return end_group();
    push(past_, present_, before_group_);
    if (group.empty()) end_group();
    forget_oldest();
}

void EditHistory::record_events(EventsChange change) {
    end_group();
    forget_future();
    push(past_, present_, present_, std::make_shared<const EventsChange>(std::move(change)));
    forget_oldest();
}

void EditHistory::forget_future() {
    for (const Change& change : std::exchange(future_, {})) bytes_ -= change.bytes;
}

void EditHistory::forget_oldest() {
    auto kept = past_.begin();
    for (; bytes_ > most_bytes_ && kept + 1 != past_.end(); ++kept) bytes_ -= kept->bytes;
    past_.erase(past_.begin(), kept);
}

void EditHistory::end_group() {
    group_.clear();
    before_group_.clear();
}

const EditHistory::Files& EditHistory::undo() { return travel(past_, future_); }
const EditHistory::Files& EditHistory::redo() { return travel(future_, past_); }

void EditHistory::push(std::vector<Change>& changes, const Files& from, const Files& to,
                       std::shared_ptr<const EventsChange> events) {
    Change& change = changes.emplace_back();
    if (events) change.bytes = sizeof(Event) * (events->before.events.size() + events->after.events.size());
    change.events = std::move(events);
    for (const IniLayer& layer : to) {
        const IniFilePointer neighbour = file_called(from, layer.file->name());
        Difference& difference = change.layers.emplace_back(layer, layer.file->name(), neighbour == layer.file);
        difference.layer.file = nullptr;
        if (!difference.same_file) {
            const std::string_view known = stored_lines(neighbour);
            const std::string_view wanted = stored_lines(layer.file);
            const auto [head, tail] = shared_ends(known, wanted);
            difference.head = head;
            difference.tail = tail;
            difference.middle = {layer.file->stored().habits,
                                 std::string(wanted.substr(head, wanted.size() - head - tail))};
            difference.warnings = layer.file->warnings();
        }
        change.bytes += sizeof(Difference) + difference.name.size() + difference.middle.lines.size();
    }
    bytes_ += change.bytes;
}

const EditHistory::Files& EditHistory::travel(std::vector<Change>& along, std::vector<Change>& back) {
    end_group();
    if (along.empty()) return present_;
    Files files;
    for (Difference& difference : along.back().layers) {
        // A file that is both rules and art may be listed twice, and stays one file.
        IniFilePointer file = file_called(difference.same_file ? present_ : files, difference.name);
        if (!file) {
            const std::string_view known = stored_lines(file_called(present_, difference.name));
            difference.middle.lines.insert(0, known.substr(0, difference.head))
                .append(known.substr(known.size() - difference.tail));
            file = std::make_shared<const IniFile>(difference.name, std::move(difference.middle), difference.warnings);
        }
        files.emplace_back(difference.layer).file = file;
    }
    bytes_ -= along.back().bytes;
    push(back, files, present_, std::move(along.back().events));
    along.pop_back();
    present_ = std::move(files);
    return present_;
}

}  // namespace tickscope

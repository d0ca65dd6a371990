#include "reports/unified_diff.h"

#include <algorithm>
#include <map>

#include "base/format.h"
#include "base/text.h"

namespace tickscope {
namespace {

constexpr std::size_t lines_of_context = 3;

std::string bytes_to_compare(const IniFile& file) {
    const IniHabits& habits = file.stored().habits;
    return habits.units == IniHabits::Units::Bytes && habits.line_end != "\r" ? saved_bytes(file) : file.text();
}

std::vector<std::string_view> lines_with_ends(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

// For each line that is edited, counting from 0, how many lines are added to it.
std::map<std::size_t, std::size_t> edited_lines(const IniFile& file, const Edits& edits) {
    std::vector<std::size_t> ends;
    for (std::size_t end = file.text().find('\n'); end != std::string::npos; end = file.text().find('\n', end + 1))
        ends.push_back(end);
    std::map<std::size_t, std::size_t> added;
    for (const Edit& edit : edits) {
        if (edit.file == file.name())
            added[std::ranges::lower_bound(ends, edit.offset) - ends.begin()] += std::ranges::count(edit.text, '\n');
    }
    return added;
}

class DiffWriter {
public:
    DiffWriter(std::string_view before, std::string_view after)
        : old_(lines_with_ends(before)), new_(lines_with_ends(after)) {}

    std::string hunks(const std::map<std::size_t, std::size_t>& edited) {
        for (auto at = edited.begin(); at != edited.end(); ++at) {
            if (hunk_.empty()) open_hunk(at->first);
            keep_until(at->first);
            change_line(at->second);
            const auto next = std::next(at);
            if (next == edited.end() || next->first > old_at_ + 2 * lines_of_context) close_hunk();
        }
        return std::move(text_);
    }

private:
    void put(char sign, std::string_view line) {
        (hunk_ += sign).append(line);
        if (!line.ends_with('\n')) hunk_ += "\n\\ No newline at end of file\n";
    }

    // A line that is only added to is context itself. With more context before than after, patch expects the file's
    // end.
    void open_hunk(std::size_t edited) {
        const bool is_context = is_unchanged(edited, new_at_ + edited - old_at_);
        const std::size_t line = edited - std::min(edited, lines_of_context - (is_context ? 1 : 0));
        new_at_ += line - old_at_;
        old_at_ = old_start_ = line;
        new_start_ = new_at_;
    }

    bool is_unchanged(std::size_t old_line, std::size_t new_line) const {
        return old_line < old_.size() && new_line < new_.size() && old_[old_line] == new_[new_line];
    }

    void keep_until(std::size_t line) {
        for (; old_at_ < std::min(line, old_.size()); ++new_at_) put(' ', old_[old_at_++]);
    }

    void change_line(std::size_t added) {
        const std::size_t end = std::min(new_at_ + 1 + added, new_.size());
        if (is_unchanged(old_at_, new_at_)) {
            keep_until(old_at_ + 1);
        } else if (old_at_ < old_.size()) {
            put('-', old_[old_at_++]);
        }
        while (new_at_ < end) put('+', new_[new_at_++]);
    }

    void close_hunk() {
        keep_until(old_at_ + lines_of_context);
        text_ += text_of("@@ -{},{} +{},{} @@\n{}", old_start_ + 1, old_at_ - old_start_, new_start_ + 1,
                         new_at_ - new_start_, hunk_);
        hunk_.clear();
    }

    std::vector<std::string_view> old_, new_;
    std::size_t old_at_ = 0, new_at_ = 0, old_start_ = 0, new_start_ = 0;
    std::string text_, hunk_;
};

}  // namespace

std::string unified_diff(const IniFile& before, const IniFile& after, const Edits& edits) {
    const std::string old_bytes = bytes_to_compare(before);
    const std::string new_bytes = bytes_to_compare(after);
    if (old_bytes == new_bytes) return "";
    // The tab ends a name that has blanks in it.
    return text_of("--- {0}{1}\n+++ {0}{1}\n", printable(before.name()), before.name().contains(' ') ? "\t" : "") +
           DiffWriter(old_bytes, new_bytes).hunks(edited_lines(before, edits));
}

}  // namespace tickscope

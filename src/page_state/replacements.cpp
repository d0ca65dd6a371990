#include "page_state/replacements.h"

#include "formats/art/mix.h"

namespace tickscope {
namespace {

// A snippet may well halve from one version to the next.
constexpr std::uint64_t least_suspect_loss_bytes = 500;
constexpr std::size_t longest_quoted_text = 60;

bool is_much_shorter(std::uint64_t bytes, std::uint64_t old_bytes) {
    return bytes < old_bytes / 2 && old_bytes - bytes >= least_suspect_loss_bytes;
}

Diagnostic shortness_warning(const std::string& path, std::uint64_t bytes, std::uint64_t old_bytes) {
    return {Severity::Warning,
            {path},
            text_of("not opened yet, since it may be cut short. It has {} bytes, and the open file that it would "
                    "replace has {}.",
                    bytes, old_bytes)};
}

Diagnostic refusal(const std::string& path, std::string_view cause) {
    return refuse(path, text_of("not opened, since {}. The open file of that name is kept.", cause)).error();
}

// A failed download is one short line, which says best what went wrong.
std::string why_ini_is_empty(const IniFile& file) {
    const std::string_view text = trimmed(file.text());
    if (text.empty()) return "it is empty";
    if (text.size() <= longest_quoted_text && !text.contains('\n')) return text_of("it holds only \"{}\"", text);
    return "it has no [section] with a key=value line under it";
}

Result<bool> is_empty_art(const Incoming& file) {
    const std::uint64_t size = file.source->size();
    if (size == 0 || !same_ignoring_case(extension_of(file_name_of(file.path)), "mix")) return size == 0;
    const auto start = FileSpan::whole(file.path, file.source).read(0, longest_mix_header);
    if (is_pending(start)) return pending();
    const auto header =
        start.and_then([&](const std::string& bytes) { return read_mix_header(file.path, bytes, size); });
    return header && header->members == 0;
}

void screen_inis(Intake& intake, const Workspace& open, ShortFiles& held) {
    for (const IniFilePointer& file : std::exchange(intake.inis, {})) {
        const std::vector<IniFilePointer> namesakes = open.inis_replaced_by(*file);
        const IniFilePointer old = namesakes.empty() ? nullptr : namesakes.front();
        if (old && !old->sections().empty() && file->sections().empty()) {
            intake.problems.push_back(refusal(file->name(), why_ini_is_empty(*file)));
        } else if (old && is_much_shorter(file->text().size(), old->text().size())) {
            held.warnings.push_back(
                shortness_warning(file->name(), saved_bytes(*file).size(), saved_bytes(*old).size()));
            held.intake.inis.push_back(file);
        } else {
            intake.inis.push_back(file);
        }
    }
}

// Art of the same name in another folder is not replaced, but the game may no longer reach it.
Result<void> screen_art(Intake& intake, const Workspace& open, ShortFiles& held) {
    std::map<std::string, std::uint64_t> old_sizes;
    for (const ListedFile& old : open.art.listing()) {
        if (!old.nested && old.role != FileRole::Damaged) old_sizes.emplace(upper(file_name_of(old.path)), old.size);
    }
    bool waiting = false;
    for (Incoming& file : std::exchange(intake.art, {})) {
        const auto old = old_sizes.find(upper(file_name_of(file.path)));
        const Result<bool> is_empty = old == old_sizes.end() ? false : is_empty_art(file);
        if (!is_empty) {
            waiting = true;
        } else if (*is_empty) {
            intake.problems.push_back(refusal(file.path, "it is empty"));
        } else if (old != old_sizes.end() && is_much_shorter(file.source->size(), old->second)) {
            held.warnings.push_back(shortness_warning(file.path, file.source->size(), old->second));
            held.intake.art.push_back(std::move(file));
        } else {
            intake.art.push_back(std::move(file));
        }
    }
    if (waiting) return pending();
    return {};
}

}  // namespace

bool may_be_cut_short(const IniFile& file, const IniFile& old) {
    const std::string &text = file.text(), &old_text = old.text();
    if ((file.sections().empty() && !old.sections().empty()) || is_much_shorter(text.size(), old_text.size()))
        return true;
    return text.size() + least_suspect_loss_bytes <= old_text.size() && !text.ends_with('\n') &&
           old_text.starts_with(text) && !is_blank(old_text[text.size()]);
}

Result<ShortFiles> hold_back_bad_replacements(Intake& intake, const Workspace& open) {
    ShortFiles held;
    screen_inis(intake, open, held);
    TICKSCOPE_TRY(screen_art(intake, open, held));
    return held;
}

}  // namespace tickscope

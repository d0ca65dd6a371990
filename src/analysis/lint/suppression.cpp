#include "analysis/lint/suppression.h"

#include "analysis/lint/all_rules.h"
#include "model/layers/game_folders.h"

namespace tickscope {
namespace {

constexpr int end_of_file = std::numeric_limits<int>::max();

struct Silence {
    std::string_view rule;
    int first_line = 0, last_line = end_of_file;
};

class SilenceReader {
public:
    SilenceReader(Inspection& inspection, const IniFile& file) : inspection_(inspection), file_(file) {}

    std::vector<Silence> read() {
        std::string_view rest = file_.text();
        for (int number = 1; !rest.empty(); ++number) {
            const std::size_t end = std::min(rest.find('\n'), rest.size());
            read_line(trimmed(rest.substr(0, end)), number);
            rest.remove_prefix(std::min(end + 1, rest.size()));
        }
        close_section(end_of_file);
        return std::move(silences_);
    }

private:
    void read_line(std::string_view line, int number) {
        for (std::size_t at = line.find(';'); at != std::string_view::npos; at = line.find(';', at + 1)) {
            read_comment(trimmed(line.substr(at + 1, line.find(';', at + 1) - at - 1)), number);
        }
        if (line.empty() || line.starts_with(';')) return;
        const bool is_header = line.starts_with('[') && line.contains(']');
        if (is_header) close_section(number - 1);
        for (const std::string_view rule : std::exchange(waiting_, {}))
            (is_header ? in_section_ : silences_).push_back({rule, number, number});
    }

    void close_section(int last_line) {
        for (const Silence& open : std::exchange(in_section_, {}))
            silences_.push_back({open.rule, open.first_line, last_line});
    }

    // What follows " -- " is the author's reason.
    void read_comment(std::string_view comment, int number) {
        constexpr std::string_view marker = "tickscope:";
        if (!same_ignoring_case(comment.substr(0, marker.size()), marker)) return;
        std::string text = lower(comment.substr(marker.size(), comment.find(" --") - marker.size()));
        std::ranges::replace_if(text, [](char c) { return c == ',' || is_blank(c); }, ' ');
        const std::vector<std::string_view> words = split(text, ' ');
        const auto complain = [&](std::string_view why) {
            inspection_.add(suppression_unknown_rule, file_.place_of(comment, number),
                            text_of("this comment silences nothing: {}", why), std::nullopt, "");
        };
        if (words.size() < 2 || (words[0] != "ignore" && words[0] != "ignore-file"))
            return complain("write \"tickscope: ignore RULE\" or \"tickscope: ignore-file RULE\".");
        for (const std::string_view word : std::span(words).subspan(1)) {
            const Rule* rule = rule_called(word);
            if (!rule) return complain(no_such_rule(word));
            words[0] == "ignore" ? waiting_.push_back(rule->id) : silences_.push_back({rule->id});
        }
    }

    Inspection& inspection_;
    const IniFile& file_;
    std::vector<std::string_view> waiting_;  // For the next line that is not only a comment.
    std::vector<Silence> in_section_, silences_;
};

std::pair<std::string_view, int> start_of(const Silence& silence) { return {silence.rule, silence.first_line}; }

// Each then reaches as far as any before it for the same rule, so that only the last to start need be asked.
std::vector<Silence> in_order_of_start(std::vector<Silence> silences) {
    std::ranges::sort(silences, {}, start_of);
    for (std::size_t i = 1; i < silences.size(); ++i) {
        if (silences[i].rule == silences[i - 1].rule)
            silences[i].last_line = std::max(silences[i].last_line, silences[i - 1].last_line);
    }
    return silences;
}

const IniFile* commentable_file(const Mod& mod, const Finding& finding) {
    for (const LayerFiles* files : {&mod.layers.rules, &mod.layers.art}) {
        const auto file = std::ranges::find(*files, finding.place.file, &IniFile::name);
        if (file != files->end()) return is_assumed(**file) || is_generated(**file) ? nullptr : file->get();
    }
    return nullptr;
}

bool may_have_silences(const IniFile& file) {
    // The colon is rare in an INI file, so this is much faster than seeking the word in any case.
    constexpr std::string_view word = "tickscope";
    const std::string_view text = file.text();
    for (std::size_t at = text.find(':', word.size()); at != std::string_view::npos; at = text.find(':', at + 1)) {
        if (same_ignoring_case(text.substr(at - word.size(), word.size()), word)) return true;
    }
    return false;
}

}  // namespace

bool can_be_silenced(const Mod& mod, const Finding& finding) {
    return finding.rule != suppression_unknown_rule.id && finding.place.line > 0 && commentable_file(mod, finding);
}

std::optional<Edit> silencing(const Mod& mod, const Finding& finding) {
    if (!can_be_silenced(mod, finding)) return std::nullopt;
    const IniFile& file = *commentable_file(mod, finding);
    const std::string_view text = file.text();
    std::size_t start = 0;
    for (int line = 1; line < finding.place.line; ++line) start = text.find('\n', start) + 1;
    const std::string_view line = file.line_around(text.substr(start, 0));
    const bool is_about_file = finding.place.line == 1 && finding.place.length() == 0 && !line.starts_with('[');
    const std::string comment = text_of("; tickscope: {} {}", is_about_file ? "ignore-file" : "ignore", finding.rule);
    // On a line of its own it cannot make a line too long. But what stands on line 1 can change how a file is read.
    if (finding.place.line == 1) return replacing(file, line.substr(line.size()), " " + comment);
    return replacing(file, line.substr(0, 0), comment + '\n');
}

void apply_suppressions(Inspection& inspection) {
    for (const IniFile* file : inspection.mod->layers.files()) {
        if (!may_have_silences(*file)) continue;
        const std::vector<Silence> silences = in_order_of_start(SilenceReader(inspection, *file).read());
        std::erase_if(inspection.findings, [&](const Finding& finding) {
            const Place& place = finding.place;
            const auto after = std::ranges::upper_bound(silences, std::pair(finding.rule, place.line), {}, start_of);
            if (place.file != file->name() || after == silences.begin()) return false;
            return std::prev(after)->rule == finding.rule && place.line <= std::prev(after)->last_line;
        });
    }
}

}  // namespace tickscope

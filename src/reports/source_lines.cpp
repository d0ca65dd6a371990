#include "reports/source_lines.h"

#include <utility>

#include "base/format.h"

namespace tickscope {
namespace {

// The hash is of UTF-16 code units.
void append_code_units(std::vector<std::uint32_t>& units, std::string_view character) {
    std::uint32_t point = static_cast<unsigned char>(character[0]);
    if (character.size() > 1) point &= 0xFFU >> (character.size() + 1);
    for (const char byte : character.substr(1)) point = point << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
    if (point < 0x10000) return units.push_back(point);
    units.push_back(0xD800 + ((point - 0x10000) >> 10));
    units.push_back(0xDC00 + (point & 0x3FF));
}

std::vector<std::string> hashes_of_lines(std::string_view text) {
    constexpr std::size_t window = 100;
    constexpr std::uint64_t multiplier = 37;
    constexpr std::uint32_t end_mark = 65535;
    std::vector<std::uint32_t> units;
    std::vector<std::size_t> starts{0};
    while (!text.empty()) {
        const std::string_view character = text.substr(0, std::max<std::size_t>(utf8_sequence_length(text), 1));
        text.remove_prefix(character.size());
        if (character != " " && character != "\t" && character != "\r") append_code_units(units, character);
        if (character == "\n") starts.push_back(units.size());
    }
    units.push_back(end_mark);
    units.resize(units.size() + window);

    std::vector<std::string> hashes;
    hashes.reserve(starts.size());
    std::unordered_map<std::uint64_t, int> seen;
    for (const std::size_t start : starts) {
        std::uint64_t hash = 0;
        for (const std::uint32_t unit : std::span(units).subspan(start, window)) hash = hash * multiplier + unit;
        hashes.push_back(text_of("{:x}:{}", hash, ++seen[hash]));
    }
    return hashes;
}

}  // namespace

std::string_view SourceLines::at(const Place& place) {
    const std::size_t file = index_of(place.file);
    if (!has_line(file, place.line)) return "";
    const std::string_view text = files_[file]->text();
    return files_[file]->line_around(text.substr(lines_[file].starts[place.line - 1], 0));
}

Place SourceLines::place_of(const std::string& name, std::size_t offset) {
    const std::size_t file = index_of(name);
    const auto line = std::ranges::upper_bound(lines_[file].starts, offset) - lines_[file].starts.begin();
    return files_[file]->place_of(std::string_view(files_[file]->text()).substr(offset, 0), static_cast<int>(line));
}

std::string SourceLines::line_hash(const Place& place) {
    const std::size_t file = index_of(place.file);
    if (!has_line(file, place.line)) return "";
    std::vector<std::string>& hashes = lines_[file].hashes;
    if (hashes.empty()) hashes = hashes_of_lines(files_[file]->text());
    return hashes[place.line - 1];
}

bool SourceLines::has_line(std::size_t file, int line) const {
    return file < files_.size() && line >= 1 && std::cmp_less_equal(line, lines_[file].starts.size());
}

std::size_t SourceLines::index_of(const std::string& name) {
    const std::size_t file = std::ranges::find(files_, name, &IniFile::name) - files_.begin();
    if (file == files_.size() || !lines_[file].starts.empty()) return file;
    const std::string& text = files_[file]->text();
    std::vector<std::size_t>& starts = lines_[file].starts;
    starts.push_back(0);
    for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', end + 1))
        starts.push_back(end + 1);
    return file;
}

}  // namespace tickscope

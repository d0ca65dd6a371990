// How a program reads an INI file's lines (docs/engine/other-engines.md, sections 1, 2 and 4). All off is OpenTS.
#pragma once

namespace tickscope {

struct IniDialect {
    bool cuts_long_lines = false;
    bool loses_last_line = false;  // If it has no LF.
    bool keeps_byte_order_mark = false;
    bool sees_one_copy_of_repeats = false;  // Of a header or a key. Nobody can tell which, so the last is taken.
    bool cuts_comments_before_headers = false;
    bool trims_section_names = false;
    // The CnCNet client reads the file first, and writes it out again for the game. An entry's value may then be empty.
    bool is_client_source = false;

    bool operator==(const IniDialect&) const = default;
};

// What is left of an engine's ways for a file that the client has rewritten.
constexpr IniDialect through_client(IniDialect engine) {
    return {.cuts_long_lines = engine.cuts_long_lines,
            .cuts_comments_before_headers = true,
            .trims_section_names = engine.trims_section_names,
            .is_client_source = true};
}

}  // namespace tickscope

// A share link: the page's address, "#s=", and the scenario as raw deflate in unpadded base64url.
#pragma once

#include "base/diagnostic.h"
#include "scenario/scenario.h"

namespace tickscope {

inline constexpr std::string_view link_mark = "#s=";
inline constexpr std::size_t most_unpacked_link_bytes = std::size_t{16} << 20;

// What messages call a scenario that came as a link.
inline constexpr std::string_view link_name = "the link";

// Tells a link from the text of an INI file or a scenario, which may mention one.
bool is_link(std::string_view text);

// The scenario's JSON text, not yet parsed. Takes the whole link, or as little as what follows "#s=".
// An error names no file, and its message is a whole sentence.
Result<std::string> unpack_link(std::string_view link_or_fragment);

inline constexpr std::string_view default_link_base = "http://127.0.0.1:8080/";

// Unpadded.
std::string base64url(std::string_view bytes);

// `base` without any fragment, "#s=", and the scenario as raw deflate in unpadded base64url. Slim it first.
std::string share_link(const Scenario& scenario, std::string_view base);

// The same for the text of a scenario or a lesson.
std::string link_holding(std::string_view json, std::string_view base);

}  // namespace tickscope

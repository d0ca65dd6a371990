#include "cli/command_line.h"
#include "cli/disk.h"
#include "formats/art/pal.h"
#include "scenario/json.h"

namespace tickscope {
namespace {

constexpr std::int64_t most_pixels_summed = 4000000000;

struct Inspection {
    Json json;
    std::string text;
};

std::string hex32(std::uint32_t value) { return text_of("{:08x}", value); }

Result<Inspection> inspect_shp(const FileSpan& file) {
    const auto shp =
        file.read_all().and_then([&](std::string bytes) { return Shp::open(file.path, std::move(bytes)); });
    if (!shp) return std::unexpected(shp.error());
    // Frames may share their rows, so a small file can hold any number of pixels.
    std::int64_t pixels = 0;
    for (const ShpRecord& frame : shp->records()) pixels += frame.empty() ? 0 : frame.width * frame.height;
    if (pixels > most_pixels_summed)
        return refuse(file.path, "its pictures together are over the limit of 4,000,000,000 pixels for a checksum");
    const std::string crc = hex32(all_frames_crc32(*shp));
    Inspection result{
        {{"format", "shp"},
         {"width", shp->width()},
         {"height", shp->height()},
         {"frames", shp->frames()},
         {"crc32", crc}},
        text_of("SHP, {} x {}, {}, CRC-32 {}\n", shp->width(), shp->height(), count_of(shp->frames(), "picture"), crc)};
    for (int number = 0; const ShpRecord& frame : shp->records()) {
        result.text += frame.empty() ? text_of("{:>5}  empty\n", number)
                                     : text_of("{:>5}  {} x {} at {},{}  flags {}\n", number, frame.width, frame.height,
                                               frame.x, frame.y, frame.flags);
        ++number;
    }
    return result;
}

Result<Inspection> inspect_mix(const FileSpan& file) {
    const auto archive = Archive::open(file);
    if (!archive) return std::unexpected(archive.error());
    report(archive->index.problems);
    const MixHeader& header = archive->index.header;
    if (const auto matches = archive->digest_matches(); matches && !*matches) {
        report(
            {Severity::Warning, {file.path}, "its checksum does not match its data, so the game would not cache it"});
    }
    Inspection result{
        {{"format", "mix"}, {"encrypted", header.encrypted}, {"digest", header.has_digest}, {"members", Json::array()}},
        text_of("MIX, {}{}{}\n", count_of(header.members, "member"), header.encrypted ? ", encrypted" : "",
                header.has_digest ? ", with a checksum" : "")};
    for (const MixMember& member : archive->index.members) {
        result.json["members"].push_back({{"id", hex32(member.id)}, {"offset", member.offset}, {"size", member.size}});
        result.text += text_of("  {}  {:>10} bytes at {}\n", hex32(member.id), member.size, member.offset);
    }
    return result;
}

Result<Inspection> inspect_pal(const FileSpan& file) {
    const auto palette = file.read_all().and_then([&](const std::string& bytes) { return read_pal(file.path, bytes); });
    if (!palette) return std::unexpected(palette.error());
    Inspection result{{{"format", "pal"}}, "PAL, 256 colours\n"};
    for (int index = 0; const Rgb colour : *palette) {
        result.json["colours"].push_back({colour.r, colour.g, colour.b});
        result.text += text_of("{:02x}{:02x}{:02x}{}", colour.r, colour.g, colour.b, ++index % 16 == 0 ? '\n' : ' ');
    }
    return result;
}

Result<Inspection> inspect(const FileSpan& file) {
    const std::string extension = lower(extension_of(file.path));
    if (extension == "mix") return inspect_mix(file);
    if (extension == "pal") return inspect_pal(file);
    if (extension == "shp" || extension == "tem" || extension == "sno") return inspect_shp(file);
    // Without a telling name, as for a member given by its id, the first format that fits is taken.
    for (const auto reader : {inspect_shp, inspect_pal, inspect_mix}) {
        if (auto result = reader(file)) return result;
    }
    return refuse(file.path, "not an SHP, PAL or MIX file");
}

// A file's own name may hold a "!", so the longest prefix that opens is the file.
Result<FileSpan> open_member(const std::string& path) {
    std::size_t end = path.size();
    auto source = open_file(path);
    while (!source && end > 0 && path.rfind('!', end - 1) != std::string::npos) {
        end = path.rfind('!', end - 1);
        source = open_file(path.substr(0, end));
    }
    if (!source) return std::unexpected(source.error());
    return resolve_member_path(FileSpan::whole(display_name(path.substr(0, end)), *source),
                               std::string_view(path).substr(std::min(end + 1, path.size())));
}

struct InspectArguments {
    std::string path;
    bool as_json = false;
};

void declare_inspect(CLI::App& command, InspectArguments& arguments) {
    command.add_option("FILE", arguments.path, "The file; a.mix!b.shp names a member of an archive")
        ->type_name("")
        ->required();
    add_json_flag(command, arguments.as_json);
}

Exit run_inspect(const InspectArguments& arguments) {
    const auto result = open_member(arguments.path).and_then(inspect);
    if (!result) return give_up(result.error());
    print(arguments.as_json ? json_text(result->json) + "\n" : result->text);
    return Exit::Success;
}

}  // namespace

void add_inspect_command(CommandLine& line) {
    line.add("inspect", "Describe an SHP, PAL or MIX file", declare_inspect, run_inspect);
}

}  // namespace tickscope

// A MIX archive's bytes: its index, digest and nested archives, and mounting it as part of a game folder.
#include <functional>
#include <map>

#include "base/byte_reader.h"
#include "formats/art/mix_writer.h"
#include "fuzz/targets/seeds.h"
#include "kinds/anim/anim_type.h"
#include "project/workspace.h"

namespace tickscope::fuzz {
namespace {

constexpr std::array member_names{"CACHE.MIX", "LOCAL.MIX", "CONQUER.MIX", "TEMPERAT.MIX",
                                  "RULES.INI", "ART.INI",   "KINDS.SHP",   "ANIM.PAL"};

// As in a browser, a slice that is asked for in one round of loading arrives before the next.
class SlowSource final : public ByteSource {
public:
    explicit SlowSource(std::string_view bytes) : bytes_(bytes) {}

    std::uint64_t size() const override { return bytes_.size(); }

    Result<std::string> read(std::uint64_t offset, std::size_t size) override {
        expect(size > 0 && offset <= bytes_.size() && size <= bytes_.size() - offset, "a read lies within the file");
        if (round_ == asked_in_.try_emplace({offset, size}, round_).first->second) return pending();
        return std::string(bytes_.substr(static_cast<std::size_t>(offset), size));
    }

    void end_round() { ++round_; }

private:
    std::string_view bytes_;
    std::map<std::pair<std::uint64_t, std::size_t>, int> asked_in_;
    int round_ = 0;
};

// Members may overlap, so a small file can hold any number of archives; `budget` counts those opened.
void walk_archive(const FileSpan& file, int& budget) {
    if (--budget < 0) return;
    const auto archive = Archive::open(file);
    if (!archive) return expect(archive.error().place.file == file.path, "a refusal names the file");
    expect(file.depth < deepest_archive_nesting, "no archive opens past the nesting limit");
    expect(archive->digest_matches().has_value(), "the digest can be judged");
    for (const MixMember& member : archive->index.members) {
        const MixMember* found = archive->index.find(member.id);
        expect(found != nullptr && found->id == member.id, "every member can be looked up");
        const auto span = archive->span_of(member, "member");
        if (!span) continue;
        expect(span->offset + span->size <= file.offset + file.size, "a member lies within its archive");
        walk_archive(*span, budget);
    }
}

// What a user would see of a game folder that holds just this.
std::string mounted_from(const ByteSourcePointer& source, const std::function<void()>& end_round = [] {}) {
    Workspace workspace;
    workspace.art.add("TIBSUN.MIX", source);
    for (int round = 0; round < 100; ++round) {
        const ModPointer mod = workspace.load(MissingArt::IsAssumed);
        const auto shape = workspace.art.shape("KINDS.SHP", Fetch::AsFile).value_or(nullptr);
        const auto palette = workspace.art.palette("ANIM.PAL").value_or(std::nullopt);
        if (workspace.art.waiting()) {
            end_round();
            continue;
        }
        std::string seen =
            text_of("{} {} {}", mod->types<AnimType>().size(), shape ? shape->frames() : -1, palette.has_value());
        for (const ListedFile& file : workspace.art.listing()) seen += text_of("\n{} {}", file.path, file.note);
        return seen;
    }
    expect(false, "loading ends");
    return "";
}

void run_mix(std::string_view bytes) {
    const auto source = std::make_shared<MemorySource>(std::string(bytes));
    int budget = 24;
    walk_archive(FileSpan::whole("a.mix", source), budget);
    const auto slow = std::make_shared<SlowSource>(bytes);
    expect(mounted_from(source) == mounted_from(slow, [&] { slow->end_round(); }),
           "slices that arrive late give the same mod");

    const auto written = std::make_shared<MemorySource>(write_mix(std::array{NamedBytes{"A", std::string(bytes)}}));
    expect(
        resolve_member_path(FileSpan::whole("", written), "a").and_then(&FileSpan::read_all).value_or("lost") == bytes,
        "a written member reads the same");
}

Inputs mix_seeds() {
    Inputs seeds = files_in("tests/data/made", "mix");
    std::string game = write_mix(std::array<NamedBytes, 4>{{{"RULES.INI", "[Animations]\n0=KINDS\n"},
                                                            {"ART.INI", "[KINDS]\nRate=450\n"},
                                                            {"KINDS.SHP", bytes_at("tests/data/made/kinds.shp")},
                                                            {"ANIM.PAL", std::string(768, '\1')}}});
    seeds.push_back(write_mix(
        std::array<NamedBytes, 2>{{{"CACHE.MIX", bytes_at("tests/data/made/digest.mix")}, {"LOCAL.MIX", game}}}));
    for (int depth = 0; depth <= deepest_archive_nesting; ++depth) {
        seeds.push_back(game);
        game = write_mix(std::array{NamedBytes{member_names[depth % 4], game}});
    }
    return seeds;
}

// The index holds hashes of names.
Inputs mix_words() {
    Inputs words;
    for (const char* name : member_names) append_little(words.emplace_back(), mix_id(name), 4);
    return words;
}

const Target mix_target({.name = "mix", .run = run_mix, .seeds = mix_seeds, .dictionary = mix_words});

}  // namespace
}  // namespace tickscope::fuzz

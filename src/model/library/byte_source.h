// A file that is read in slices, because a game folder is too big to hold and a browser cannot read on the spot.
//
// Any Result in this folder may be "pending": a slice has been asked for and has not arrived. The caller waits for
// it and repeats the call, which then asks for the very same slices.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace tickscope {

inline constexpr std::string_view pending_rule = "pending";

// `return pending();`
std::unexpected<Diagnostic> pending();

template <class T>
bool is_pending(const Result<T>& result) {
    return !result && result.error().rule == pending_rule;
}

class ByteSource {
public:
    virtual ~ByteSource() = default;

    virtual std::uint64_t size() const = 0;

    // Exactly those bytes, pending(), or refuse("", cause). The range is never empty and lies within size().
    virtual Result<std::string> read(std::uint64_t offset, std::size_t size) = 0;
};

using ByteSourcePointer = std::shared_ptr<ByteSource>;

class MemorySource final : public ByteSource {
public:
    explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}

    std::uint64_t size() const override { return bytes_.size(); }
    Result<std::string> read(std::uint64_t offset, std::size_t size) override;

private:
    std::string bytes_;
};

// A loose file, or a member of an archive.
struct FileSpan {
    std::string path;  // "MIX/TibSun.mix!tem.mix"
    ByteSourcePointer source;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    int depth = 0;  // How many archives enclose it.

    static FileSpan whole(std::string path, ByteSourcePointer source);

    // Shorter if the file ends first. Failures name this file.
    Result<std::string> read(std::uint64_t from, std::size_t most) const;

    // Refuses a file over 128 MB.
    Result<std::string> read_all() const;
};

}  // namespace tickscope

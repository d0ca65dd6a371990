// Small files, archives and sources for the art tests.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/art/mix_writer.h"
#include "model/library/byte_source.h"

namespace tickscope::testing {

std::string from_hex(std::string_view digits);

// One of the free files in tests/data/made.
std::string made_file(const std::string& name);

// An SHP of empty frames, whose count tells one copy from another.
std::string shp_of(int frames);
std::string mix_of(const std::vector<NamedBytes>& files);

ByteSourcePointer in_memory(std::string bytes);
FileSpan file_of(std::string name, std::string bytes);

// Changes a few of the first `reach` bytes, and sometimes cuts the file short.
std::string corrupted(std::string bytes, int seed, std::size_t reach);

template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : result.error().place.file + ": " + result.error().message;
}

// Like a browser's file: a slice is pending until deliver(). Zeros follow `start` up to `size`.
class SlowSource final : public ByteSource {
public:
    explicit SlowSource(std::string start, std::uint64_t size = 0);

    std::uint64_t size() const override { return size_; }
    Result<std::string> read(std::uint64_t offset, std::size_t size) override;

    void deliver() { delivered.merge(asked); }
    std::uint64_t bytes_delivered() const;

    std::set<std::pair<std::uint64_t, std::size_t>> asked, delivered;
    bool broken = false;

private:
    std::string start_;
    std::uint64_t size_;
};

}  // namespace tickscope::testing

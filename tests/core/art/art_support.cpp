#include "art/art_support.h"

#include <doctest/doctest.h>

#include "base/byte_reader.h"
#include "base/random.h"
#include "formats/art/shp_writer.h"
#include "support/files.h"

namespace tickscope::testing {

std::string from_hex(std::string_view digits) {
    std::string bytes;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        bytes += static_cast<char>(std::stoi(std::string(digits.substr(at, 2)), nullptr, 16));
    }
    return bytes;
}

std::string made_file(const std::string& name) { return project_file("tests/data/made/" + name); }

std::string shp_of(int frames) { return write_shp(8, 8, std::vector<Picture>(frames)); }

std::string mix_of(const std::vector<NamedBytes>& files) { return write_mix(files); }

ByteSourcePointer in_memory(std::string bytes) { return std::make_shared<MemorySource>(std::move(bytes)); }

FileSpan file_of(std::string name, std::string bytes) {
    return FileSpan::whole(std::move(name), in_memory(std::move(bytes)));
}

std::string corrupted(std::string bytes, int seed, std::size_t reach) {
    Random random(seed);
    const auto last = static_cast<std::int64_t>(std::min(reach, bytes.size())) - 1;
    for (int n = random.between(1, 4); n > 0; --n) bytes[random.between(0, last)] = static_cast<char>(random.draw());
    if (seed % 4 == 0) bytes.resize(random.between(0, std::ssize(bytes)));
    return bytes;
}

SlowSource::SlowSource(std::string start, std::uint64_t size)
    : start_(std::move(start)), size_(std::max<std::uint64_t>(size, start_.size())) {}

Result<std::string> SlowSource::read(std::uint64_t offset, std::size_t size) {
    REQUIRE((size > 0 && fits_within(offset, size, size_)));
    if (broken) return refuse("", "cannot be read");
    if (!delivered.contains({offset, size})) {
        asked.emplace(offset, size);
        return pending();
    }
    std::string bytes(ByteReader(start_, offset).rest().substr(0, size));
    bytes.resize(size);
    return bytes;
}

std::uint64_t SlowSource::bytes_delivered() const {
    std::uint64_t total = 0;
    for (const auto& [offset, size] : delivered) total += size;
    return total;
}

}  // namespace tickscope::testing

#include "cli/disk.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_folder = 4;
// Standard input and pipes cannot be measured first, so reading them stops here.
constexpr std::size_t largest_stream_bytes = std::size_t{256} << 20;

using OpenFile = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

std::unexpected<Diagnostic> system_error(std::string_view path, std::string_view action) {
    return refuse(path, text_of("cannot {} it: {}", action, std::strerror(errno)));
}

// Opened for each read, because a game folder has more files than a process may hold open.
class DiskFile final : public ByteSource {
public:
    DiskFile(std::string path, std::uint64_t size) : path_(std::move(path)), size_(size) {}

    std::uint64_t size() const override { return size_; }

    Result<std::string> read(std::uint64_t offset, std::size_t size) override {
        const OpenFile file(std::fopen(path_.c_str(), "rb"));
        if (!file || fseeko(file.get(), static_cast<off_t>(offset), SEEK_SET) != 0) return system_error("", "read");
        std::string bytes(size, '\0');
        if (std::fread(bytes.data(), 1, size, file.get()) != size)
            return refuse("", "it changed while it was being read");
        return bytes;
    }

private:
    std::string path_;
    std::uint64_t size_;
};

Result<ByteSourcePointer> read_stream(std::FILE* stream, const std::string& path) {
    std::string bytes;
    std::string chunk(1 << 16, '\0');
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), stream)) {
        bytes.append(chunk, 0, count);
        if (bytes.size() > largest_stream_bytes)
            return refuse(display_name(path), "it is over the 256 MB limit for a stream");
    }
    if (std::ferror(stream) != 0) return system_error(display_name(path), "read");
    return std::make_shared<MemorySource>(std::move(bytes));
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

Result<ByteSourcePointer> open_file(const std::string& path) {
    if (path == "-") return read_stream(stdin, path);
    std::error_code error;
    if (fs::is_directory(path, error)) return refuse(path, "this is a folder, and a file is needed");
    const OpenFile file(std::fopen(path.c_str(), "rb"));
    if (!file) return system_error(path, "open");
    if (!fs::is_regular_file(path, error)) return read_stream(file.get(), path);
    return std::make_shared<DiskFile>(path, fs::file_size(path, error));
}

Result<std::vector<Incoming>> files_at(const std::string& path) {
    std::error_code error;
    if (path == "-" || !fs::is_directory(path, error)) {
        return open_file(path).transform(
            [&](ByteSourcePointer source) { return std::vector<Incoming>{{display_name(path), std::move(source)}}; });
    }
    std::vector<Incoming> files;
    fs::recursive_directory_iterator walk(path, fs::directory_options::skip_permission_denied, error);
    for (; !error && walk != fs::recursive_directory_iterator(); walk.increment(error)) {
        const std::string name = walk->path().generic_string();
        if (walk.depth() >= deepest_folder || file_name_of(name).starts_with('.')) walk.disable_recursion_pending();
        std::error_code unreadable;
        if (!may_belong_to_mod(name) || !walk->is_regular_file(unreadable)) continue;
        files.push_back({name, std::make_shared<DiskFile>(name, walk->file_size(unreadable)), true});
    }
    if (error) return refuse(path, "cannot read this folder: " + error.message());
    if (files.empty()) return refuse(path, "this folder holds no INI, SHP, PAL or MIX file");
    std::ranges::sort(files, {}, &Incoming::path);
    return files;
}

Result<std::string> read_file(const std::string& path) {
    return open_file(path).and_then(
        [&](const ByteSourcePointer& source) { return FileSpan::whole(display_name(path), source).read_all(); });
}

Result<void> write_file(const std::string& path, std::string_view bytes) {
    const OpenFile file(std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        return system_error(path, "write");
    }
    return {};
}

}  // namespace tickscope

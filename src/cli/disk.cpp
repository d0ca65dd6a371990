#include "cli/disk.h"

#include <deque>
#include <filesystem>
#include <set>

#include "cli/open_file.h"

namespace tickscope {
namespace {

namespace fs = std::filesystem;

// Standard input and pipes cannot be measured first, so reading them stops here.
constexpr std::size_t largest_stream_bytes = std::size_t{256} << 20;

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

// Breadth first, so that a folder which links reach by several paths is known by its shortest.
class FolderWalk {
public:
    Result<std::vector<Incoming>> files_under(const std::string& root) {
        std::error_code error;
        // A link to a folder around the one given would bring in its neighbours, or the whole disk.
        fs::path around = fs::canonical(root, error);
        while (seen_.insert(around).second) around = around.parent_path();
        if (error = list(root); error) return refuse(root, "cannot read this folder: " + error.message());
        for (; !waiting_.empty(); waiting_.pop_front()) {
            const fs::path& folder = waiting_.front();
            if (!seen_.insert(fs::canonical(folder, error)).second) continue;
            if (error = list(folder); error && error != std::errc::permission_denied)
                return refuse(folder.generic_string(), "cannot read this folder: " + error.message());
        }
        std::ranges::sort(files_, {}, &Incoming::path);
        return std::move(files_);
    }

private:
    std::error_code list(const fs::path& folder) {
        std::error_code error;
        std::vector<std::string> folders;
        // Under Node.js a link to a folder cannot be opened as a folder, so the link is resolved first.
        for (fs::directory_iterator entry(fs::canonical(folder, error), error);
             !error && entry != fs::directory_iterator(); entry.increment(error)) {
            const std::string name = (folder / entry->path().filename()).generic_string();
            std::error_code unreadable;
            if (entry->is_directory(unreadable)) {
                if (!file_name_of(name).starts_with('.')) folders.push_back(name);
            } else if (may_belong_to_mod(name) && entry->is_regular_file(unreadable)) {
                files_.push_back({name, std::make_shared<DiskFile>(name, entry->file_size(unreadable)), true});
            }
        }
        // Where INI is a link to the folder beside it, the game knows it as INI.
        std::ranges::sort(folders, {}, [](const std::string& name) {
            return std::pair(folder_rank(name + "/x", search_folders_of(default_profile())), std::string_view(name));
        });
        waiting_.insert(waiting_.end(), folders.begin(), folders.end());
        return error;
    }

    std::deque<fs::path> waiting_;
    std::set<fs::path> seen_;
    std::vector<Incoming> files_;
};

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
    auto files = FolderWalk().files_under(path);
    if (files && files->empty()) return refuse(path, "this folder holds no INI, SHP, PAL or MIX file");
    return files;
}

Result<std::string> read_file(const std::string& path) {
    return open_file(path).and_then(
        [&](const ByteSourcePointer& source) { return FileSpan::whole(display_name(path), source).read_all(); });
}

}  // namespace tickscope

#include "cli/output_file.h"

#include <unistd.h>

#include <filesystem>
#include <random>

#include "cli/disk.h"
#include "cli/open_file.h"

namespace tickscope {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const std::string& a, const std::string& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

bool put_all(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
}

// The file that a link leads to, which need not exist yet.
fs::path link_target(fs::path path) {
    std::error_code error;
    while (fs::is_symlink(path, error)) path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

// The new file takes the name only once it is complete.
Result<void> replace_whole(const std::string& path, std::string_view bytes) {
    // Renaming asks only the folder's permission, and would replace a read-only file.
    if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) return system_error(path, "write");
    const fs::path target = link_target(path);
    const fs::path draft = target.parent_path() / text_of(".tickscope-{:08x}", std::random_device()());
    OpenFile file(std::fopen(draft.c_str(), "wbx"));
    if (!file) return system_error(path, "write");
    std::error_code error;
    if (const fs::file_status old = fs::status(target, error); !error) fs::permissions(draft, old.permissions(), error);
    if (put_all(file.get(), bytes) && fsync(fileno(file.get())) == 0 && std::fclose(file.release()) == 0 &&
        std::rename(draft.c_str(), target.c_str()) == 0) {
        return {};
    }
    const auto failure = system_error(path, "write");
    fs::remove(draft, error);
    return failure;
}

}  // namespace

Result<void> check_not_an_input(const std::string& path, std::span<const std::string> inputs) {
    std::error_code error;
    if (!fs::is_regular_file(path, error)) return {};
    for (const std::string& input : inputs) {
        if (!is_same_file(path, input == "-" ? "/dev/stdin" : input)) continue;
        return refuse(path, text_of("nothing was written, because it would replace the input {}. Name another file.",
                                    display_name(input)));
    }
    return {};
}

Result<void> replace_input(const std::string& path, std::string_view as_read, std::string_view bytes) {
    const auto now = read_file(path);
    if (!now) return std::unexpected(now.error());
    if (*now != as_read) return refuse(path, "left alone, because it has changed since it was read. Run this again.");
    return replace_whole(path, bytes);
}

Result<void> write_output(const std::string& path, std::string_view bytes, std::span<const std::string> inputs) {
    TICKSCOPE_TRY(check_not_an_input(path, inputs));
    std::error_code error;
    const bool is_file = fs::is_regular_file(path, error);
    if (is_file ? !is_same_file(path, "/dev/stdout") : !fs::exists(path, error)) return replace_whole(path, bytes);
    // A device, a pipe or a file that the shell holds open cannot be swapped for another.
    const OpenFile stream(std::fopen(path.c_str(), "wb"));
    if (!stream || !put_all(stream.get(), bytes)) return system_error(path, "write");
    return {};
}

}  // namespace tickscope

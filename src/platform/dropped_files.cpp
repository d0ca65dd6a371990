#include "platform/dropped_files.h"

#include "platform/browser.h"

namespace tickscope {

class DroppedFiles::File final : public ByteSource {
public:
    File(DroppedFiles& owner, int id, std::uint64_t size) : owner_(owner), id_(id), size_(size) {}
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() override { browser::send({{"type", "release"}, {"id", id_}}); }

    std::uint64_t size() const override { return size_; }

    Result<std::string> read(std::uint64_t offset, std::size_t size) override {
        const auto [slice, is_new] = owner_.slices_.try_emplace({id_, offset, size}, pending());
        if (is_new) {
            ++owner_.awaited_;
            browser::send({{"type", "read"}, {"id", id_}, {"offset", offset}, {"size", size}});
        }
        return slice->second;
    }

private:
    DroppedFiles& owner_;
    int id_;
    std::uint64_t size_;
};

std::vector<Incoming> DroppedFiles::open(const Json& files) {
    std::vector<Incoming> incoming;
    for (const Json& file : files) {
        incoming.push_back({file["path"],
                            std::make_shared<File>(*this, file["id"].get<int>(), file["size"].get<std::uint64_t>()),
                            file["inFolder"]});
    }
    return incoming;
}

void DroppedFiles::receive(const Json& slice, std::string bytes) {
    const SliceKey key{slice["id"], slice["offset"], slice["size"]};
    const bool whole = bytes.size() == std::get<2>(key);
    slices_.insert_or_assign(
        key, whole ? Result<std::string>(std::move(bytes))
                   : refuse("", "the browser could not read it. If it has changed on disk, drop it in again"));
    --awaited_;
}

}  // namespace tickscope

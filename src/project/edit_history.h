// One undo history for the INI files, whether a control or the keyboard changed them. It keeps only what changed.
#pragma once

#include "project/editing.h"

namespace tickscope {

class EditHistory {
public:
    using Files = std::vector<IniLayer>;

    // Beyond `most_bytes` the oldest steps are forgotten, though never the latest.
    explicit EditHistory(Files opened = {}, std::size_t most_bytes = std::size_t{16} << 20);

    // Call with Scenario::files after every change. Changes in a row with the same non-empty `group`, such as one
    // drag or one burst of typing, are one step.
    void record(const Files& files, std::string_view group = {});
    void end_group();

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    // Each gives the new Scenario::files, which are the present ones if there is no step to take.
    const Files& undo();
    const Files& redo();

    std::size_t bytes() const { return bytes_; }

private:
    // One layer of another state, told by how it differs from the file of its name in the neighbouring state.
    struct Difference {
        IniLayer layer;  // Without its file.
        std::string name;
        bool same_file = false;
        std::size_t head = 0, tail = 0;  // Bytes shared at either end.
        StoredIni middle;
        Diagnostics warnings;
    };
    struct Change {
        std::vector<Difference> layers;
        std::size_t bytes = 0;
    };

    void push(std::vector<Change>& changes, const Files& from, const Files& to);
    const Files& travel(std::vector<Change>& along, std::vector<Change>& back);

    Files present_;
    std::vector<Change> past_, future_;
    std::string group_;
    Files before_group_;
    std::size_t bytes_ = 0;
    std::size_t most_bytes_;
};

}  // namespace tickscope

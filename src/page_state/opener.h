// Turns examples, links, saved work, dropped files and pasted text into the open project, and says how that went.
// Whatever is refused leaves what is open as it was.
#pragma once

#include <deque>

#include "page_state/live_folder.h"
#include "page_state/loaded_project.h"
#include "page_state/messages.h"
#include "page_state/replacements.h"

namespace tickscope {

class Opener {
public:
    Opener(LoadedProject& project, Messages& messages, LiveFolder& disk)
        : project_(project), messages_(messages), disk_(disk) {}

    const std::vector<Example>& examples() const { return examples_; }
    bool loading() const { return !queue_.empty() || awaits_art_; }
    bool has_queued_files() const { return !queue_.empty(); }
    bool awaits_art() const { return awaits_art_; }
    // The lesson among the files that were opened last. It is not opened here, but in a LessonProgress.
    const std::optional<LessonFile>& lesson_file() const { return lesson_file_; }

    // What is left to do once the player has followed the project.
    using NextCommand = std::optional<Command>;

    void open_example(std::size_t index);
    [[nodiscard]] NextCommand open_scenario(const std::string& name, std::string_view json);
    void restore(const SavedWork& work, std::vector<Incoming> art);

    // Files are read in slices, so they wait in a queue until they can be sorted.
    struct SortedFiles {
        Intake intake;
        bool joins_project = false;  // If not, they start a workspace of their own.
        ShortFiles held;
        OpenFiles given;
    };
    void queue_files(std::vector<Incoming> files, Folder followed = {});
    void queue_pasted_text(std::string text);
    // Empty if the queue is, or if its first files still await slices.
    std::optional<SortedFiles> sort_next();
    [[nodiscard]] NextCommand open(SortedFiles files);
    [[nodiscard]] NextCommand open_held_files();
    void remove_file(const std::string& path);
    // Call when the subject's art has been asked for. Slices that drawing asks for later do not count as loading.
    void note_pending_art();
    // Once for each opening of files, when all of it has arrived.
    void report_loaded();

private:
    bool joins_project(const Intake& intake, bool from_folder) const;
    NextCommand open_sorted(SortedFiles files);
    NextCommand open_scenario(Intake intake);
    NextCommand add_to_project(Intake intake);

    LoadedProject& project_;
    Messages& messages_;
    LiveFolder& disk_;
    std::vector<Example> examples_ = built_in_examples();
    std::deque<OpenFiles> queue_;
    std::optional<LessonFile> lesson_file_;
    bool awaits_art_ = false;
    bool report_due_ = false;
    std::vector<std::string> named_shapes_;
};

}  // namespace tickscope

// A lesson in progress. It plays in a PageState of its own, so the user's work waits untouched behind it.
#pragma once

#include "lesson/attempt.h"
#include "lesson/lesson.h"
#include "page_state/page_state.h"

namespace tickscope {

class LessonProgress {
public:
    // `source` is the lesson's JSON text, kept for saving and sharing.
    LessonProgress(Lesson lesson, std::string source, const Diagnostics& warnings);
    LessonProgress(const LessonProgress&) = delete;
    LessonProgress& operator=(const LessonProgress&) = delete;

    const Lesson& lesson() const { return lesson_; }
    const std::string& source() const { return source_; }
    std::size_t step_index() const { return index_; }
    const LessonStep& step() const { return lesson_.steps[index_]; }
    // Null for a step without a question.
    const Attempt* attempt_at(std::size_t index) const { return attempts_[index] ? &*attempts_[index] : nullptr; }
    const Attempt* attempt() const { return attempt_at(index_); }
    // Playing the scenario would give the answer away, so until then the stage stands still.
    bool hides_answer() const { return attempt() && attempt()->phase() != Attempt::Phase::Answered; }
    bool shows_question() const { return attempt() && (question_shown_ || !presenting_); }
    bool presenting() const { return presenting_; }
    // Why the last thing typed could not be read.
    const std::string& input_error() const { return input_error_; }

    // Where the step's scenario plays.
    const PageState& state() const { return state_; }
    PageState& state() { return state_; }

    void apply(const LessonCommand& command);

    // The step and all that the learner has entered, as JSON text. It holds no answers: resuming enters it all again.
    std::string saved() const;
    // Passes over whatever it cannot read.
    void resume(std::string_view saved);
    // "You got 3 of 4 predictions right." Empty if none was made.
    std::string score() const;

private:
    void handle(GoToStep command);
    void handle(const SubmitAnswer& command);
    void handle(GiveUp command);
    void handle(RestartLesson command);
    void handle(SetPresenting command) { presenting_ = command.presenting; }
    void handle(PresentNext command);
    void handle(PresentPrevious command);

    void change_attempt(const std::string& move);
    void make_move(std::size_t index, const std::string& move);
    void cue_playback();

    Lesson lesson_;
    std::string source_;
    std::vector<std::optional<Attempt>> attempts_;
    std::vector<std::vector<std::string>> moves_;  // What led to each attempt.
    std::size_t index_ = 0;
    bool presenting_ = false;
    bool question_shown_ = false;
    std::string input_error_;
    PageState state_;
};

}  // namespace tickscope

// A lesson in progress. It plays in a studio of its own, so the user's work waits untouched behind it.
#pragma once

#include "lesson/attempt.h"
#include "lesson/lesson.h"
#include "studio/studio.h"

namespace tickscope {

class Classroom {
public:
    // `source` is the lesson's JSON text, kept for saving and sharing.
    Classroom(Lesson lesson, std::string source, const Diagnostics& warnings);
    Classroom(const Classroom&) = delete;
    Classroom& operator=(const Classroom&) = delete;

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
    const std::string& complaint() const { return complaint_; }

    const Studio& studio() const { return studio_; }
    Studio& studio() { return studio_; }

    void go_to(std::size_t index);
    void offer(std::string_view typed);
    void give_up();
    void start_again();
    void set_presenting(bool presenting) { presenting_ = presenting; }

    // A presenter's two keys: the question, then each line of the working, then the next step.
    void advance();
    void retreat();

private:
    void change_attempt(const std::function<void(Attempt&)>& change);
    void set_stage();

    Lesson lesson_;
    std::string source_;
    std::vector<std::optional<Attempt>> attempts_;
    std::size_t index_ = 0;
    bool presenting_ = false;
    bool question_shown_ = false;
    std::string complaint_;
    Studio studio_;
};

}  // namespace tickscope

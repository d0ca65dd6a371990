// The one way to notice a change: a part carries a Revision, and whoever depends on it keeps a Watch or a Memo.
#pragma once

#include <optional>
#include <utility>

#include "lesson/answer.h"

namespace tickscope {

// Names one state of something. No two are alike unless one is a copy, so a watcher that is turned to another
// PageState, as when a lesson opens, sees a change too.
class Revision {
public:
    void advance() { *this = {}; }
    // For code that knows nothing of this type. Only equality means anything.
    int number() const { return number_; }

    bool operator==(const Revision&) const = default;

private:
    static inline int last_number = 0;
    int number_ = ++last_number;
};

// Remembers the last key that it saw: a revision, a plain value, or a tuple of them.
template <class Key = Revision>
class Watch {
public:
    // Having seen nothing, it takes the first key for a change.
    Watch() = default;
    explicit Watch(Key seen) : seen_(std::move(seen)) {}

    // True once for each change.
    bool changed(const Key& now) {
        if (has_seen(now)) return false;
        seen_ = now;
        return true;
    }
    bool has_seen(const Key& now) const { return seen_ == now; }

private:
    std::optional<Key> seen_;
};

// Keeps what has been worked out until the key that it came from changes.
template <class Key, class Value>
class Memo {
public:
    template <class Make>
    Value& get(const Key& key, Make make) {
        if (key_.changed(key)) value_.emplace(make());
        return *value_;
    }

private:
    Watch<Key> key_;
    std::optional<Value> value_;
};

}  // namespace tickscope

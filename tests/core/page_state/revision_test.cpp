#include "page_state/revision.h"

#include <doctest/doctest.h>

namespace tickscope::testing {

TEST_CASE("a watch reports the first revision, and then each change once") {
    Revision revision;
    Watch<> watch;
    CHECK(watch.changed(revision));
    CHECK_FALSE(watch.changed(revision));
    revision.advance();
    CHECK_FALSE(watch.has_seen(revision));
    CHECK(watch.changed(revision));
    CHECK_FALSE(watch.changed(revision));
    CHECK_FALSE(Watch(revision).changed(revision));
}

TEST_CASE("a watch that is turned to another part sees a change, though both have changed as often") {
    const Revision one;
    const Revision another;
    CHECK(Watch(one).changed(another));
}

TEST_CASE("a memo works its value out again only when some part of its key changes") {
    Revision revision;
    Memo<std::pair<Revision, int>, int> memo;
    int calls = 0;
    const auto count = [&] { return ++calls; };
    CHECK(memo.get({revision, 0}, count) == 1);
    CHECK(memo.get({revision, 0}, count) == 1);
    CHECK(memo.get({revision, 1}, count) == 2);
    revision.advance();
    CHECK(memo.get({revision, 1}, count) == 3);
}

}  // namespace tickscope::testing

// A user's text in the exports. tests/cli/stays_text.test.mjs covers the terminal, JSON and SARIF.
#include "reports/exports.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

// The cell for an animation's ID, in its first row.
std::string csv_cell_for(const std::string& id) {
    const std::string csv =
        trace_csv(simulation_of(mod_of("[Animations]\n0=" + id, ""), id), 0, RateTable::Campaign).value();
    const std::size_t start = csv.find("0,0.0000,") + 9;
    return csv.substr(start, csv.rfind(",1,0,-1,") - start);
}

// A step's words start a list item, the one place where they could also start a block.
std::string markdown_step_for(const std::string& words) {
    Calculation calculation;
    Calc(calculation.steps).decide("{}", words);
    const std::string text = calculations_markdown("", {calculation});
    const std::size_t start = text.find("\n1. ") + 4;
    return text.substr(start, text.find(".\n\n**Result") - start);
}

}  // namespace

TEST_CASE("no ID is a formula, a second cell or a terminal command in CSV") {
    const std::pair<const char*, const char*> cells[]{{"=1+1", "'=1+1"},
                                                      {"+1", "'+1"},
                                                      {"-1", "'-1"},
                                                      {"@SUM(A1)", "'@SUM(A1)"},
                                                      {"A,=1", "\"A,=1\""},
                                                      {"\"=1", "\"\"\"=1\""},
                                                      {"A\t=1", "A\\x09=1"},
                                                      {"<b>%n{0}##", "<b>%n{0}##"},
                                                      {"A\x1B[m\xC2\x9B", "A\\x1B[m\\xC2\\x9B"},
                                                      {"A\xE2\x80\xAEz", "A\\xE2\\x80\\xAEz"}};
    for (const auto& [id, cell] : cells) CHECK(csv_cell_for(id) == cell);
}

TEST_CASE("no words are markup in Markdown") {
    const std::pair<const char*, const char*> steps[]{{"<img src=x>&amp;", R"(\<img src=x\>\&amp;)"},
                                                      {"![a](b) `c` *d* _e_", R"(!\[a\](b) \`c\` \*d\* \_e\_)"},
                                                      {"## a|b ~c~ $d$", R"(\#\# a\|b \~c\~ \$d\$)"},
                                                      {"- a", R"(\- a)"},
                                                      {" + a", R"( \+ a)"},
                                                      {"=a", R"(\=a)"},
                                                      {"@a", R"(\@a)"},
                                                      {"12) a", R"(12\) a)"},
                                                      {"1.5 %s {0}", "1.5 %s {0}"},
                                                      {"a\n\x1B\xE2\x81\xA6z", R"(a\\x0A\\x1B\\xE2\\x81\\xA6z)"}};
    for (const auto& [words, written] : steps) CHECK(markdown_step_for(words) == written);
}

}  // namespace tickscope::testing

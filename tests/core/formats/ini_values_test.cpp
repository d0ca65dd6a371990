#include "formats/ini_values.h"

#include <doctest/doctest.h>

#include <array>
#include <map>

namespace tickscope {

TEST_CASE("a boolean goes by its first character") {
    for (const char* text : {"yes", "yep", "True", "10"}) CHECK(read_boolean(text).value == true);
    for (const char* text : {"no", "none", "F", "01"}) CHECK(read_boolean(text).value == false);
    for (const char* text : {"on", "off", "2", "-1"}) CHECK_FALSE(read_boolean(text).value.has_value());
}

TEST_CASE("an integer is hex by its prefix or suffix, and otherwise its leading digits") {
    const std::map<std::string_view, int> cases{{"$1F", 31},       {"10h", 16}, {"10 each", 16}, {"12abc", 12},
                                                {"3.9", 3},        {"50%", 50}, {"010", 10},     {"0x10", 0},
                                                {".5", 0},         {"yes", 0},  {"$-1F", -31},   {"-10h", -16},
                                                {"$FFFFFFFF", -1}, {"-$1F", 0}, {"0x1Fh", 31}};
    for (const auto& [text, value] : cases) CHECK_MESSAGE(read_integer(text).value == value, text);
    for (const char* text : {"$G", "high"}) CHECK_FALSE(read_integer(text).value.has_value());
    CHECK(read_integer("99999999999999999999").value == 2147483647);
}

TEST_CASE("a decimal passes through single precision before any percent sign divides it") {
    const std::map<std::string_view, double> cases{
        {".06", 0.05999999865889549}, {"6%", 0.06}, {"1,5", 1}, {"1e2", 100}, {"-3.", -3}, {"0x10", 16}};
    for (const auto& [text, value] : cases) CHECK_MESSAGE(read_decimal(text).value == value, text);
    for (const char* text : {"fast", "inf", "NaN", "1e39"}) CHECK_FALSE(read_decimal(text).value.has_value());
}

TEST_CASE("a group of numbers is all or nothing") {
    CHECK(read_integer_group("300 , 400,9", 2).value == std::vector{300, 400});
    for (const char* text : {"300", "3.5,4"}) CHECK_FALSE(read_integer_group(text, 2).value.has_value());
    CHECK_FALSE(read_integer_group("(80,255,255)", 3).value.has_value());
}

TEST_CASE("a sequence keeps the fields read before its first mismatch") {
    const std::map<std::string_view, std::vector<int>> cases{
        {"2, 5, 4", {2, 5, 4}}, {"2 ,5,4", {2}}, {"0,2", {0, 2}},        {"2,,4", {2}},
        {"2,5.5,4", {2, 5}},    {"x,5,4", {}},   {"2,5,4,9", {2, 5, 4}}, {"-2,010,+1", {-2, 10, 1}}};
    for (const auto& [text, values] : cases) {
        std::vector<int> read;
        for (const SequenceField& field : read_sequence(text).fields) read.push_back(field.value);
        CHECK_MESSAGE(read == values, text);
    }
}

TEST_CASE("a colour list is taken in threes, and a blank before a bracket loses the red") {
    CHECK(read_colour_list("(1,2,3), (4,5,262),(7,8)") == std::vector<Rgb>{{1, 2, 3}, {0, 5, 6}});
}

}  // namespace tickscope

#include "kinds/building/file_lettering.h"

namespace tickscope {
namespace {

bool is_exempt_from_lettering(std::string_view written) {
    const std::string name = upper(written);
    return name.starts_with("CITY") || name.starts_with("ABAN") || name.starts_with("BBOARD") ||
           name.contains("MWAR") || name.contains("OBL1");
}

std::string_view lettering_rule(Relettering rule) {
    switch (rule) {
    case Relettering::SixPrefixes:
        return "This engine puts the theater's letter second only in names that begin GA, NA, CA, GT, NT or CT.";
    case Relettering::AnyWithNewTheater:
        return "With NewTheater=yes, this engine puts the theater's letter second in any name that begins with two "
               "letters. NARADR always has that key.";
    case Relettering::AnyTheatersLetter: break;
    }
    return "Any theater's letter in second place becomes this one's, with or without NewTheater.";
}

}  // namespace

std::string lettered_name(const Calc& calc, const ShapeFinder& finder, const BuildingType& type,
                          const std::string& name) {
    const Relettering rule = finder.engine().relettering;
    const bool by_key = rule == Relettering::AnyWithNewTheater;
    if (by_key && (!*type.new_theater || is_exempt_from_lettering(name))) {
        calc.decide("{} keeps its name", name)
            .because("{}", *type.new_theater
                               ? "Names that begin CITY, ABAN or BBOARD, or contain MWAR or OBL1, are exempt."
                               : "This engine changes a structure's file names only with NewTheater=yes.")
            .from(type.new_theater);
        return name;
    }
    std::string lettered = finder.relettered(name);
    StepWriter step =
        lettered == name ? calc.decide("{} keeps its name", name) : calc.decide("{} becomes {}", name, lettered);
    step.because("{}", lettering_rule(rule));
    if (by_key) step.from(type.new_theater);
    return lettered;
}

}  // namespace tickscope

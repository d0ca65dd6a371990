#define SI_NO_CONVERSION
#define SI_IMPLEMENTATION
#include <SimpleIni.h>

#include "bench/measure/measure.h"

namespace tickscope::bench {

void parse_with_simpleini(const std::string& bytes) {
    CSimpleIniCaseA ini;
    if (ini.LoadData(bytes) != SI_OK) fail("SimpleIni refused a file");
    keep(&ini);
}

std::vector<std::string> entries_by_simpleini(const std::string& bytes) {
    CSimpleIniCaseA ini;
    ini.LoadData(bytes);
    CSimpleIniCaseA::TNamesDepend sections;
    ini.GetAllSections(sections);
    std::vector<std::string> entries;
    for (const auto& section : sections) {
        for (const auto& [key, value] : *ini.GetSection(section.pItem))
            entries.push_back(std::string(section.pItem) + '\t' + key.pItem + '\t' + value);
    }
    return entries;
}

}  // namespace tickscope::bench

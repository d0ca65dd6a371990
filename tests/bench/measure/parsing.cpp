// From the bytes of INI files to a form that can be queried, and freeing it again.
#include <cstdio>

#include "base/format.h"
#include "bench/measure/measure.h"
#include "formats/ini.h"

namespace tickscope::bench {

// After the times come the entries that each parser found, one a line, for the caller to compare.
void measure_parsing(Words paths) {
    std::vector<std::string> files;
    for (const std::string& path : paths) files.push_back(bytes_of_file(path));
    const Work ours = [&] {
        for (const std::string& bytes : files) keep(IniFile::read("a.ini", bytes).value().get());
    };
    const std::vector<double> times =
        best_times(150, {ours, [&] { std::ranges::for_each(files, parse_with_simpleini); }});
    std::string text = text_of(R"({{"ours":{},"simpleIni":{}}})", times[0], times[1]) + '\n';
    for (std::size_t index = 0; index < files.size(); ++index) {
        const IniFilePointer file = IniFile::read("a.ini", files[index]).value();
        for (const IniSection& section : file->sections()) {
            for (const IniEntry* entry : file->entries_of(section))
                text += text_of("ours\t{}\t{}\t{}\t{}\n", index, section.name, entry->key, entry->value);
        }
        for (const std::string& entry : entries_by_simpleini(files[index]))
            text += text_of("simpleIni\t{}\t{}\n", index, entry);
    }
    std::fwrite(text.data(), 1, text.size(), stdout);
}

}  // namespace tickscope::bench

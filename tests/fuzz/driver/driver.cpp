// Hands one target to libFuzzer, which passes over arguments that start with two dashes.
//   fuzzer --list                              names the targets
//   fuzzer --target=NAME --prepare=FOLDER      writes its seeds and dictionary, and prints its longest input
//   fuzzer --target=NAME [libFuzzer's own]     fuzzes it, or runs it on the files named

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>

#include "base/format.h"
#include "fuzz/targets/target.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace tickscope::fuzz {
namespace {

const Target* chosen = nullptr;

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

std::string mutate_with_libfuzzer(std::string bytes) {
    const std::size_t size = bytes.size();
    bytes.resize(size + 64);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
    return bytes;
}

void prepare(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder / "seeds");
    for (int number = 0; const std::string& seed : chosen->seeds())
        std::ofstream(folder / "seeds" / std::to_string(++number), std::ios::binary) << seed;
    std::ofstream dictionary(folder / "dictionary");
    dictionary << "\"\\x00\\x00\"\n";  // libFuzzer refuses an empty dictionary.
    for (const std::string& word : chosen->dictionary ? chosen->dictionary() : Inputs{}) {
        std::string escaped;
        for (const unsigned char c : word) escaped += text_of("\\x{:02X}", c);
        if (!word.empty()) dictionary << '"' << escaped << "\"\n";
    }
    std::printf("%zu\n", chosen->longest_input);
}

void take_arguments(std::span<char*> arguments) {
    for (const std::string_view argument : arguments) {
        for (const Target* target : all_targets()) {
            if (argument == "--list") std::puts(std::string(target->name).c_str());
            if (argument == text_of("--target={}", target->name)) chosen = target;
        }
        const bool prepares = chosen != nullptr && argument.starts_with("--prepare=");
        if (prepares) prepare(argument.substr(argument.find('=') + 1));
        if (prepares || argument == "--list") std::exit(0);
    }
    if (chosen != nullptr) return;
    std::fputs("Give --target=NAME, with a name that --list prints.\n", stderr);
    std::exit(2);
}

}  // namespace

void expect(bool holds, std::string_view what) {
    if (holds) return;
    std::fputs(text_of("ERROR: it does not hold that {}\n", what).c_str(), stderr);
    std::abort();
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    take_arguments({*argv, static_cast<std::size_t>(*argc)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run(as_text(data, size));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    if (chosen->mutate == nullptr) return LLVMFuzzerMutate(data, size, room);
    Random random(seed);
    const std::string mutant = chosen->mutate(std::string(as_text(data, size)), random, mutate_with_libfuzzer);
    if (mutant.size() > room) return size;
    std::ranges::copy(mutant, data);
    return mutant.size();
}

}  // namespace tickscope::fuzz

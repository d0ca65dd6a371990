#include "analysis/completion/completion.h"
#include "cli/command_line.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

struct ExampleArguments : ModRequest {
    std::optional<std::string> key, kind;
    bool as_json = true;  // It prints nothing else; the flag is taken so that every command has it.
};

void declare_example(CLI::App& command, ExampleArguments& arguments) {
    command.add_option("--key", arguments.key, "The key that the page is about; with no PATH, print its own example")
        ->type_name("KEY");
    command.add_option("--kind", arguments.kind, "Where several kinds read the keys: anim, particle, vehicle, ...")
        ->type_name("K");
    add_mod_options(command, arguments);
    add_json_flag(command, arguments.as_json);
}

Result<CompletedSnippet> example_asked_for(const ExampleArguments& arguments) {
    SnippetPage page{arguments.key.value_or(""), arguments.kind.value_or("")};
    if (arguments.kind && kinds_named_in(page.scope).empty())
        return refuse("", text_of("--kind takes a kind such as anim or particle, not \"{}\"", excerpt(page.scope)));
    const bool has_files = !arguments.paths.empty() || !arguments.rules_paths.empty() || !arguments.art_paths.empty();
    if (!has_files && !arguments.key) return refuse("", "give a PATH with a snippet, or --key, or both");
    auto snippets = open_snippets(arguments);
    if (!snippets) return std::unexpected(snippets.error());
    if (!has_files) return key_example(page, std::move(*snippets));
    if (const auto own = key_example(page); arguments.key && !own)
        report({Severity::Note, {}, "the snippet is completed without a key: " + own.error().message});
    page.first_file = snippets->files.front().file->name();
    for (const IniLayer& layer : snippets->files) {
        if (!arguments.paths.empty() && layer.file->name() == arguments.paths.front())
            page.first_file = layer.file->name();
    }
    return complete_snippet(std::move(*snippets), page);
}

Exit run_example(const ExampleArguments& arguments) {
    auto example = example_asked_for(arguments);
    if (!example) return give_up(example.error());
    pin_stand_ins(example->scenario, *Workspace(example->scenario).load(MissingArt::IsAssumed));
    Json json = scenario_json(example->scenario);
    if (!json.contains("stand_ins")) json["stand_ins"] = Json::object();
    print(json_text(json, 2) + "\n");
    return Exit::Success;
}

}  // namespace

void add_example_command(CommandLine& line) {
    line.add("example", "Print the scenario that makes a snippet play, or a key's own example", declare_example,
             run_example);
}

}  // namespace tickscope

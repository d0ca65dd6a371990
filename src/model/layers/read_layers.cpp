#include "model/layers/read_layers.h"

#include <ranges>
#include <set>

#include "base/format.h"
#include "base/loading_rules.h"
#include "base/text.h"
#include "model/layers/named_files.h"

namespace tickscope {
namespace {

IniFilePointer settings_called(const GivenFiles& given, std::string_view name) {
    const auto found = std::ranges::find_if(
        given.others, [&](const IniFilePointer& file) { return same_ignoring_case(file_name_of(file->name()), name); });
    return found == given.others.end() ? nullptr : *found;
}

bool has_client_keys(const IniFile& file) {
    const HashedKey key("BaseSection");
    return based_on(file) ||
           std::ranges::any_of(file.sections(), [&](const IniSection& section) { return file.find(section, key); });
}

bool is_client_source(const IniFile& file, const Profile& engine) {
    if (is_generated(file) || is_map(file)) return false;
    if (is_in_client_sources(file.name()) || is_client_option(file.name())) return true;
    const std::string folder = lower(file_name_of(folder_of(file.name())));
    const bool is_where_the_game_reads_it = folder == "ini" || folder.ends_with(".mix");
    return engine.expects_client_sources && !is_where_the_game_reads_it && has_client_keys(file);
}

// Gathers the members of one table at a time.
class TableReader {
public:
    TableReader(const GivenFiles& given, const Profile& engine, Diagnostics& problems)
        : given_(given),
          engine_(engine),
          problems_(problems),
          index_(search_folders_of(given, engine), given.is_whole_folder) {
        for (const auto* some : {&given.rules, &given.art, &given.others}) files_.append_range(*some);
        for (const IniFilePointer& file : files_) index_.add(file->name());
    }

    // With every file that it names.
    void add_layer(const IniFilePointer& layer) {
        layer_ = layer.get();
        const std::vector<Node> tree = tree_under(layer);
        const std::size_t first = members_.size();
        members_.resize(first + tree.size());
        // A file's own entries are stored first, then those that it inherits, then those that it includes.
        int place = static_cast<int>(first);
        for (std::vector<int> waiting{0}; !waiting.empty();) {
            const Node& node = tree[waiting.back()];
            waiting.pop_back();
            members_[members_.size() - 1 - node.rank] = {node.file, place++};
            for (const auto& [order, child] : std::views::reverse(node.children)) waiting.push_back(child);
        }
    }

    void finish_table(LayerFiles& layers) {
        if (members_.empty()) return;
        layers.add_last(std::make_shared<const Table>(std::exchange(members_, {}), std::exchange(named_by_, {}),
                                                      engine_.has_inheritance));
    }

private:
    // A line that names a file, or with no line the turn of the naming file's own keys.
    struct Step {
        Written line;
        int order = 0;
    };

    struct Node {
        std::shared_ptr<const GameFile> file;
        std::vector<Step> steps;      // The last is the one whose keys win.
        std::map<int, int> children;  // By their lines' order.
        std::size_t rank = 0;         // The keys of rank 0 win.
    };

    // The walk goes from the keys that win to those that lose, so a file that is named twice counts where it wins.
    std::vector<Node> tree_under(const IniFilePointer& layer) {
        std::vector<Node> tree{node_of(layer)};
        std::map<const IniFile*, int> node_of_file{{layer.get(), 0}};
        std::size_t next_rank = 0;
        for (std::vector<int> path{0}; !path.empty();) {
            Node& node = tree[path.back()];
            if (node.steps.empty()) {
                path.pop_back();
                continue;
            }
            const Step step = node.steps.back();
            node.steps.pop_back();
            if (!step.line.entry) node.rank = next_rank++;
            const IniFilePointer named = step.line.entry ? find(Naming::Include, step.line) : nullptr;
            if (!named) continue;
            const auto [known, is_new] = node_of_file.emplace(named.get(), static_cast<int>(tree.size()));
            if (is_new) {
                node.children[step.order] = known->second;
                path.push_back(known->second);
                named_by_[&tree.emplace_back(node_of(named)).file->own_file()] = step.line;
            } else if (const auto start = std::ranges::find(path, known->second); start != path.end()) {
                report_cycle("the game", cycle_of(step.line, path.end() - start, [&](std::size_t i) {
                                 return file_name_of(tree[*(start + static_cast<int>(i))].file->own_file().name());
                             }));
            }
        }
        return tree;
    }

    Node node_of(const IniFilePointer& given) {
        Node node{game_file(given), {Step{}}};
        if (!engine_.has_inheritance) return node;
        int order = 0;
        for (const bool wins : {false, true}) {
            std::set<std::string_view> names;
            for (const Written& line : node.file->entries(wins ? "$Include" : "$Inherit")) {
                if (names.insert(line.entry->value).second)
                    node.steps.insert(wins ? node.steps.end() : node.steps.begin(), {line, order++});
            }
        }
        return node;
    }

    std::shared_ptr<const GameFile> game_file(const IniFilePointer& given) {
        if (!is_client_source(*given, engine_)) {
            IniDialect dialect = engine_.ini;
            // As for ARTFS.INI, which is loaded into a table that already has sections.
            if (std::ranges::any_of(
                    members_, [](const auto& each) { return each.file && !each.file->own_file().sections().empty(); }))
                dialect.loses_last_line = dialect.sees_one_copy_of_repeats = false;
            return std::make_shared<const GameFile>(std::vector{IniFile::in_dialect(given, dialect)});
        }
        std::vector<IniFilePointer> chain{IniFile::in_dialect(given, through_client(engine_.ini))};
        while (const IniEntry* entry = based_on(*chain.back())) {
            const Written line{chain.back().get(), entry};
            IniFilePointer base = find(Naming::BasedOn, line);
            if (!base) break;
            base = IniFile::in_dialect(base, through_client(engine_.ini));
            if (const auto start = std::ranges::find(chain, base); start != chain.end()) {
                report_cycle("the CnCNet client", cycle_of(line, chain.end() - start, [&](std::size_t i) {
                                 return file_name_of((*(start + static_cast<int>(i)))->name());
                             }));
                break;
            }
            named_by_[base.get()] = line;
            chain.push_back(std::move(base));
        }
        std::ranges::reverse(chain);
        return std::make_shared<const GameFile>(std::move(chain), !is_client_option(given->name()));
    }

    IniFilePointer find(Naming how, Written line) {
        const std::string_view name = line.entry->value;
        if (const auto number = index_.find(how, name, line.file->name(), layer_->name())) return files_[*number];
        // Of a folder, only such files are looked at.
        const std::string extension = lower(extension_of(file_name_of(name)));
        const bool is_absent = given_.is_whole_folder && (extension == "ini" || extension == "txt");
        if (!is_absent) {
            report(how == Naming::BasedOn ? merging_rules.parent_unknown : ini_loading_rules.file_role, line,
                   text_of("{} was not given, so whatever it holds is missing here. Open the mod's whole folder, or "
                           "add that file.",
                           excerpt(name)));
        } else if (how == Naming::BasedOn) {
            report(merging_rules.parent_unknown, line,
                   text_of("nothing comes from {}: there is no such file, counting from this file's folder.",
                           excerpt(name)));
        } else {
            report(merging_rules.named_file_missing, line,
                   text_of("the game stops as it loads: [{}] names {}, which is not in the mod's folder where the game "
                           "looks.",
                           line.section(), excerpt(name)));
        }
        return nullptr;
    }

    void report_cycle(std::string_view who, const NameCycle& cycle) {
        report(merging_rules.inherit_cycle, cycle.line,
               text_of("{} stops as it loads, because these files name one another: {}. That this shows as a crash is "
                       "UNCONFIRMED.",
                       who, cycle.chain));
    }

    void report(const Rule& rule, Written line, std::string message) {
        if (reported_.insert(line.entry).second)
            problems_.push_back({rule.severity, line.place(), std::move(message), rule.id});
    }

    const GivenFiles& given_;
    const Profile& engine_;
    Diagnostics& problems_;
    std::set<const IniEntry*> reported_;
    std::vector<IniFilePointer> files_;
    PathIndex index_;
    const IniFile* layer_ = nullptr;
    std::vector<Table::Member> members_;
    std::map<const IniFile*, Written> named_by_;
};

}  // namespace

SearchFolders search_folders_of(const GivenFiles& given, const Profile& engine) {
    return search_folders_of(engine, settings_called(given, "vinifera.ini").get());
}

Layers read_layers(const GivenFiles& given, const Profile& engine) {
    Layers layers;
    TableReader reader(given, engine, layers.problems);
    bool is_on_map = false;
    for (const IniFilePointer& file : given.rules) {
        // The client writes its options over the map, so they make one pass with it.
        const bool is_option = is_client_option(file->name());
        if (!is_option || !is_on_map) reader.finish_table(layers.rules);
        is_on_map = is_option || is_map(*file);
        reader.add_layer(file);
    }
    reader.finish_table(layers.rules);
    for (const IniFilePointer& file : given.art) reader.add_layer(file);
    reader.finish_table(layers.art);
    if (const IniFilePointer file = settings_called(given, "theaters.ini");
        file && engine.theater_list == TheaterList::InTheatersIni)
        layers.theaters = IniFile::in_dialect(file, engine.ini);
    return layers;
}

}  // namespace tickscope

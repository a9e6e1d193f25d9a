#include "game/core/model/library.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "game/core/model/shipped_json.h"
#include "solver/program/load.h"
#include "src/compiler/header_comments.h"
#include "src/csharp/parse.h"
#include "src/language/unicode.h"
#include "src/shipped/shipped.h"

namespace interleave::game {
namespace {

constexpr std::string_view own_prefix = "own/";
constexpr std::string_view repair_suffix = ".fixed";

// A level and a program of one name may lie side by side, so a program's id keeps its suffix.
std::string own_id(const std::string& path) {
    return std::string(own_prefix) +
           harmless_text(program::is_program_path(path) ? path : path.substr(0, path.rfind('.')));
}

std::string repair_path_of(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    return path.substr(0, dot) + std::string(repair_suffix) + path.substr(dot);
}

std::string with_lower_case_suffix(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    return path.substr(0, dot) + ascii_lower_case(path.substr(dot));
}

// The menu need not wait for programs to be compiled.
Headers headers_of(const EmbeddedFile& file) {
    const std::string name(file.path);
    if (program::is_program_path(name))
        return compiler::settings_of(*csharp::parse_file(name, file.bytes), {}, false).headers;
    const program::Loaded loaded = program::load({{name, std::string(file.bytes)}});
    const auto* level = std::get_if<Program>(&loaded);
    return level != nullptr ? level->headers : std::get<program::LoadedProgram>(loaded).headers();
}

Level level_of(std::shared_ptr<const Playable> playable) {
    const Headers& headers = playable->headers();
    return {{.title = headers.title, .par = headers.par, .offers_repair = playable->can_be_repaired()},
            std::move(playable)};
}

std::string key_of(const Script& script) {
    std::string key = std::to_string(script.options.entry.size()) + ":" + script.options.entry;
    for (const auto& [name, bytes] : script.files)
        key += std::to_string(name.size()) + ":" + name + std::to_string(bytes.size()) + ":" + bytes;
    return key;
}

// FNV-1a, which is the same on every machine.
std::string fingerprint_of(std::string_view text) {
    constexpr std::uint32_t basis = 2166136261;
    constexpr std::uint32_t prime = 16777619;
    std::uint32_t hash = basis;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
    }
    return std::to_string(hash);
}

// The claim is offered from the first safe level on, so that its button tells nothing of any later one.
std::vector<Chapter> load_campaign() {
    std::vector<Chapter> chapters;
    bool offers_claim = false;
    const nlohmann::json campaign = shipped_json("campaign.json");
    for (const nlohmann::json& listed : campaign.at("chapters")) {
        Chapter chapter{listed.at("id"), listed.at("title"), listed.at("summary")};
        for (const nlohmann::json& level : listed.at("levels")) {
            const std::string id = level.at("id");
            const std::optional<EmbeddedFile> file = find_shipped_level(id);
            if (!file) throw std::runtime_error("levels/campaign.json lists `" + id + "`, which is no level");
            const Headers headers = headers_of(*file);
            offers_claim = offers_claim || headers.expect == Expectation::safe;
            chapter.levels.push_back(
                {.id = id,
                 .label = level.at("label"),
                 .title = headers.title,
                 .chapter = chapter.title,
                 .progress_key = id,
                 .par = headers.par,
                 .offers_claim = offers_claim,
                 .offers_repair = find_shipped_level(id + std::string(repair_suffix)).has_value()});
        }
        chapters.push_back(std::move(chapter));
    }
    return chapters;
}

std::vector<const LevelEntry*> entries_of(std::span<const Chapter> chapters) {
    std::vector<const LevelEntry*> entries;
    for (const Chapter& chapter : chapters) {
        for (const LevelEntry& entry : chapter.levels) entries.push_back(&entry);
    }
    return entries;
}

}  // namespace

LevelEntry entry_of(const EndlessPuzzle& puzzle) {
    return {.id = puzzle.id,
            .label = puzzle.label,
            .title = puzzle.title,
            .chapter = puzzle.chapter,
            .progress_key = puzzle.id};
}

std::string Level::revision() const {
    return fingerprint_of(playable->listing().source().text());
}

std::optional<Listing> Level::fixed_listing() const {
    try {
        if (fixed) return playable->listing_of(*fixed);
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// The player's files, as one listing found them.
struct Library::OwnFiles {
    explicit OwnFiles(const std::vector<std::string>& paths) {
        std::set<std::string> repairs;
        for (const std::string& path : paths) {
            by_name.emplace(with_lower_case_suffix(path), path);
            repairs.insert(with_lower_case_suffix(repair_path_of(path)));
        }
        for (const std::string& path : paths) {
            if (!repairs.contains(with_lower_case_suffix(path))) playable.push_back(path);
        }
    }

    std::map<std::string, std::string> by_name;  // with the suffix in lower case
    std::vector<std::string> playable;           // all but the repairs of other levels
};

Library::Library(Loader load, const LevelFiles* own_levels)
    : load_(load), own_(own_levels), campaign_(load_campaign()) {}

std::string Library::stamp() const {
    return own_ == nullptr ? "" : own_->stamp();
}

std::optional<api::Moves> Library::opening_moves() const {
    return own_ == nullptr ? std::nullopt : own_->opening_moves();
}

std::optional<Chapter> Library::own_chapter() const {
    if (own_ == nullptr) return std::nullopt;
    Chapter chapter{"own", own_->title(), "Your own levels."};
    const OwnFiles files(own_->paths());
    for (const std::string& path : files.playable) {
        try {
            chapter.levels.push_back(own_level(path, files).entry);
        } catch (const InputError& error) {
            chapter.levels.push_back({.id = own_id(path),
                                      .label = std::to_string(chapter.levels.size() + 1),
                                      .title = harmless_text(path),
                                      .error = error.what()});
        }
    }
    return chapter;
}

std::optional<std::string> Library::own_path(const std::string& id) const {
    if (own_ == nullptr || !id.starts_with(own_prefix)) return std::nullopt;
    const std::vector<std::string> paths = own_->paths();
    const auto found = std::ranges::find(paths, id, own_id);
    return found == paths.end() ? std::nullopt : std::optional(*found);
}

Level Library::own_level(const std::string& path, const OwnFiles& files) const {
    // Only the player's files have options, and those never change.
    const Script script = own_->script_of(path);
    Level level = level_of(cached("own " + key_of(script), [&] { return load_(script, manual_); }));
    level.entry.id = own_id(path);
    level.entry.label = std::to_string(std::ranges::find(files.playable, path) - files.playable.begin() + 1);
    level.entry.chapter = own_->title();
    // A result belongs to a program, not to a file's name.
    const Listing& listing = level.playable->listing();
    level.entry.progress_key = level.entry.id + "@" + fingerprint_of(listing.source().slice(listing.code()));
    const auto fixed = files.by_name.find(with_lower_case_suffix(repair_path_of(path)));
    if (fixed != files.by_name.end()) level.fixed = own_->read(fixed->second);
    return level;
}

std::optional<Level> Library::find(const std::string& id) const {
    if (const auto path = own_path(id)) return own_level(*path, OwnFiles(own_->paths()));
    if (const std::optional<EndlessPuzzle> puzzle = endless_puzzle(id)) {
        generate::Puzzle made = puzzles_.get(*puzzle);
        Level level = from_text(id + ".level", made.level);
        level.entry = entry_of(*puzzle);
        level.entry.title = level.headers().title;
        level.entry.par = level.headers().par;
        level.fixed = std::move(made.repair);
        return level;
    }
    const std::optional<EmbeddedFile> file = find_shipped_level(id);
    if (!file) return std::nullopt;
    Level level = from_text(std::string(file->path), std::string(file->bytes));
    if (const auto fixed = find_shipped_level(id + std::string(repair_suffix))) level.fixed = fixed->bytes;
    level.entry.id = id;
    level.entry.offers_repair = level.fixed.has_value();
    for (const LevelEntry* entry : entries_of(campaign_)) {
        if (entry->id == id) level.entry = *entry;
    }
    return level;
}

std::optional<std::string> Library::text_of(const std::string& id) const {
    if (const auto path = own_path(id)) return Source(*path, own_->read(*path)).text();
    if (const std::optional<EndlessPuzzle> puzzle = endless_puzzle(id)) return puzzles_.get(*puzzle).level;
    const std::optional<EmbeddedFile> file = find_shipped_level(id);
    return file ? std::optional(std::string(file->bytes)) : std::nullopt;
}

std::string Library::suffix_of(const std::string& id) const {
    const std::optional<EmbeddedFile> file = find_shipped_level(id);
    return program::is_program_path(file ? std::string(file->path) : own_path(id).value_or("")) ? ".cs" : ".level";
}

Level Library::from_script(const Script& script) const {
    return level_of(cached(key_of(script), [&] { return load_(script, manual_); }));
}

Level Library::from_text(const std::string& name, const std::string& text) const {
    return from_script({{{name, text}}});
}

Level Library::attempt_at(const Level& original, const std::string& text) const {
    const Source& before = original.playable->listing().source();
    const std::string key =
        key_of({{{before.name(), before.text()}, {original.entry.id, text}}, {original.entry.title}});
    return {.entry = {.id = original.entry.id,
                      .label = original.entry.label,
                      .title = original.entry.title,
                      .chapter = original.entry.chapter,
                      .offers_claim = false,
                      .offers_repair = false},
            .playable = cached("attempt " + key, [&] { return original.playable->attempt(text); }),
            .is_attempt = true};
}

std::optional<LevelEntry> Library::next_after(const LevelEntry& entry) const {
    if (const std::optional<EndlessPuzzle> puzzle = endless_puzzle(entry.id); puzzle && puzzle->number > 0)
        return entry_of(puzzle_of_run(puzzle->number + 1));
    const std::optional<Chapter> own = entry.id.starts_with(own_prefix) ? own_chapter() : std::nullopt;
    const std::vector<const LevelEntry*> entries = entries_of(own ? std::span(&*own, 1) : std::span(campaign_));
    const auto found = std::ranges::find(entries, entry.id, &LevelEntry::id);
    if (found == entries.end() || found + 1 == entries.end()) return std::nullopt;
    return *found[1];
}

// The tests prove every shipped repair, and hold every shipped level to its `Expect`. The generator proves its own.
RepairCheck Library::check_repair(const Level& level) const {
    return level.entry.id.starts_with(own_prefix) ? repairs_.check(*level.playable, level.fixed.value())
                                                  : RepairCheck();
}

bool Library::can_be_won(const std::string& progress_key) const {
    if (const std::optional<EndlessPuzzle> puzzle = endless_puzzle(progress_key))
        return !generate::is_safe(puzzle->order);
    const bool is_own = progress_key.starts_with(own_prefix);
    try {
        const std::optional<Level> level =
            find(is_own ? progress_key.substr(0, progress_key.rfind('@')) : progress_key);
        if (!level || level->entry.progress_key != progress_key) return false;
        return is_own ? is_known_winnable(*level->playable) : level->headers().expect != Expectation::safe;
    } catch (const InputError&) {
        return false;
    }
}

std::shared_ptr<const Playable> Library::cached(const std::string& key,
                                                const std::function<std::shared_ptr<const Playable>()>& make) const {
    constexpr std::size_t most_bytes = std::size_t{32} << 20;
    constexpr std::size_t bytes_per_character = 32;
    {
        const std::scoped_lock lock(mutex_);
        if (const auto known = playables_.find(key); known != playables_.end()) return known->second;
    }
    const std::shared_ptr<const Playable> playable = make();
    const std::scoped_lock lock(mutex_);
    if (cached_bytes_ > most_bytes) {
        playables_.clear();
        cached_bytes_ = 0;
    }
    cached_bytes_ += (key.size() * bytes_per_character) + playable->bytes();
    return playables_[key] = playable;
}

}  // namespace interleave::game

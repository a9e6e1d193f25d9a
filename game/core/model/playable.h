// A level or a program, compiled. The handlers know only this and Play, so they serve both machines.
#pragma once
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/api/workshop.h"
#include "game/core/model/listing.h"
#include "game/core/model/play.h"
#include "solver/repair/judge.h"
#include "src/compiler/compile.h"

namespace interleave::game {

// What a Playable is compiled from. The name of the first file says whether it is a C# program.
struct Script {
    std::vector<compiler::SourceFile> files;
    compiler::Options options;
};

struct JudgedRepair {
    RepairVerdict verdict = RepairVerdict::unknown;
    std::optional<RepairRule> rule;
    std::string message;
    int line = 0;  // in the attempt; 0 if there is nothing to point at
    Span span;
    std::optional<api::Moves> attack;  // on attempt()
    std::uint64_t states = 0;
};

// Safe to share between threads.
class Playable {
public:
    virtual ~Playable() = default;

    [[nodiscard]] virtual const Headers& headers() const = 0;
    // Of the first file.
    [[nodiscard]] virtual const Listing& listing() const = 0;
    // Of another version of that file, which need not be valid. Throws InputError if it is no text.
    [[nodiscard]] virtual Listing listing_of(const std::string& text) const = 0;
    // Roughly, the memory that it may take.
    [[nodiscard]] virtual std::size_t bytes() const = 0;

    // Fills in what only the code can tell: the warnings, the controls in use, and the lines outside the threads.
    virtual void describe(api::LevelView& view) const = 0;
    // This must outlive the play.
    [[nodiscard]] virtual std::unique_ptr<Play> start() const = 0;

    [[nodiscard]] virtual Advice solve(const SearchOptions& search) const = 0;
    // The states that a player is told a proof covered, which `search` may help to count.
    [[nodiscard]] virtual std::uint64_t states_covered(const Advice& proof, const SearchOptions& search) const = 0;
    [[nodiscard]] virtual api::WorkshopReport check(const SearchOptions& search) const = 0;

    // If not, the next three throw InputError, as they do for a bad text.
    [[nodiscard]] virtual bool can_be_repaired() const = 0;
    [[nodiscard]] virtual std::vector<std::string> repair_rules() const = 0;
    [[nodiscard]] virtual JudgedRepair judge_repair(const std::string& name, const std::string& text,
                                                    const SearchOptions& search) const = 0;
    // That code, under the rules that it is judged by.
    [[nodiscard]] virtual std::shared_ptr<const Playable> attempt(const std::string& text) const = 0;
};

}  // namespace interleave::game

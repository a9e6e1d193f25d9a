// The public library's work on what runs on the machine of programs.
#pragma once
#include <interleave/graph.h>

#include <memory>

#include "solver/program/subject.h"
#include "src/runtime/story.h"

namespace interleave::v1 {

struct ProgramData {
    program::Subject subject;
    std::string title;
    std::shared_ptr<const runtime::Machine> machine;
};

// Each function throws InputError.
class ProgramPosition {
public:
    explicit ProgramPosition(std::shared_ptr<const ProgramData> program);

    [[nodiscard]] std::vector<Move> moves() const;
    // Throws Error if the move can't be made.
    [[nodiscard]] ProgramPosition after(const Move& move) const;
    [[nodiscard]] std::optional<WinKind> win() const { return win_; }
    [[nodiscard]] bool is_over() const { return win_ || has_ended_; }
    [[nodiscard]] std::vector<Variable> variables() const;
    [[nodiscard]] int line(int thread) const;
    [[nodiscard]] Move describe(const runtime::Move& move) const;
    [[nodiscard]] std::vector<Variable> locals(int thread) const;
    // As in the graph, the numbers that threads were given don't count.
    [[nodiscard]] bool operator==(const ProgramPosition& other) const;
    [[nodiscard]] std::size_t hash() const;

private:
    // With no calls if it has ended.
    [[nodiscard]] runtime::ThreadSnapshot snapshot_of(int thread) const;

    std::shared_ptr<const ProgramData> program_;
    runtime::State state_;
    std::vector<int> serials_;  // by place
    int threads_so_far_ = 0;
    std::optional<WinKind> win_;
    bool has_ended_ = false;
};

// These throw InputError. The first gives null for a level that the machine of levels can run, and then sets `level`.
[[nodiscard]] std::shared_ptr<const ProgramData> load_either(const std::string& name, std::string_view text,
                                                             const Overrides& overrides, std::optional<Program>& level);
[[nodiscard]] std::vector<compiler::SourceFile> files_of(const std::string& name, std::string_view text,
                                                         const Overrides& overrides);
[[nodiscard]] Solution solve_program(const ProgramData& program, const Limits& limits);
[[nodiscard]] Outcomes program_outcomes(const ProgramData& program, const Limits& limits);

}  // namespace interleave::v1

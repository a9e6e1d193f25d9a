// The locals of the thread or method that is being checked.
#pragma once
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/language/program.h"
#include "src/language/wording.h"

namespace interleave::language {

struct LocalName {
    int index = 0;
    Value constant = 0;
    bool is_ready = true;     // false within its own declaration
    bool is_skipped = false;  // declared under an earlier `case`, so its declaration may not have run
};

class Scope {
public:
    explicit Scope(const Program& program, std::optional<int> me = std::nullopt) : program_(program), me_(me) {}

    void open() { marks_.push_back(visible_.size()); }
    // Gives the locals that were declared since the matching open().
    std::vector<int> close();
    // `name` is a view into the source. It is empty for a discard. A local with no type yet awaits complete().
    // Throws InputError.
    int declare(std::string_view name, Local local);
    void complete(std::string_view name, const Type& type, Value constant = 0);
    void skip_declarations();

    // Outside every thread and method.
    [[nodiscard]] bool is_global() const { return marks_.empty(); }
    [[nodiscard]] const LocalName* find(std::string_view name) const;
    [[nodiscard]] const Local& local(int index) const { return locals_[index]; }
    [[nodiscard]] Names names() const;
    [[nodiscard]] std::vector<Local> take_locals() { return std::move(locals_); }

    [[nodiscard]] std::optional<int> read_me();
    [[nodiscard]] bool mentions_me() const { return mentions_me_; }

    void note_folded(Mention mention) { folded_.push_back(mention); }
    [[nodiscard]] std::vector<Mention> take_folded() { return std::exchange(folded_, {}); }

private:
    void count_scalars(const Local& local);

    const Program& program_;
    std::optional<int> me_;
    bool mentions_me_ = false;
    std::vector<Local> locals_;
    std::unordered_map<std::string_view, LocalName> by_name_;
    std::vector<std::pair<std::string_view, int>> visible_;
    std::vector<std::size_t> marks_;
    std::vector<Mention> folded_;
    int scalars_ = 0;
};

}  // namespace interleave::language

// Finds what each lambda, local function and coroutine captures, and which of those variables can change.
#pragma once
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "src/emit/names.h"
#include "src/symbols/symbols.h"

namespace interleave::emit {

class Captures {
public:
    explicit Captures(csharp::Symbols& symbols) : symbols_(symbols) {}

    // Of a member's body, before anything is asked about what is in it.
    void study(const Body& body);

    // What it uses of the bodies around it, also through the bodies that it makes or calls.
    [[nodiscard]] const std::vector<const Variable*>& of(const Body* body) { return bodies_[body].captured; }
    // It is captured, and may change afterwards. Any other is captured by value, which takes no shared step.
    [[nodiscard]] bool needs_cell(const Variable* variable) const;
    [[nodiscard]] bool is_jumped_back_to(const Term* label) const { return jumped_back_to_.contains(label); }

private:
    struct BodyFacts {
        bool is_walked = false;
        std::vector<const Variable*> captured;
        std::vector<const Body*> needs;
    };
    // Times count the terms walked.
    struct VariableFacts {
        bool is_captured = false;
        bool changes = false;
        int declared_at = 0;  // 0 for a parameter
    };
    struct Walk {
        const Body* body = nullptr;
        std::unordered_map<csharp::Label, std::pair<const Term*, int>> labels;
        std::vector<std::pair<const Variable*, int>> initialized;
    };

    void walk_body(const Body* body);
    void walk(const Term* term, Walk& state);
    void note_initialize(const Term& place, Walk& state);
    void note_jump(csharp::Label label, const Walk& state);
    void note_change(const Term* place);
    bool capture(const Body* body, const Variable* variable);

    csharp::Symbols& symbols_;
    std::unordered_map<const Body*, BodyFacts> bodies_;
    std::unordered_map<const Variable*, VariableFacts> variables_;
    std::unordered_set<const Variable*> initialized_;
    std::unordered_set<const Term*> jumped_back_to_;
    std::vector<const Body*> fresh_;
    int time_ = 0;
};

// Whether calling it on a struct of that type leaves the struct as it was.
[[nodiscard]] bool only_reads(const Member* method, const Type* receiver);

}  // namespace interleave::emit

// How a type's code uses simple names, which tells what becomes of its primary constructor's parameters.
#pragma once
#include <string_view>
#include <unordered_set>

#include "src/symbols/model.h"

namespace interleave::csharp::tables {

// It goes by spelling, so a local of the same name counts too.
class Mentions {
public:
    explicit Mentions(const Definition& definition);

    // Of an instance member other than a constructor.
    [[nodiscard]] bool is_in_a_body(std::string_view name) const { return in_bodies_.contains(name); }
    // Assigned, or passed by reference.
    [[nodiscard]] bool is_written(std::string_view name) const { return written_.contains(name); }
    // A member of it is used, perhaps by a statement such as `using`.
    [[nodiscard]] bool is_receiver(std::string_view name) const { return receivers_.contains(name); }

private:
    void scan(const Node* root, const MemberSyntax* body_of);
    void note_use(const Node& node);
    void note_written(const Node* target);

    std::unordered_set<std::string_view> in_bodies_;
    std::unordered_set<std::string_view> written_;
    std::unordered_set<std::string_view> receivers_;
};

}  // namespace interleave::csharp::tables

// What each type inherits from, and what each type parameter is constrained to.
#pragma once
#include <deque>
#include <unordered_map>

#include "src/symbols/model.h"

namespace interleave::csharp::tables {

struct World;

// A base or constraint that would close a cycle is an error type, so a walk up from any type ends.
class Relations {
public:
    explicit Relations(World& world) : world_(world) {}

    [[nodiscard]] const Type* base_of(const Type* type);
    [[nodiscard]] const Types& interfaces_of(const Type* type);
    // Those that its own base list names, and their bases, in terms of its type parameters.
    [[nodiscard]] const Types& listed_interfaces(const Definition* definition);
    // Those whose nested types it inherits, the nearest first. It is safe to ask while base lists are being read.
    [[nodiscard]] Types written_ancestors(const Definition* definition);
    // Whether its base list is the one that is being read.
    [[nodiscard]] bool is_being_read(const Definition* definition) const { return definition == reading_; }
    [[nodiscard]] const Types& constraints_of(const Type* parameter);
    [[nodiscard]] const Type* underlying_of(const Type* enumeration);
    [[nodiscard]] const Type* nullable(const Type* element);
    [[nodiscard]] bool is_value_type(const Type* type);
    [[nodiscard]] bool is_reference_type(const Type* type);
    [[nodiscard]] bool is_subtype(const Type* from, const Type* to);
    // Whether both are the same interface or delegate, with arguments that its variance allows.
    [[nodiscard]] bool is_variant_of(const Type* from, const Type* to);

private:
    // A definition's base list.
    struct Written {
        const Type* base = nullptr;  // or an enum's underlying type
        Types interfaces;
        const Type* unknown_interface = nullptr;  // one of them, or of theirs
        int height = 0;
    };

    const Written& written(const Definition* definition);
    void add_written(const Definition* definition, const Node& syntax, const Type* type, Written& list);
    bool inherits(const Definition* from, const Definition* target);
    const Type* unless_in_doubt(const Definition* definition, const Type* base);
    const Type* implied_base(const Definition* definition);
    const Type* base_of_parameter(const Type* parameter);
    bool inherit_constraints(const Type* parameter, const Member* method, Types& constraints);
    bool depends_on(const Type* parameter, const Type* target);
    bool converts(const Type* from, const Type* to);
    bool varies(const Type* from, const Type* to);
    bool converts_as_reference(const Type* from, const Type* to);

    World& world_;
    std::unordered_map<const Definition*, Written> written_;
    std::unordered_map<const Definition*, Types> listed_;
    std::unordered_map<const Type*, const Type*> bases_;
    std::unordered_map<const Type*, Types> interfaces_;
    std::unordered_map<const Type*, Types> constraints_;
    std::deque<TypeParameterSyntax> inherited_parameters_;
    const Definition* reading_ = nullptr;
    int depth_ = 0;  // of base lists and constraints that are being read
    int fuel_ = 0;   // for one question of subtyping, which variance can make endless
};

}  // namespace interleave::csharp::tables

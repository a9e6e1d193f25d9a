// Fills an image's classes, constants and type tests. A virtual method is compiled only for a class that is created.
#pragma once
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/emit/names.h"

namespace interleave::emit {

struct Build;

class Classes {
public:
    explicit Classes(Build& build) : build_(build) {}

    [[nodiscard]] ClassId id_of(const Type* type);
    // Of an object, array or box that the program may make.
    ClassId created(const Type* type);
    // A class that is no type of C#'s.
    [[nodiscard]] ClassId add(image::Shape shape, std::string name, std::vector<image::Slot> slots, bool is_library);
    [[nodiscard]] ClassId cell_of(const Variable* variable, const Type* type);

    [[nodiscard]] int selector_of(const MemberUse& method);
    // Only that type passes an exact test, but an enum counts as its underlying type.
    [[nodiscard]] int test_of(const Type* type, bool is_exact = false);
    [[nodiscard]] int text_constant(const std::u16string& text);
    [[nodiscard]] int type_constant(const Type* type);

    // Asks for the methods that new classes and selectors need.
    void dispatch();
    void finish();

private:
    struct Created {
        const Type* type = nullptr;
        ClassId id = ClassId::none;
        Place origin;
        std::size_t selectors_seen = 0;
    };
    struct Selector {
        MemberUse method;
        Place origin;
    };

    [[nodiscard]] image::Class& at(ClassId id);
    [[nodiscard]] bool passes(const Type* type, const Type* wanted, bool is_exact);
    [[nodiscard]] FunctionId method_for(const Created& receiver, const Selector& selector);

    Build& build_;
    std::unordered_map<const Type*, ClassId> ids_;
    std::unordered_map<const Type*, ClassId> created_ids_;
    std::vector<Created> created_;
    std::map<std::pair<const Variable*, const Type*>, ClassId> cells_;
    std::vector<Selector> selectors_;
    std::vector<std::pair<const Type*, bool>> tests_;
    std::unordered_map<std::u16string, int> texts_;
};

}  // namespace interleave::emit

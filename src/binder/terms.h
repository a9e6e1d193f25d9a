// Makes terms, and folds those whose parts are constant.
#pragma once
#include <cstdint>
#include <string>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] Term* make(Context c, Form form, const Type* type, Terms parts = {});
[[nodiscard]] const Term* retyped(Context c, const Term* term, const Type* type);
[[nodiscard]] bool is_constant(const Term* term);

[[nodiscard]] const Term* number(Context c, const Type* type, std::uint64_t bits);
[[nodiscard]] const Term* integer(Context c, std::int64_t value, Special type = Special::int32);
[[nodiscard]] const Term* truth(Context c, bool value);
[[nodiscard]] const Term* string_term(Context c, std::u16string text);
[[nodiscard]] const Term* string_term(Context c, std::string_view utf8);
[[nodiscard]] const Term* zero(Context c, const Type* type);

// What the variable itself holds, which may be an address; and the place that it names.
[[nodiscard]] const Term* held_by(Context c, const Variable* variable);
[[nodiscard]] const Term* named_by(Context c, const Variable* variable);
[[nodiscard]] const Term* field_of(Context c, const MemberUse& field, const Term* receiver);
[[nodiscard]] const Term* field_named(Context c, const Term* receiver, std::string_view name);
[[nodiscard]] const Term* dereference(Context c, const Term* address);
// Of a copy, unless the value is a place.
[[nodiscard]] const Term* address_of(Context c, const Value& value);
[[nodiscard]] const Term* store(Context c, const Term* place, const Term* value);
[[nodiscard]] const Term* initialize(Context c, const Variable* variable, const Term* value);

[[nodiscard]] const Term* compute(Context c, image::Operator op, const Term* left, const Term* right = nullptr);
[[nodiscard]] const Term* convert_number(Context c, const Term* term, const Type* type);
[[nodiscard]] const Term* cast(Context c, const Term* term, const Type* type);
[[nodiscard]] const Term* null_test(Context c, const Term* term);
[[nodiscard]] const Term* type_test(Context c, const Term* term, const Type* type);
[[nodiscard]] const Term* negation(Context c, const Term* test);
[[nodiscard]] const Term* both(Context c, const Term* first, const Term* second);
[[nodiscard]] const Term* either(Context c, const Term* first, const Term* second);
[[nodiscard]] const Term* choose(Context c, const Term* test, const Term* then, const Term* otherwise);

[[nodiscard]] const Term* nullable_of(Context c, const Term* value, const Type* nullable);
// With no check that it has one.
[[nodiscard]] const Term* nullable_value(Context c, const Term* nullable);
[[nodiscard]] const Term* tuple_of(Context c, const Type* type, Terms elements);
[[nodiscard]] const Term* tuple_item(Context c, const Term* tuple, std::size_t index);
[[nodiscard]] const Term* array_of(Context c, const Type* type, Terms elements);

[[nodiscard]] const Term* group(Context c, Terms statements);
[[nodiscard]] const Term* when(Context c, const Term* test, const Term* then, const Term* otherwise = nullptr);
[[nodiscard]] const Term* label_term(Context c, Label label);
[[nodiscard]] const Term* jump(Context c, Label label);
[[nodiscard]] const Term* as_statement(Context c, const Term* term);

// Terms that run in order, with the temporaries that they share.
class Sequence {
public:
    explicit Sequence(Context c) : c_(c) {}

    void add(const Term* term) { terms_.push_back(term); }
    [[nodiscard]] const Term* temporary(const Type* type);
    // Works the term out now, and gives one that reads the result as often as needed.
    [[nodiscard]] const Term* keep(const Term* term);
    // Works out now all that says which place or property it is, or else its value.
    [[nodiscard]] Value pin(const Value& value);
    [[nodiscard]] const Term* finish(const Term* last);
    [[nodiscard]] const Term* finish();

private:
    const Term* pin_place(const Term* place);

    Context c_;
    Terms terms_;
    std::vector<const Variable*> variables_;
};

}  // namespace interleave::csharp

#include "src/symbols/generated_text.h"

#include <functional>

namespace interleave::csharp::tables {
namespace {

using Texts = std::vector<std::string>;

// The helpers are in src/library/Interleave/Generated.cs. A member of the user's may hide any shorter name.
std::string helper(std::string_view name) {
    return "global::Interleave.Generated." + std::string(name);
}

std::string text_of(const std::string& value) {
    return "global::Interleave.Text.Of(" + value + ")";
}

std::string escaped_name(std::string_view name) {
    return "@" + std::string(name);
}

std::string list_of(std::size_t count, std::string_view separator,
                    const std::function<std::string(std::size_t)>& item) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) text.append(i == 0 ? "" : separator).append(item(i));
    return text;
}

std::string numbered(std::string_view stem, std::size_t index) {
    return std::string(stem) + std::to_string(index);
}

Texts field_aliases(const Shape& shape) {
    Texts fields;
    for (std::size_t i = 0; i < shape.field_count; ++i) fields.push_back(field_alias(i));
    return fields;
}

// Statements that compare `this` with `other`. They are no chain of `&&`, which would be as deep as it is long.
std::string comparison_of(const Texts& fields, std::string_view comparer) {
    std::string text;
    for (const std::string& field : fields) {
        text += "if (!" + helper(comparer) + "(this." + field + ", other." + field + ")) return false;\n";
    }
    return text + "return true;";
}

std::string hash_method(const Texts& fields, std::string_view seed) {
    std::string text = "public override int GetHashCode() { int hash = " + std::string(seed) + ";\n";
    for (const std::string& field : fields) text += "hash = " + helper("Mix") + "(hash, this." + field + ");\n";
    return text + "return hash; }\n";
}

// The modifiers of a member that a derived record overrides.
std::string inheritable(const Shape& shape) {
    if (shape.is_derived) return "protected override ";
    return shape.is_struct || shape.is_sealed ? "private " : "protected virtual ";
}

std::string record_equality(const Shape& shape) {
    const Texts fields = field_aliases(shape);
    std::string text = hash_method(fields, shape.is_derived ? "base.GetHashCode()" : "0") +
                       "public static bool operator !=(__Self left, __Self right) => !(left == right);\n"
                       "public static bool operator ==(__Self left, __Self right) => ";
    if (shape.is_struct) {
        return text +
               "left.Equals(right);\n"
               "public override bool Equals(object obj) => obj is __Self other && this.Equals(other);\n"
               "public bool Equals(__Self other) {\n" +
               comparison_of(fields, "Same") + " }\n";
    }
    text +=
        "(object)left == (object)right || ((object)left != null && left.Equals(right));\n"
        "public override bool Equals(object obj) => this.Equals(obj as __Self);\n" +
        inheritable(shape) + "global::System.Type EqualityContract => typeof(__Self);\n";
    if (shape.is_derived) text += "public sealed override bool Equals(__Base other) => this.Equals((object)other);\n";
    text += shape.is_sealed ? "public " : "public virtual ";
    text += "bool Equals(__Self other) { if ((object)this == (object)other) return true;\n";
    text += shape.is_derived ? "if (!base.Equals((__Base)other)) return false;\n"
                             : "if ((object)other == null || this.EqualityContract != other.EqualityContract) "
                               "return false;\n";
    return text + comparison_of(fields, "Same") + " }\n";
}

std::string record_printing(const Shape& shape) {
    std::string text =
        "public override string ToString() { var builder = new global::System.Text.StringBuilder();\n"
        "builder.Append(\"" +
        std::string(shape.name) +
        " { \");\n"
        "if (this.PrintMembers(builder)) builder.Append(\" \");\n"
        "builder.Append(\"}\"); return builder.ToString(); }\n" +
        inheritable(shape) + "bool PrintMembers(global::System.Text.StringBuilder builder) {\n";
    if (shape.printed.empty())
        return text + (shape.is_derived ? "return base.PrintMembers(builder); }\n" : "return false; }\n");
    if (shape.is_derived) text += "if (base.PrintMembers(builder)) builder.Append(\", \");\n";
    text += list_of(shape.printed.size(), "", [&](std::size_t i) {
        return std::string(i == 0 ? "builder.Append(\"" : "builder.Append(\", ") + std::string(shape.printed[i]) +
               " = \"); builder.Append(" + text_of("this." + escaped_name(shape.printed[i])) + ");\n";
    });
    return text + "return true; }\n";
}

std::string record_clone(const Shape& shape) {
    if (shape.is_struct) return "";
    std::string text = shape.is_abstract ? "public abstract " : "public ";
    if (shape.is_derived) text += "override ";
    if (!shape.is_derived && !shape.is_abstract && !shape.is_sealed) text += "virtual ";
    return text + (shape.is_abstract ? "__Self __Clone();\n" : "__Self __Clone() => new __Self(this);\n");
}

std::string record_deconstruction(const Shape& shape) {
    const std::size_t count = shape.positional.size();
    if (count == 0) return "";
    const auto name = [&](std::size_t i) { return escaped_name(shape.positional[i]); };
    return "public void Deconstruct(" +
           list_of(count, ", ", [&](std::size_t i) { return "out " + parameter_type_alias(i) + " " + name(i); }) +
           ") {\n" + list_of(count, "", [&](std::size_t i) { return name(i) + " = this." + name(i) + ";\n"; }) + "}\n";
}

// "Name<__T0, __T1>"
std::string generic_name(std::string_view name, std::size_t arity) {
    if (arity == 0) return std::string(name);
    return std::string(name) + "<" + list_of(arity, ", ", [](std::size_t i) { return numbered("__T", i); }) + ">";
}

std::string constructor_text(std::string_view type, const Texts& fields) {
    const std::size_t count = fields.size();
    return "public " + std::string(type) + "(" +
           list_of(count, ", ", [](std::size_t i) { return numbered("__T", i) + numbered(" item", i + 1); }) + ") {\n" +
           list_of(count, "", [&](std::size_t i) { return "this." + fields[i] + numbered(" = item", i + 1) + ";\n"; }) +
           "}\n";
}

// A ToString that puts each label before its field.
std::string listing_method(const Texts& labels, const Texts& fields, std::string_view end) {
    std::string text = "public override string ToString() { string text = \"\";\n";
    for (std::size_t i = 0; i < fields.size(); ++i) {
        text += "text = text + \"" + labels[i] + "\" + " + text_of("this." + fields[i]) + ";\n";
    }
    return text + "return text + \"" + std::string(end) + "\"; }\n";
}

}  // namespace

std::string field_alias(std::size_t index) {
    return numbered("__field", index);
}

std::string parameter_type_alias(std::size_t index) {
    return numbered("__Parameter", index);
}

std::string anonymous_text(const std::vector<std::string_view>& names) {
    std::string text = "public sealed class " + generic_name("AnonymousType", names.size()) + " {\n";
    Texts fields;
    Texts labels;
    for (std::size_t i = 0; i < names.size(); ++i) {
        fields.push_back(escaped_name(names[i]));
        labels.push_back((i == 0 ? "{ " : ", ") + std::string(names[i]) + " = ");
        text += numbered("public __T", i) + " " + fields[i] + " { get; }\n";
    }
    return text + constructor_text("AnonymousType", fields) + hash_method(fields, "0") +
           listing_method(labels, fields, names.empty() ? "{ }" : " }") +
           "public override bool Equals(object obj) { var other = obj as __Self;\nif ((object)other == null) return "
           "false;\n" +
           comparison_of(fields, "Same") + " }\n}\n";
}

std::string tuple_text(std::size_t length) {
    std::string text =
        "public struct " + generic_name("ValueTuple", length) + " : IEquatable<__Self>, IComparable<__Self> {\n";
    std::string order = "public int CompareTo(__Self other) { int order;\n";
    Texts fields;
    Texts labels;
    for (std::size_t i = 0; i < length; ++i) {
        fields.push_back(numbered("Item", i + 1));
        labels.emplace_back(i == 0 ? "(" : ", ");
        text += numbered("public __T", i) + " " + fields[i] + ";\n";
        order += "order = " + helper("Order") + "(this." + fields[i] + ", other." + fields[i] + ");\n";
        order += "if (order != 0) return order;\n";
    }
    return text + constructor_text("ValueTuple", fields) + hash_method(fields, "0") +
           listing_method(labels, fields, ")") + order + "return 0; }\n" +
           "public override bool Equals(object obj) => obj is __Self other && this.Equals(other);\n" +
           "public bool Equals(__Self other) {\n" + comparison_of(fields, "Same") + " }\n}\n";
}

std::string positional_property_text(std::size_t index, std::string_view name, bool is_mutable, bool overrides) {
    return (overrides ? "public override " : "public ") + parameter_type_alias(index) + " " + escaped_name(name) +
           (is_mutable ? " { get; set; }\n" : " { get; init; }\n");
}

std::string record_members_text(const Shape& shape) {
    return record_equality(shape) + record_printing(shape) + record_clone(shape) + record_deconstruction(shape);
}

std::string struct_members_text(const Shape& shape) {
    const Texts fields = field_aliases(shape);
    return hash_method(fields, "0") +
           "public override string ToString() => typeof(__Self).ToString();\n"
           "public override bool Equals(object obj) { if (!(obj is __Self)) return false; var other = (__Self)obj;\n" +
           comparison_of(fields, "SameAsObjects") + " }\n";
}

}  // namespace interleave::csharp::tables

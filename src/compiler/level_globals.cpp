// Gives a level's declarations the meaning that they have in a level, where C# would give another.
#include "src/compiler/level_globals.h"

#include <map>
#include <set>

#include "src/compiler/level_nodes.h"
#include "src/language/catalog.h"
#include "src/language/unicode.h"

namespace interleave::compiler {
namespace {

std::string_view type_of_number(std::string_view written) {
    const std::string text = ascii_lower_case(written);
    if (text.ends_with("ul") || text.ends_with("lu")) return "ulong";
    if (text.ends_with('u')) return "uint";
    if (text.ends_with('l')) return "long";
    if (text.starts_with("0x")) return "int";
    if (text.ends_with('f')) return "float";
    if (text.ends_with('m')) return "decimal";
    return text.find_first_of(".ed") != std::string::npos ? "double" : "int";
}

class DeclarationCompleter {
public:
    using Kind = csharp::Kind;
    using Node = csharp::Node;

    DeclarationCompleter(LevelCode& code, const Rules& rules) : code_(code), file_(*code.file), rules_(rules) {
        for (const csharp::TypeSyntax& type : file_.type_storage) own_types_.emplace(type.name, type.category);
        for (const Node& node : file_.nodes) {
            const bool is_passed =
                node.kind == Kind::argument && (node.modifiers & (csharp::ref_modifier | csharp::out_modifier)) != 0;
            if (is_passed || node.kind == Kind::assignment || node.kind == Kind::ref_value) note_change(*node.parts[0]);
            if (node.text == "++" || node.text == "--") note_change(*node.parts[0]);
        }
    }

    void complete() {
        std::map<const csharp::MemberSyntax*, const csharp::TypeSyntax*> owners;
        for (csharp::TypeSyntax& type : file_.type_storage) {
            make_public(type.modifiers);
            if (type.category == csharp::Category::enum_type) continue;
            for (const csharp::MemberSyntax* member : type.members) owners.emplace(member, &type);
        }
        // Completing a field may add a lambda.
        for (std::size_t i = 0; i < file_.members.size(); ++i) {
            csharp::MemberSyntax& member = file_.members[i];
            const auto owner = owners.find(&member);
            if (owner == owners.end()) continue;
            if (member.explicit_interface == nullptr) make_public(member.modifiers);
            if (owner->second == code_.global) complete_global(member);
            if ((member.modifiers & csharp::volatile_modifier) != 0)
                check_volatile(member, owner->second == code_.global);
        }
    }

private:
    static void make_public(csharp::Modifiers& modifiers) {
        modifiers &= ~(csharp::private_modifier | csharp::protected_modifier | csharp::internal_modifier);
        modifiers |= csharp::public_modifier;
    }

    void note_change(const Node& target) {
        const auto global_name = [](const Node& node) {
            const bool is_qualified = node.kind == Kind::member && node.parts[0]->text == "GLOBAL";
            return node.kind == Kind::name || is_qualified ? node.text : std::string_view();
        };
        replaced_.insert(global_name(target));
        if (target.kind == Kind::index) with_replaced_elements_.insert(global_name(*target.parts[0]));
        if (target.kind != Kind::tuple) return;
        for (const Node* element : target.parts) note_change(*element->parts[0]);
    }

    [[nodiscard]] bool is_own(const Node& type, csharp::Category category) const {
        const auto found = own_types_.find(type.text);
        return found != own_types_.end() && found->second == category;
    }

    // `object`, `Queue<T>`, `SemaphoreSlim` and the others that the core language has.
    [[nodiscard]] bool is_built_in_object(const Node& type) const {
        const CatalogEntry* entry = find_entry("", type.text);
        return entry != nullptr && entry->kind == EntryKind::object && !own_types_.contains(type.text);
    }

    void complete_global(csharp::MemberSyntax& member) {
        if ((member.modifiers & csharp::const_modifier) != 0) return;
        member.modifiers = (member.modifiers | csharp::static_modifier) & ~csharp::readonly_modifier;
        if (member.kind != csharp::MemberKind::field) return;
        if (member.type->kind == Kind::name && member.type->text == "var") member.type = evident_type(member);
        const Node& type = *member.type;
        const bool is_object = is_built_in_object(type);
        const bool is_array = type.kind == Kind::array_type;
        if (replaced_.contains(member.name) || !(is_object || is_array || is_own(type, csharp::Category::class_type)))
            return;
        // So naming the object takes no step.
        member.modifiers |= csharp::readonly_modifier;
        const NodeMaker make(file_, member.place);
        if (is_object && member.initializer == nullptr) member.initializer = new_object(make, type);
        if (is_array && type.number == 1 && is_built_in_object(*type.parts[0]) &&
            !with_replaced_elements_.contains(member.name)) {
            fill(make, member);
        }
    }

    static const Node* new_object(const NodeMaker& make, const Node& type) {
        return make.node(Kind::new_object, {&type, make.node(Kind::list), nullptr});
    }

    void fill(const NodeMaker& make, csharp::MemberSyntax& array) {
        const Node* value = array.initializer;
        if (value == nullptr || value->kind != Kind::new_array || value->parts[2] != nullptr) return;
        Node* lambda = make.node(Kind::lambda);
        lambda->function = &file_.members.emplace_back(csharp::MemberSyntax{
            .place = array.place, .whole = array.place, .body = new_object(make, *array.type->parts[0])});
        array.initializer = make.node(Kind::call, {make.path("LevelLanguage.LevelBuiltIns.__Filled"),
                                                   make.argument(value), make.argument(lambda)});
    }

    const Node* evident_type(const csharp::MemberSyntax& field) const {
        const NodeMaker make(file_, field.type->place);
        const Node* value = field.initializer;
        if (value != nullptr && value->kind == Kind::unary && value->text == "-") value = value->parts[0];
        switch (value != nullptr ? value->kind : Kind::empty) {
            case Kind::number_literal: return make.keyword_type(type_of_number(value->text));
            case Kind::true_literal:
            case Kind::false_literal: return make.keyword_type("bool");
            case Kind::string_literal:
            case Kind::interpolation: return make.keyword_type("string");
            case Kind::char_literal: return make.keyword_type("char");
            case Kind::member:
                if (is_own(*value->parts[0], csharp::Category::enum_type)) return value->parts[0];
                break;
            case Kind::cast:
            case Kind::default_value:
            case Kind::new_object:
            case Kind::new_array:
                if (value->parts[0] != nullptr) return value->parts[0];
                break;
            default: break;
        }
        throw InputError(file_.source, field.type->place.span,
                         "here `var` needs a literal or a `new` as its value; name the type");
    }

    // What the core language means by these is not what C# would make of them.
    void check_volatile(csharp::MemberSyntax& field, bool is_global) const {
        if (field.kind != csharp::MemberKind::field) return;
        const Node& type = *field.type;
        if (type.text == "long" || type.text == "ulong" || type.text == "double" ||
            is_own(type, csharp::Category::struct_type)) {
            throw InputError(file_.source, field.place.span,
                             "as in C#, a `long`, a `double` or a struct can't be `volatile` in a level that uses the "
                             "language of programs; use `Volatile.Read` and `Volatile.Write`");
        }
        const bool matters =
            rules_.memory != MemoryModel::sequential || rules_.allow_hoist || rules_.goals.has(WinKind::data_race);
        if (is_global && type.kind == Kind::array_type && matters) {
            throw InputError(file_.source, field.place.span,
                             "`volatile` does not cover an array's elements in a level that uses the language of "
                             "programs; remove it, and use `Volatile.Read` and `Volatile.Write`");
        }
        if ((field.modifiers & csharp::readonly_modifier) != 0) field.modifiers &= ~csharp::volatile_modifier;
    }

    LevelCode& code_;
    csharp::FileSyntax& file_;
    const Rules& rules_;
    std::map<std::string_view, csharp::Category> own_types_;
    std::set<std::string_view> replaced_;
    std::set<std::string_view> with_replaced_elements_;
};

}  // namespace

void complete_declarations(LevelCode& code, const Rules& rules) {
    DeclarationCompleter(code, rules).complete();
}

}  // namespace interleave::compiler

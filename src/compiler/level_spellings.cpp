// Rewrites what only a level can say, such as `failure;` or `Monitor.Wait()`, as C#.
#include "src/compiler/level_spellings.h"

#include <map>
#include <set>

#include "src/compiler/level_nodes.h"

namespace interleave::compiler {
namespace {

struct Respelling {
    std::string_view owner;
    std::string_view member;
    std::string_view path;
};

constexpr Respelling respellings[] = {
    {"Random", "Next", "System.Random.Shared.Next"},
    {"Debug", "Print", "System.Console.WriteLine"},
    {"Math", "Abs", "LevelLanguage.LevelBuiltIns.__Abs"},
};

class Respeller {
public:
    using Kind = csharp::Kind;
    using Node = csharp::Node;

    explicit Respeller(LevelCode& code) : file_(*code.file) {
        for (const csharp::TypeSyntax& type : file_.type_storage) {
            own_names_.insert(type.name);
            note_plain_struct(type);
        }
        for (const csharp::MemberSyntax& member : file_.members) {
            own_names_.insert(member.name);
            if (member.kind == csharp::MemberKind::field) declared_types_.emplace(member.initializer, member.type);
        }
        for (const csharp::MemberSyntax* member : code.global->members) {
            if (member->kind == csharp::MemberKind::field && member->type->text == "object")
                monitors_.push_back(member->name);
        }
        for (const Node& node : file_.nodes) {
            if (node.kind == Kind::declarator) own_names_.insert(node.text);
            if (node.kind != Kind::local_declaration) continue;
            for (std::size_t i = 1; i < node.parts.size(); ++i) {
                declared_types_.emplace(node.parts[i]->parts[0], node.parts[0]);
                if (node.modifiers == 0 && node.parts[0]->text != "var") variables_.insert(node.parts[i]);
            }
        }
    }

    void respell() {
        for (std::size_t i = 0, written = file_.nodes.size(); i < written; ++i) {
            Node& node = file_.nodes[i];
            const NodeMaker make(file_, node.place);
            if (node.kind == Kind::expression_statement) respell_statement(make, node);
            if (node.kind == Kind::call) respell_call(make, node);
            if (node.kind == Kind::new_object) respell_creation(make, node);
            if (variables_.contains(&node) && node.parts[0] == nullptr)
                node.parts[0] = make.node(Kind::default_value, {nullptr});
        }
    }

private:
    void note_plain_struct(const csharp::TypeSyntax& type) {
        if (type.category != csharp::Category::struct_type || type.has_parameters) return;
        std::vector<std::string_view> fields;
        for (const csharp::MemberSyntax* member : type.members) {
            if (member->kind == csharp::MemberKind::constructor) return;
            const bool is_shared = (member->modifiers & (csharp::static_modifier | csharp::const_modifier)) != 0;
            if (member->kind == csharp::MemberKind::field && !is_shared) fields.push_back(member->name);
        }
        plain_structs_.emplace(type.name, std::move(fields));
    }

    static void respell_statement(const NodeMaker& make, Node& statement) {
        const Node& value = *statement.parts[0];
        if (value.kind == Kind::name && value.text == "failure") {
            statement.parts[0] = make.node(Kind::call, {make.path("LevelLanguage.LevelBuiltIns.failure_instruction")});
        } else if (value.kind == Kind::binary && value.place.source->slice(value.place.span) == "null-instruction") {
            statement.kind = Kind::empty;
            statement.parts.clear();
        }
    }

    void respell_call(const NodeMaker& make, Node& call) const {
        const Node& callee = *call.parts[0];
        if (callee.kind != Kind::member || callee.parts[0]->kind != Kind::name) return;
        const std::string_view owner = callee.parts[0]->text;
        if (own_names_.contains(owner)) return;
        for (const Respelling& respelling : respellings) {
            if (owner == respelling.owner && callee.text == respelling.member)
                call.parts[0] = make.path(respelling.path);
        }
        if (owner != "Monitor" || call.parts.size() > 1) return;
        if (monitors_.size() != 1) {
            throw InputError(file_.source, call.place.span,
                             "name the object to use: it can be left out only in a level with exactly one `object`");
        }
        call.parts.push_back(make.argument(make.node(Kind::member, {make.path("GLOBAL")}, monitors_.front())));
    }

    void respell_creation(const NodeMaker& make, Node& creation) const {
        const auto declared = declared_types_.find(&creation);
        const Node* type =
            creation.parts[0] == nullptr && declared != declared_types_.end() ? declared->second : creation.parts[0];
        if (type == nullptr || type->kind != Kind::name) return;
        const std::vector<const Node*>& arguments = creation.parts[1]->parts;
        if (arguments.empty() && !own_names_.contains(type->text)) {
            if (type->text == "SemaphoreSlim" || type->text == "CountdownEvent") {
                creation.parts[1] = make.node(Kind::list, {make.argument(make.number(0))});
            } else if (type->text == "AutoResetEvent") {
                creation.parts[1] = make.node(Kind::list, {make.argument(make.node(Kind::false_literal))});
            }
        }
        // `new P(1, 2)` fills a struct's fields in order.
        const auto fields = plain_structs_.find(type->text);
        if (fields == plain_structs_.end() || fields->second.size() != arguments.size() || creation.parts[2] != nullptr)
            return;
        Node* initializer = make.node(Kind::initializer);
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            if (!arguments[i]->text.empty() || arguments[i]->modifiers != 0) return;
            initializer->parts.push_back(
                make.node(Kind::assignment, {make.name(fields->second[i]), arguments[i]->parts[0]}, "="));
        }
        creation.parts = {creation.parts[0], make.node(Kind::list), initializer};
    }

    csharp::FileSyntax& file_;
    std::set<std::string_view> own_names_;
    std::vector<std::string_view> monitors_;
    std::map<std::string_view, std::vector<std::string_view>> plain_structs_;  // with the names of their fields
    std::map<const Node*, const Node*> declared_types_;                        // by the variable's first value
    std::set<const Node*> variables_;                                          // the declarators that start at zero
};

}  // namespace

void respell_level(LevelCode& code) {
    Respeller(code).respell();
}

}  // namespace interleave::compiler

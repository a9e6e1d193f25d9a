#include "src/compiler/level_properties.h"

#include <algorithm>
#include <set>
#include <utility>

#include "src/compiler/level_nodes.h"
#include "src/csharp/pieces.h"

namespace interleave::compiler {
namespace {

// As one of several errors, it counts against the core's complaint only if that is about another line.
template <class Work>
void with_compile_errors(const Source& source, const Work& work) {
    try {
        work();
    } catch (const CompileErrors&) {
        throw;
    } catch (const InputError& error) {
        throw CompileErrors({{source.name(), error}});
    }
}

}  // namespace

class LevelProperties::Meanings final : public language::AtomMeanings {
public:
    Meanings(const LevelProperties& properties, const image::Image& image,
             const std::function<int(const csharp::MemberSyntax*)>& value_of)
        : properties_(&properties), image_(&image), value_of_(&value_of) {}

    int condition(Code code) override { return properties_->condition_numbers_.at(properties_->text_of(code)); }

    int constant(Code code, std::string_view /*role*/) override {
        return (*value_of_)(properties_->constants_.at(properties_->text_of(code)));
    }

    [[nodiscard]] std::vector<Thread> threads() const override {
        std::vector<Thread> all;
        for (const LevelSection& section : properties_->code_->sections) {
            if (section.outline.kind == language::SectionKind::invariant) continue;
            for (std::size_t count = 0; count < section.methods.size(); ++count)
                all.push_back({section.outline.name, image_->entries[all.size()].name});
        }
        return all;
    }

    // A delegate or a virtual call may lead anywhere, so only the code of other sections is left out.
    const std::set<int>& lines_of(int thread) override {
        std::set<image::FunctionId> foreign(image_->conditions.begin(), image_->conditions.end());
        foreign.insert(image_->invariants);
        for (const image::Entry& entry : image_->entries) foreign.insert(entry.function);
        foreign.erase(image_->entries[thread].function);
        lines_.clear();
        for (std::size_t id = 0; id < image_->functions.size(); ++id) {
            if (foreign.contains(static_cast<image::FunctionId>(id))) continue;
            for (const image::Instruction& instruction : image_->functions[id].code) {
                const image::Location& place = image_->places[instruction.place];
                if (instruction.op == image::Op::statement && place.file == 0) lines_.insert(place.line);
            }
        }
        return lines_;
    }

private:
    const LevelProperties* properties_;
    const image::Image* image_;
    const std::function<int(const csharp::MemberSyntax*)>* value_of_;
    std::set<int> lines_;
};

LevelProperties::LevelProperties(LevelCode& code, const Overrides& overrides, language::Warnings& warnings)
    : code_(&code), warnings_(&warnings) {
    const language::NameUses use_of = [&](std::string_view name) {
        const auto found = std::ranges::find(code.global->members, name, &csharp::MemberSyntax::name);
        if (found == code.global->members.end()) return language::NameUse::none;
        return (*found)->kind == csharp::MemberKind::method ? language::NameUse::method : language::NameUse::variable;
    };
    with_compile_errors(source(), [&] {
        for (const language::FormulaText& text :
             language::formula_texts(code.headers, overrides.properties, code.file->source)) {
            if (formulas_.size() > limits::properties) break;  // which finish() refuses
            for (const language::AtomSyntax& atom :
                 formulas_.emplace_back(language::parse_formula(source(), text, use_of, warnings)).atoms) {
                atom.kind == AtomKind::condition ? add_condition(atom.value) : add_constant(atom.value);
                add_constant(atom.line);
            }
        }
    });
}

void LevelProperties::finish(image::Image& image, const std::function<int(const csharp::MemberSyntax*)>& value_of) {
    Meanings meanings(*this, image, value_of);
    with_compile_errors(source(), [&] {
        for (language::FormulaSyntax& formula : formulas_)
            language::add_formula(source(), std::move(formula), meanings, *warnings_, image.properties);
    });
}

std::string_view LevelProperties::text_of(Code code) const {
    return source().slice(language::span_of_tokens(source(), code));
}

// An option's code lies outside the level's text, so it is read as a file of its own.
const csharp::Node* LevelProperties::parse(Code code) {
    const auto [holder, span] = source().locate(language::span_of_tokens(source(), code));
    csharp::FileSyntax* file = code_->file.get();
    if (holder != &source()) {
        std::unique_ptr<csharp::FileSyntax>& option = options_[holder];
        if (!option) (option = std::make_unique<csharp::FileSyntax>())->source = *holder;
        file = option.get();
    }
    const std::size_t first_node = file->nodes.size();
    const csharp::Node* value = csharp::parse_expression_in(*file, span);
    refuse_writes(*file, first_node, "a property");
    return value;
}

// It is `try { return condition; } catch { return false; }`. The colon keeps its name from the level's own.
void LevelProperties::add_condition(Code code) {
    using csharp::Kind;
    if (!condition_numbers_.try_emplace(text_of(code), static_cast<int>(conditions_.size())).second) return;
    const csharp::Node* condition = parse(code);
    const NodeMaker make(*code_->file, condition->place);
    const auto giving = [&](const csharp::Node* value) {
        return make.node(Kind::block, {make.node(Kind::return_statement, {value})});
    };
    const csharp::Node* handler =
        make.node(Kind::catch_clause, {nullptr, nullptr, giving(make.node(Kind::false_literal))});
    const csharp::Node* test =
        make.node(Kind::try_statement, {giving(condition), make.node(Kind::list, {handler}), nullptr});
    code_->global->members.push_back(conditions_.emplace_back(&code_->file->members.emplace_back(
        csharp::MemberSyntax{.place = condition->place,
                             .whole = condition->place,
                             .name = make.kept("Property " + std::to_string(conditions_.size()) + ":"),
                             .type = make.keyword_type("bool"),
                             .body = make.node(Kind::block, {test})})));
}

void LevelProperties::add_constant(Code code) {
    if (code.empty() || constants_.contains(text_of(code))) return;
    const std::string name = "Property[" + std::to_string(constants_.size()) + "]";
    constants_.emplace(text_of(code), add_int_constant(*code_, name, parse(code)));
}

}  // namespace interleave::compiler

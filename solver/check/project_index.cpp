#include "solver/check/project_index.h"

#include <algorithm>
#include <cctype>
#include <numeric>

#include "src/csharp/parse.h"

namespace interleave {
namespace {

// Those in comments and strings too, which at worst brings in a file that is not needed.
std::set<std::string> words_in(const std::string& text) {
    const auto is_letter = [](unsigned char each) { return std::isalnum(each) != 0 || each == '_' || each >= 0x80; };
    std::set<std::string> words;
    for (auto end = text.begin(); end != text.end();) {
        const auto begin = std::find_if(end, text.end(), is_letter);
        end = std::find_if_not(begin, text.end(), is_letter);
        words.emplace(begin, end);
    }
    return words;
}

bool marks_a_test(const csharp::Attribute& attribute) {
    const std::string_view name = attribute.name;
    return name.ends_with("Fact") || name.ends_with("Theory") || name.find("Test") != std::string_view::npos;
}

std::string path_of(const csharp::NamespaceSyntax* space) {
    return space == nullptr ? "" : path_of(space->outer) + std::string(space->name) + '.';
}

}  // namespace

void ProjectIndex::declare(File& file, const csharp::TypeSyntax& type, const std::string& outer, bool is_nested) {
    Declared declared{.name = std::string(type.name),
                      .full_name = outer + std::string(type.name) + '`' + std::to_string(type.type_parameters.size()),
                      .is_nested = is_nested,
                      .is_partial = (type.modifiers & csharp::partial_modifier) != 0};
    for (const csharp::Node* base : type.bases) declared.bases.emplace_back(base->text);
    for (const csharp::MemberSyntax* member : type.members) {
        declared.has_tests |= std::ranges::any_of(member->attributes, marks_a_test);
        file.has_main |= member->name == "Main" && member->kind == csharp::MemberKind::method &&
                         (member->modifiers & csharp::static_modifier) != 0;
        const bool takes_this =
            !member->parameters.empty() && (member->parameters[0].modifiers & csharp::this_modifier) != 0;
        if (takes_this || type.category == csharp::Category::extension) declared.extensions.emplace_back(member->name);
    }
    for (const csharp::TypeSyntax* nested : type.nested) declare(file, *nested, declared.full_name + '.', true);
    file.types.push_back(std::move(declared));
}

std::size_t ProjectIndex::add(compiler::SourceFile file) {
    const auto syntax = csharp::parse_file(file.name, file.bytes);
    File added{
        .source = std::move(file), .words = words_in(syntax->source.text()), .has_main = !syntax->statements.empty()};
    added.has_global_usings = std::ranges::any_of(syntax->root->usings, &csharp::UsingSyntax::is_global);
    for (const csharp::TypeSyntax* type : syntax->types) declare(added, *type, path_of(type->space), false);
    files_.push_back(std::move(added));
    return files_.size() - 1;
}

bool ProjectIndex::has_tests(const Declared& type, std::set<std::string>& visited) const {
    if (type.has_tests) return true;
    for (const std::string& base : type.bases) {
        if (!visited.insert(base).second) continue;
        for (const File& file : files_) {
            const auto hands_down = [&](const Declared& each) { return each.name == base && has_tests(each, visited); };
            if (std::ranges::any_of(file.types, hands_down)) return true;
        }
    }
    return false;
}

bool ProjectIndex::may_have_tests(std::size_t file) const {
    std::set<std::string> visited;
    return std::ranges::any_of(files_[file].types, [&](const Declared& type) { return has_tests(type, visited); });
}

bool ProjectIndex::declares(std::size_t file, const std::string& name) const {
    const std::vector<Declared>& types = files_[file].types;
    return std::ranges::find(types, name.substr(name.find_last_of(".+") + 1), &Declared::name) != types.end();
}

std::vector<compiler::SourceFile> ProjectIndex::with_helpers(
    std::size_t file, bool allows_other_mains, const std::vector<compiler::SourceFile>& companions) const {
    const auto nearness = [&](std::size_t other) {
        const std::string& own = files_[file].source.name;
        return std::count(own.begin(), std::ranges::mismatch(own, files_[other].source.name).in1, '/');
    };
    std::vector<std::size_t> left(files_.size());
    std::iota(left.begin(), left.end(), 0);
    std::ranges::stable_sort(left, std::greater(), nearness);
    std::erase_if(left, [&](std::size_t each) { return each == file || (has_main(each) && !allows_other_mains); });

    std::vector<compiler::SourceFile> taken;
    std::set<std::string> words;
    std::set<std::string> full_names;
    const auto take = [&](const File& each) {
        taken.push_back(each.source);
        words.insert(each.words.begin(), each.words.end());
        for (const Declared& type : each.types) full_names.insert(type.full_name);
    };
    const auto is_named = [&](const std::string& word) { return words.contains(word); };
    const auto is_needed = [&](const Declared& type) {
        return (!type.is_nested && is_named(type.name)) || std::ranges::any_of(type.extensions, is_named);
    };
    const auto clashes = [&](const Declared& type) { return !type.is_partial && full_names.contains(type.full_name); };
    const auto helps = [&](std::size_t each) {
        const File& other = files_[each];
        return (other.has_global_usings || std::ranges::any_of(other.types, is_needed)) &&
               std::ranges::none_of(other.types, clashes);
    };
    for (const compiler::SourceFile& each : companions) words.merge(words_in(each.bytes));
    take(files_[file]);
    for (auto next = std::ranges::find_if(left, helps); next != left.end(); next = std::ranges::find_if(left, helps)) {
        take(files_[*next]);
        left.erase(next);
    }
    return taken;
}

}  // namespace interleave

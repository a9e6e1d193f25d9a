// Finds the method that a run starts from.
#include "src/compiler/entry_points.h"

#include "src/compiler/errors.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::compiler {
namespace {

using csharp::Member;

EntryPoint entry_at(const Member* method) {
    const std::string name(method->name == "<Main>" ? "Main" : method->name);
    return {.type = method->owner, .method = method, .description = {dotted_name(method->owner) + "." + name}};
}

bool takes_only_args(csharp::Symbols& symbols, const Member* method) {
    const std::vector<csharp::Parameter>& parameters = symbols.signature(method).parameters;
    return parameters.empty() ||
           (parameters.size() == 1 && parameters[0].type == symbols.array(symbols.special(csharp::Special::string)));
}

bool is_called(const EntryPoint& entry, const std::string& name) {
    const auto ends_with_name = [&](const std::string& full) { return full == name || full.ends_with("." + name); };
    return ends_with_name(entry.description.name) ||
           (entry.row != nullptr &&
            ends_with_name(entry.description.class_name + "." + std::string(entry.method->name)));
}

std::string listed(const std::vector<EntryPoint>& entries) {
    Names names;
    for (const EntryPoint& entry : entries) names.push_back(entry.description.name);
    return one_of(names);
}

EntryPoint only_main(csharp::Symbols& symbols, const Source& first_file) {
    std::vector<EntryPoint> mains;
    for (const Member* main : find_mains(symbols)) mains.push_back(entry_at(main));
    if (mains.size() == 1) return mains.front();
    if (mains.size() > 1)
        refuse(mains[1].method->place, "there is more than one `Main`; give `--entry` " + listed(mains));
    const std::vector<EntryPoint> tests = find_tests(symbols);
    refuse({&first_file}, "there is no static `Main`, and no top-level statement; " +
                              (tests.empty() ? "name the method to start from with `--entry Class.Method`"
                                             : "`check` runs every test, or give `--entry` " + listed(tests)));
}

}  // namespace

std::vector<const Member*> find_mains(csharp::Symbols& symbols) {
    std::vector<const Member*> mains;
    for (const csharp::Definition* type : symbols.definitions()) {
        for (const Member* member : symbols.members_of(type)) {
            if (member->name == "<Main>") return {member};
            if (member->name == "Main" && member->kind == csharp::MemberKind::method && member->is_static() &&
                member->type_parameters.empty() && type->type_parameters.empty() && takes_only_args(symbols, member)) {
                mains.push_back(member);
            }
        }
    }
    return mains;
}

EntryPoint find_entry_point(csharp::Symbols& symbols, const std::string& name, const Source& first_file) {
    if (name.empty()) return only_main(symbols, first_file);
    std::vector<EntryPoint> found;
    for (const EntryPoint& test : find_tests(symbols)) {
        if (test.description.name == name) return test;
        if (is_called(test, name)) found.push_back(test);
    }
    std::vector<std::string> known;
    const Member* with_parameters = nullptr;
    const bool is_test = !found.empty();
    for (const csharp::Definition* type : is_test ? std::vector<const csharp::Definition*>{} : symbols.definitions()) {
        for (const Member* member : symbols.members_of(type)) {
            if (member->kind != csharp::MemberKind::method) continue;
            const EntryPoint entry = entry_at(member);
            const bool can_start = takes_only_args(symbols, member);
            if (can_start && entry.description.name == name) return entry;
            if (can_start && !member->is_generated)
                known.push_back(std::string(type->name) + "." + std::string(member->name));
            if (is_called(entry, name) && can_start) found.push_back(entry);
            if (is_called(entry, name) && !can_start) with_parameters = member;
        }
    }
    if (found.size() == 1) return found.front();
    const std::string option = in_ticks(harmless_text("--entry " + name));
    if (found.size() > 1) throw InputError(option + " may mean " + listed(found));
    if (with_parameters != nullptr) {
        refuse(with_parameters->place, option + " names a method with parameters; start from one that calls it");
    }
    throw InputError(option + " names no method" + did_you_mean(name, {known.begin(), known.end()}));
}

}  // namespace interleave::compiler

// Which shared variables a piece of code reads and writes, by name.
#pragma once
#include <set>
#include <string>
#include <vector>

#include "src/language/program.h"

namespace interleave {

enum class AccessKind : std::uint8_t {
    read,
    store_constant,
    store,
    update,  // the new value comes from the old one
};

struct Access {
    std::string variable;
    AccessKind kind = AccessKind::read;
    const Stmt* statement = nullptr;

    [[nodiscard]] bool writes() const { return kind != AccessKind::read; }
    [[nodiscard]] bool reads() const { return kind == AccessKind::read || kind == AccessKind::update; }
};

// Objects are no variables here. An array or a struct is one.
class AccessFinder {
public:
    // Both must outlive the finder.
    AccessFinder(const Program& program, const Body& body);

    // Those of the statement alone, without its children's or those inside methods.
    [[nodiscard]] std::vector<Access> accesses_of(const Stmt& statement) const;
    // The variables that the expression names, and those whose values reach it through locals and methods' results.
    [[nodiscard]] std::set<std::string> variables_behind(const Expr& expression) const;

private:
    [[nodiscard]] AccessKind kind_of_store(const std::string& variable, const Expr& value) const;
    [[nodiscard]] std::vector<const Expr*> places_written_by(const Expr& node) const;

    const Program* program_;
    std::vector<std::vector<const Expr*>> values_;  // that each local is assigned
    std::vector<const Expr*> results_;              // that the body returns
};

}  // namespace interleave

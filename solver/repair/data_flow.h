// Where the values in a program come from, and which shared variables its statements write.
#pragma once
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "src/language/program.h"

namespace interleave::repair {

// Shared variables by name, since two programs number theirs differently. An array or a struct is
// one variable, and an object is none.
using Variables = std::set<std::string>;

enum class WriteKind : std::uint8_t {
    constant,  // no shared variable is behind the value
    store,
    count,   // from here on, the new value comes from the old one: `++`, `+=`, Interlocked.Add and their like
    update,  // in any other way, or through a `ref`
    compare_exchange,
};

struct Write {
    std::string variable;
    WriteKind kind = WriteKind::constant;
    Variables sources;
    bool is_atomic = false;  // by Interlocked, or left to a method
    bool is_of_element = false;
};

[[nodiscard]] inline bool is_update(const Write& write) {
    return write.kind >= WriteKind::count;
}
[[nodiscard]] inline bool is_computed(const Write& write) {
    return write.kind != WriteKind::constant;
}
[[nodiscard]] inline bool is_no_count(const Write& write) {
    return write.kind != WriteKind::count;
}

class DataFlow {
public:
    // The program must outlive it.
    explicit DataFlow(const Program& program);

    // All of these are about the statement alone, without its children or the methods that it calls.
    [[nodiscard]] std::vector<Write> writes_of(const Stmt& statement) const;
    [[nodiscard]] Variables read_by(const Stmt& statement) const;
    // Those that it names, and those whose values reach it through locals, parameters and results.
    [[nodiscard]] Variables behind(const Stmt& statement) const;

    [[nodiscard]] const Body& body_of(const Stmt& statement) const { return *bodies_.at(&statement); }

private:
    static constexpr int result = -1;

    using Slot = std::pair<const Body*, int>;  // a local, or the body's `result`
    using Term = std::pair<const Body*, const Expr*>;

    void follow_body(const Body& body);
    void follow_call(const Body& body, const Expr& call);
    [[nodiscard]] Variables behind(std::vector<Term> terms) const;
    [[nodiscard]] Write write_by(const Body& body, const Expr& node, const Expr& place) const;

    const Program* program_;
    std::map<const Stmt*, const Body*> bodies_;
    std::multimap<Slot, Term> values_;     // that each is given
    std::multimap<Slot, Slot> borrowers_;  // the reference parameters that stand for each
};

}  // namespace interleave::repair

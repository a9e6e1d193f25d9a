// The model's variables: a struct is a variable for each field, and an object an index into the pool for its type.
#pragma once
#include <string>
#include <vector>

#include "src/language/program.h"
#include "src/promela/script.h"

namespace interleave::promela {

// Throws InputError. `feature` is a noun.
[[noreturn]] void refuse_feature(const Program& program, Span span, std::string_view feature);
// Refuses `long` and `double`.
void require_narrow(const Program& program, const Type& type, Span span);

// A comment with the line's number and the text.
[[nodiscard]] std::string quotation(const Program& program, Span span);

// One scalar of a variable, or of each of its elements.
struct Cell {
    std::string name;
    std::string_view type;
};

// Names them after the variable and its fields. Throws InputError.
[[nodiscard]] std::vector<Cell> cells_of(const Program& program, const Type& type, const std::string& name, Span span);

// The declarations of the model's globals, or of one process's locals.
class Variables {
public:
    Variables(const Program& program, const Identifiers* outer) : program_(program), identifiers_(outer) {}

    // Gives the Promela name of each cell.
    std::vector<std::string> declare(const Type& type, const std::string& name, Span span);
    std::string fresh_name(std::string_view name) { return identifiers_.fresh(name); }
    void add_line(std::string text, std::size_t bytes);

    [[nodiscard]] const Identifiers& identifiers() const { return identifiers_; }
    [[nodiscard]] const Script& declarations() const { return declarations_; }
    // An upper bound on their share of SPIN's state vector.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    const Program& program_;
    Identifiers identifiers_;
    Script declarations_;
    std::size_t bytes_ = 0;
};

struct Pool {
    Type type;
    std::string name;
    int size = 0;
    std::vector<Cell> items;  // of a collection
};

class SharedStorage {
public:
    explicit SharedStorage(const Program& program);

    // For an object, or an array of them, one name: that of its first index.
    [[nodiscard]] const std::vector<std::string>& names_of(int global) const { return names_[global]; }
    [[nodiscard]] const Pool& pool_of(const Type& type) const;
    [[nodiscard]] const std::vector<Pool>& pools() const { return pools_; }
    [[nodiscard]] Variables& variables() { return variables_; }
    [[nodiscard]] const Variables& variables() const { return variables_; }
    // Statements that give everything its first value.
    [[nodiscard]] const Script& set_up() const { return set_up_; }

private:
    void add_variable(const Global& global);
    void add_objects(const Global& global);
    void declare_pool(const Pool& pool);

    const Program& program_;
    Variables variables_;
    std::vector<std::vector<std::string>> names_;
    std::vector<Pool> pools_;
    Script set_up_;
};

}  // namespace interleave::promela

// Turns a checked program into Code. Only the compile_*.cpp files include this.
#pragma once
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "src/code/code.h"

namespace interleave {

class Compiler {
public:
    explicit Compiler(const Program& program);
    [[nodiscard]] Code finish() &&;

private:
    // What is known, before running, of a place whose address is on the stack.
    struct Place {
        Type type;
        bool is_shared = false;
        bool is_volatile = false;
        bool is_exact = true;  // the address is `touches.first`
        int variable = 0;
        Range touches;
        int address_slot = 0;
    };

    struct Binding {
        Place place;
        int frame = -1;
    };

    // One copy of a body.
    struct Activation {
        const Body* body = nullptr;
        std::vector<Binding> locals;
        int caller = -1;
        int result_slot = 0;
    };

    // Jumps that wait for their target.
    using Label = std::vector<int>;

    // Where a `break`, `continue` or `return` goes: an entry of `enclosing_`, and whether to repeat it.
    using Destination = std::pair<std::size_t, bool>;

    struct Enclosing {
        enum class Kind : std::uint8_t { body, loop, switch_on, cleanup };
        Kind kind = Kind::body;
        int frame = -1;
        std::map<Destination, Label> exits;
    };

    // Refuses code that nests too deeply for the compiler's own stack.
    class Descent {
    public:
        explicit Descent(Compiler& compiler, Span span);
        Descent(const Descent&) = delete;
        Descent& operator=(const Descent&) = delete;
        ~Descent() { --compiler_->depth_; }

    private:
        Compiler* compiler_;
    };

    // compile_emit.cpp
    int emit(Instruction instruction);
    void emit_jump(Op op, Label& label, Value value = 0);
    void bind(const Label& label);
    void begin_statement(const Stmt& source, Span span);
    [[nodiscard]] int here() const;
    [[nodiscard]] int height(int frame) const;
    [[nodiscard]] int height() const { return height(top_); }
    void push_frame(Frame frame);
    void push_temporary(const Expr& expr);
    void shrink_to(int frame);
    void keep_result(const Expr& expr, int frame);
    [[noreturn]] void refuse(Span span, const std::string& cause) const;

    // compile_statements.cpp
    void compile_body(const Body& body, Activation activation);
    void open_scope(const Stmt& stmt);
    void compile_statement(const Stmt& stmt);
    void compile_simple(const Stmt& stmt);
    void compile_test(const Stmt& stmt, Op jump, Label& label);
    void compile_if(const Stmt& stmt);
    void compile_switch(const Stmt& stmt);
    void compile_loop(const Stmt& stmt);
    void compile_jump(const Stmt& stmt);
    void compile_guarded(const Stmt& stmt);
    void compile_cleanup(const Stmt& stmt);
    void compile_indivisible(const Stmt& stmt);
    void leave(Destination destination);

    // compile_runs.cpp
    void compile_sequence(std::span<const Stmt> statements);
    void compile_run(std::span<const Stmt> statements);
    void note_mention(int variable);
    void note_access(const Place& place, bool is_volatile, bool writes);

    // compile_expressions.cpp
    void compile_value(const Expr& expr);
    void compile_effect(const Expr& expr);
    void compile_primary(const Expr& expr, bool discards);
    void finish_operator(const Expr& expr);
    void finish_branches(const Expr& expr);
    void emit_convert(TypeKind from, TypeKind to, const Expr& expr);
    void compile_assign(const Expr& expr, bool discards);
    void compile_modify(const Expr& expr, bool discards);
    void compile_construct(const Expr& expr);
    void compile_field_of_value(const Expr& expr);
    void compile_call(const Expr& expr);

    // compile_places.cpp
    [[nodiscard]] static bool is_place(const Expr& expr);
    Place compile_place(const Expr& expr);
    Place compile_variable(const Expr& expr);
    void narrow(Place& place, const Type& type, std::optional<int> offset) const;
    [[nodiscard]] int size_of(const Type& type, bool is_shared) const;
    void emit_load(const Place& place, const Expr& expr);
    void emit_store(const Place& place, const Expr& expr, bool discards);

    // compile_builtins.cpp
    void compile_builtin(const Expr& expr, bool discards);
    void compile_variable_operation(const Expr& expr);
    void compile_object_operation(const Expr& expr, bool discards);
    void compile_try_dequeue(const Expr& expr, bool discards);
    [[nodiscard]] Instruction object_instruction(Builtin builtin, const Expr& expr) const;

    const Program& program_;
    Code code_;
    std::vector<Activation> activations_;
    std::vector<Enclosing> enclosing_;
    std::optional<RunMember> member_;  // of the run being compiled
    int top_ = -1;                     // into Code::frames
    int statement_ = -1;
    int depth_ = 0;
    bool whole_ = false;
    bool in_atomic_ = false;
};

}  // namespace interleave

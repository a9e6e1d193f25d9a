// Binds the statements of one thread or method.
#pragma once
#include "src/language/bind/context.h"

namespace interleave::language {

// Makes one Body. Every function throws InputError.
class BodyBinder {
public:
    // `me` is the thread's index in a NAME[n] section.
    explicit BodyBinder(Globals& globals, std::optional<int> me = std::nullopt)
        : globals_(globals), scope_(globals.program(), me) {}

    [[nodiscard]] Body thread_body(const Node& block);
    [[nodiscard]] Body method_body(const Node& node, const Method& method);
    [[nodiscard]] bool mentions_me() const { return scope_.mentions_me(); }

private:
    // What a jump at this point could go to.
    struct Surroundings {
        bool can_break = false;
        bool can_continue = false;
        bool is_in_finally = false;
    };

    void bind(const Node& node, Stmt& stmt);
    void bind_kind(const Node& node, Stmt& stmt);
    void bind_scoped(const Node& node, Stmt& stmt);
    void bind_children(const Node& node, std::size_t from, Stmt& stmt);
    void loop_body(const Node& node, Stmt& stmt);
    void add_expr(Expr expr, Stmt& stmt);

    void declaration(const Node& node, Stmt& stmt);
    void variable(const Node& node, const Node& declarator, Stmt& stmt);
    void evaluation(const Node& node, Stmt& stmt);
    void block(const Node& node, Stmt& stmt);
    void if_chain(const Node& node, Stmt& stmt);
    void switch_on(const Node& node, Stmt& stmt);
    void while_or_do(const Node& node, Stmt& stmt);
    void for_loop(const Node& node, Stmt& stmt);
    void jump(const Node& node, Stmt& stmt);
    void return_from(const Node& node, Stmt& stmt);
    void lock(const Node& node, Stmt& stmt);
    void try_finally(const Node& node, Stmt& stmt);
    void throw_exception(const Node& node, Stmt& stmt);
    void arrow_body(const Node& node, Stmt& stmt);
    [[nodiscard]] const Typing& typing() const { return globals_.typing(); }

    Globals& globals_;
    Scope scope_;
    Context in_{globals_, scope_};
    Type result_;
    Surroundings around_;
};

}  // namespace interleave::language

// Translates one thread's code, with its calls written out, into the body of a proctype.
//
// Each shared access is one transition. Private work may be cut into more transitions than the level has steps,
// since no other thread can tell, with one exception: a step that ends the program with no win makes no state, so
// nobody may see what it wrote. Where that can happen, a thread *holds the others still* from a write to its step's
// end.
#pragma once
#include <functional>
#include <map>
#include <optional>

#include "src/language/catalog.h"
#include "src/promela/storage.h"
#include "src/promela/terms.h"

namespace interleave::promela {

class Process {
public:
    // `budget` is the bytes of text that the whole model may still take.
    Process(const Program& program, const SharedStorage& shared, bool holds_others, std::size_t& budget)
        : program_(program),
          shared_(shared),
          holds_others_(holds_others),
          budget_(budget),
          variables_(program, &shared.variables().identifiers()) {}

    // These throw InputError.
    [[nodiscard]] Script thread(const Thread& thread);
    // False where the condition would throw.
    [[nodiscard]] std::string invariant(const Expr& condition);

    [[nodiscard]] const Variables& variables() const { return variables_; }
    [[nodiscard]] bool needs_to_hold_others() const { return needs_to_hold_others_; }

private:
    struct Place {
        std::vector<std::string> cells;
        std::optional<Term> index;
        int length = 1;
        bool is_shared = false;
        bool is_shared_object = false;  // its cell names an index into a pool
        Terms value;                    // instead of cells, for a parameter in a condition
    };

    struct Label {
        std::string name;
        bool is_used = false;
    };

    // A construct that a jump can go to, or has to pass through.
    struct Enclosure {
        enum class Kind : std::uint8_t { loop, switch_on, cleanup, body };
        Kind kind = Kind::loop;
        Label end;            // for a cleanup, its start
        Label next;           // of a loop
        std::string pending;  // of a cleanup: the variable that says which jump is passing through
        std::vector<StmtKind> jumps;
    };

    struct Activation {
        const Body* body = nullptr;
        std::string prefix;
        std::map<int, Place> bound;
        Terms result;
    };

    // A condition that must be one expression, because a thread blocks on it.
    struct Condition {
        Term term;
        std::optional<Term> is_defined;  // false where it would throw
    };

    // process.cpp
    void emit(const std::string& statement);
    void spend(std::size_t bytes);
    Script capture(const std::function<void()>& write);
    void atomically(const std::function<void()>& write);
    Term temporary();
    Term spilled(const Term& term);
    Term pinned(const Term& term);
    Term repeatable(const Term& term);
    Term as_argument(const Term& term);
    void begin_step(Span span, const std::vector<Expr>& exprs);
    void let_others_run();
    void note_write();
    void check(WinKind kind, const Term& holds);
    void note_ending();
    Condition condition(const std::function<Term()>& translate);
    void wait_until(const Condition& guard, Span span);

    // statements.cpp
    void statement(const Stmt& stmt);
    void statement_of_its_kind(const Stmt& stmt);
    void simple_statement(const Stmt& stmt);
    void enter_scope(const Stmt& stmt);
    void if_else(const Stmt& stmt);
    void switch_on(const Stmt& stmt);
    void loop(const Stmt& stmt);
    void loop_test(const Stmt& stmt);
    void with_cleanup(const Stmt& body, const std::function<void()>& clean_up);
    void lock(const Stmt& stmt);
    void atomic(const Stmt& stmt);
    void jump(StmtKind kind);
    void run_body(const Stmt& block);
    void open(Enclosure::Kind kind);
    void go_to(Label& label);
    void place_label(const Label& label);

    // places.cpp
    Place local_place(int index);
    Place place(const Expr& expr, bool outlasts_effects);
    Place element(const Expr& expr, bool outlasts_effects);
    static Terms terms_at(const Place& place);
    Terms load(const Place& place);
    void store(const Place& place, Terms value);
    void clear(int local);
    void fill_array(const Expr& assignment);
    [[nodiscard]] int accesses(const Expr& expr) const;

    // expressions.cpp
    Terms value(const Expr& expr);
    Terms value_of_its_kind(const Expr& expr);
    Term scalar(const Expr& expr) { return value(expr).front(); }
    std::vector<Terms> values(const std::vector<Expr>& exprs, std::size_t from = 0);
    void effect(const Expr& expr);
    Term operands_and_operation(Operator op, const Expr& expr);
    Term operation(Operator op, Term left, Term right, const Expr& right_expr);
    Terms selection(const Expr& expr);
    Terms selection_in_condition(const Expr& expr, const Term& test, Condition& whole);
    Terms arm(const Expr& expr, bool test_holds);
    Terms field(const Expr& expr);
    Terms assign(const Expr& expr, bool is_used);
    Term modify(const Expr& expr, bool is_used);
    Terms construct(const Expr& expr);
    Terms temporaries_for(const Type& type);

    // calls.cpp
    Terms call(const Expr& expr);
    Activation bind_arguments(const Expr& expr);

    // builtins.cpp
    Terms builtin(const Expr& expr);
    Terms plain_builtin(const Expr& expr);
    Term random_choice(const Expr& expr);
    Terms on_variable(const Expr& expr);

    // objects.cpp
    Terms on_object(const Expr& expr);
    void operate(const std::string& statement, const std::string& guard = "");
    Terms in_one_step(const Expr& expr, const std::string& object, const std::string& amount);
    // `@` stands for the object in both. Gives the object's handle.
    Term wait_on(const Expr& object, std::string_view guard, std::string_view action);
    Term monitor_wait(const Expr& expr, const std::string& object);
    Terms on_collection(const Expr& expr);
    void add_item(const Expr& expr);
    Term try_dequeue(const Expr& expr);
    void take_item(const Expr& expr, const std::string& object, const Terms& item);
    std::string object_at(const Type& type, const Term& handle);

    const Program& program_;
    const SharedStorage& shared_;
    bool holds_others_;
    std::size_t& budget_;
    Variables variables_;
    Script out_;
    std::map<std::pair<const Body*, int>, std::vector<std::string>> locals_;
    Activation activation_;
    std::vector<Enclosure> enclosures_;
    Span at_;
    int labels_ = 0;
    int temporaries_ = 0;
    int declared_temporaries_ = 0;

    bool is_atomic_ = false;
    bool reads_in_place_ = false;  // the statement has one access at most, so a read needs no transition of its own
    Condition* condition_ = nullptr;
    bool has_written_ = false;    // in this statement
    bool has_chosen_ = false;     // in this step
    bool has_committed_ = false;  // this `atomic` has done something that waiting would have to undo
    int writes_ = 0;
    bool needs_to_hold_others_ = false;
};

// Whether evaluating it can change a variable or an object.
[[nodiscard]] bool has_effects(const Expr& expr);
// How many of the expressions there are up to and with the last that has effects; at least 1 of any.
[[nodiscard]] std::size_t count_up_to_last_effect(const std::vector<Expr>& exprs);
[[nodiscard]] std::size_t first_cell_of_field(const Program& program, const Type& structure, int field);

}  // namespace interleave::promela

// Says what a thread waits for, and follows that through tasks to the thread that it needs.
#pragma once
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "src/narrate/names.h"

namespace interleave::narrate {

struct Need {
    std::string what;    // follows "waits", as in "for the lock on `a`, which t1 holds"
    std::string sequel;  // a clause that leads from there to `thread`, or empty
    int thread = -1;     // a serial, if it is known whose turn it is
};

// One of the user's async methods that has begun, and is on no thread.
struct Suspension {
    runtime::Call call;  // where it will go on
    const runtime::ObjectSnapshot* driver = nullptr;
};

// The library gives the links of a chain. Where they end in a queue or a TaskCompletionSource, the heap may tell more:
// for that, this reads the field `task` of such a source, and `coroutine` of the driver of an async method.
class Waits {
public:
    // Both must outlive it.
    Waits(const Film& film, const Names& names);

    // Its `what` is empty if the thread does not wait.
    [[nodiscard]] Need need_of(const runtime::ThreadSnapshot& thread) const;
    [[nodiscard]] std::vector<Suspension> suspensions() const;
    [[nodiscard]] std::vector<runtime::Call> suspended_calls() const;
    // A thread, a coroutine or another object, within a sentence.
    [[nodiscard]] std::string subject_text(const runtime::Datum& subject) const;

private:
    using Object = runtime::ObjectSnapshot;

    [[nodiscard]] const Object* field(const Object& object, std::string_view name) const;
    [[nodiscard]] const Object* source_of(int task) const;
    [[nodiscard]] const Object* container_of(int object) const;
    [[nodiscard]] bool is_running(const Object& driver) const;
    [[nodiscard]] runtime::Call call_in(const Object& coroutine) const;
    [[nodiscard]] Need need_in_library(const runtime::ThreadSnapshot& thread) const;
    void follow_source(const Object& source, Need& need) const;

    const Film* film_;
    const Names* names_;
    std::map<int, std::vector<const Object*>> referrers_;
};

}  // namespace interleave::narrate

#include "game/core/programs/program_screen.h"

#include <algorithm>

#include "game/core/model/pieces.h"
#include "game/core/programs/heap_view.h"
#include "game/core/programs/presses.h"
#include "game/core/programs/program_controls.h"
#include "src/io/terminal_text.h"
#include "src/narrate/values.h"

namespace interleave::game {
namespace {

std::vector<api::StackFrame> stack_view(const Scene& scene, const std::vector<runtime::Call>& calls) {
    constexpr std::size_t kept_at_each_end = 6;
    std::vector<api::StackFrame> frames;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const narrate::SourceLine line = narrate::line_at(scene.image(), calls[index].place);
        if (index < kept_at_each_end || index + kept_at_each_end >= calls.size()) {
            frames.push_back({scene.film.function(calls[index].function).name, line.file(), line.line, line.text()});
        } else if (index == kept_at_each_end) {
            frames.push_back({"(" + counted(calls.size() - (2 * kept_at_each_end), "more call") + ")"});
        }
    }
    return frames;
}

bool is_mid_statement(const Scene& scene, int thread) {
    const auto own = std::find_if(scene.moments.rbegin(), scene.moments.rend() - 1,
                                  [&](const auto& moment) { return moment->move.thread == thread; });
    return own != scene.moments.rend() - 1 && stays_in_statement(scene.image(), **own);
}

api::ThreadView column_view(const Scene& scene, const CodePages& pages, int thread, ProgramControls& controls) {
    api::ThreadView view{.name = scene.names.thread(thread), .status = api::ThreadStatus::ended};
    view.controls = std::move(controls.controls);
    const runtime::ThreadSnapshot* own = scene.film.thread(thread);
    if (own == nullptr || own->calls.empty()) return view;
    view.status = api::ThreadStatus::ready;
    view.background = own->is_background;
    view.in_critical_section = own->standing.in_critical_section;
    view.mid_statement = is_mid_statement(scene, thread);
    view.expansion = std::move(controls.expansion);
    const std::vector<runtime::Call> calls = scene.calls_of(thread);
    view.stack = stack_view(scene, calls);
    if (!calls.empty()) {
        view.lines = pages.lines_around(calls.back());
        if (!view.lines.empty()) view.active_line = view.stack.back().line;
    }
    const narrate::Need need = scene.waits.need_of(*own);
    if (own->wait == runtime::ThreadSnapshot::Wait::others) {
        view.status = api::ThreadStatus::not_started;
    } else if (!need.what.empty()) {
        view.status = api::ThreadStatus::blocked;
        view.blocked =
            api::Blocked{view.name + " waits " + need.what + "." + (need.sequel.empty() ? "" : " " + need.sequel + "."),
                         need.what.substr(need.what.find(' ') + 1)};
        if (need.thread >= 0) view.blocked->by.push_back(need.thread);
    }
    return view;
}

class TaskTeller {
public:
    TaskTeller(const Scene& scene, HeapView& view) : scene_(scene), view_(view), heap_(view.heap()) {}

    [[nodiscard]] api::WaitingTask tell(const narrate::Suspension& suspension, const CodePages& pages) const {
        api::WaitingTask task{.name = scene_.film.function(suspension.call.function).name,
                              .line = pages.line_at(suspension.call.place)};
        const Heap::Object* pending = heap_.follow(suspension.driver, "pending");
        const std::string line = "It goes on at line " + std::to_string(task.line.number);
        if (pending == nullptr) {
            task.awaits = "It awaits an awaiter of the program's own.";
            task.resumes = line + ", on the thread that calls its continuation.";
            return task;
        }
        const bool is_due = heap_.number(pending, "isHandedOver") != 0;
        const Heap::Object* awaited = heap_.follow(pending, "antecedent");
        if (awaited != nullptr) task.target = view_.show(*heap_.field(pending, "antecedent"));
        task.awaits = awaited == nullptr ? "It has yielded its thread."
                      : is_due           ? "What it awaited is complete."
                                         : "It awaits " + task_text(*heap_.field(pending, "antecedent")) + ".";
        task.resumes = line + ", " + where(pending, is_due) + ".";
        return task;
    }

private:
    [[nodiscard]] std::string task_text(const runtime::Datum& task) const {
        const runtime::Datum* source = heap_.field(heap_.object(task), "source");
        if (source != nullptr && source->kind == runtime::Datum::Kind::text) return source->text;
        if (const runtime::Datum* method = heap_.field(heap_.follow(heap_.object(task), "source"), "coroutine"))
            return "the task of " + scene_.waits.subject_text(*method);
        if (source != nullptr && source->kind == runtime::Datum::Kind::object && scene_.names.has_name(*source))
            return scene_.waits.subject_text(*source);
        const std::string text = scene_.waits.subject_text(task);
        return text == "a task" ? scene_.label_of(task) : text;
    }

    [[nodiscard]] std::string where(const Heap::Object* pending, bool is_due) const {
        const std::string verb = is_due ? "it has been" : "it will be";
        if (heap_.follow(pending, "context") != nullptr) {
            return "through its SynchronizationContext: " + verb + " posted to " +
                   scene_.waits.subject_text(*heap_.field(pending, "context"));
        }
        if (heap_.follow(pending, "scheduler") != nullptr)
            return "through its TaskScheduler, " + scene_.waits.subject_text(*heap_.field(pending, "scheduler"));
        return is_due ? "on a pool thread" : "on a pool thread, or inside the call that completes the task";
    }

    const Scene& scene_;
    HeapView& view_;
    const Heap& heap_;
};

// Only a box that was there before, and a variable of the same call, have an old value.
template <class Row>
void mark_changes(std::vector<Row>& now, const std::vector<Row>& before) {
    for (Row& row : now) {
        const auto old = std::ranges::find(before, row.name, &Row::name);
        if (old != before.end() && old->value != row.value) row.was = old->value;
    }
}

void mark_changes_and_garbage(std::vector<api::Box>& now, std::vector<api::Box> before, const Heap& heap) {
    for (api::Box& old : before) {
        const auto same = std::ranges::find(now, old.id, &api::Box::id);
        if (same != now.end()) {
            mark_changes(same->fields_, old.fields_);
        } else if (heap.object({.kind = runtime::Datum::Kind::object, .object = old.id}) == nullptr) {
            old.garbage = true;
            for (api::BoxField& field : old.fields_) field.history.clear();
            now.push_back(std::move(old));
        }
    }
    std::ranges::sort(now, {}, &api::Box::id);
    for (api::Box& box : now) {
        for (api::BoxField& field : box.fields_) {
            if (field.target && std::ranges::count(now, *field.target, &api::Box::id) == 0) field.target.reset();
        }
    }
}

void add_values(const Scene& scene, const CodePages& pages, const Manual& manual, std::span<const StalePick> picks,
                api::Screen& screen) {
    const runtime::Inspection earlier = scene.stage.inspect(*scene.moments[scene.last_action()]);
    HeapView before(scene, earlier);
    HeapView now(scene, scene.inspection, picks);
    screen.shared = now.shared(manual);
    mark_changes(screen.shared, before.shared(manual));
    for (int thread = 0; thread < std::ssize(screen.threads); ++thread) {
        screen.threads[thread].locals = now.locals(thread);
        mark_changes(screen.threads[thread].locals, before.locals(thread));
    }
    for (const runtime::OwnValue& own : scene.inspection.cached)
        screen.threads[own.thread].cache.push_back(now.own_value(own));
    for (const runtime::OwnValue& own : scene.inspection.hoisted)
        screen.threads[own.thread].hoisted.push_back(now.own_value(own));
    for (const narrate::Suspension& suspension : scene.waits.suspensions())
        screen.tasks.push_back(TaskTeller(scene, now).tell(suspension, pages));
    screen.objects = now.boxes();
    mark_changes_and_garbage(screen.objects, before.boxes(), now.heap());
}

std::vector<api::OutputLine> printed_lines(const Scene& scene) {
    constexpr std::size_t most_lines = 500;
    std::vector<api::OutputLine> lines;
    bool is_line_open = false;
    for (const runtime::Story& story : scene.film.stories) {
        for (std::string_view rest = story.successor.output; !rest.empty();) {
            const std::size_t end = rest.find('\n');
            if (!is_line_open) lines.push_back({story.thread});
            lines.back().text += rest.substr(0, end);
            is_line_open = end == std::string_view::npos;
            rest.remove_prefix(is_line_open ? rest.size() : end + 1);
        }
    }
    if (lines.size() <= most_lines) return lines;
    lines.erase(lines.begin(), lines.end() - most_lines);
    lines.front().text = "(earlier lines are left out)";
    return lines;
}

std::string last_action_text(const Scene& scene, const api::Screen& screen) {
    if (screen.history.empty()) return "No move made yet.";
    const api::ThreadView& thread = screen.threads[screen.history.back().thread];
    std::string text = thread.name + ": " + screen.history.back().text;
    for (const api::HistoryEntry& entry : std::span(screen.history).subspan(scene.last_action())) {
        for (const std::string& change : entry.changes) text += " " + sentence(change);
    }
    return thread.blocked ? text + " " + thread.blocked->text : text;
}

}  // namespace

void draw_scene(const Scene& scene, const CodePages& pages, const Manual& manual, Outcome outcome,
                api::Screen& screen) {
    std::vector<StalePick> picks;
    for (int thread = 0; thread < scene.now().thread_count; ++thread) {
        ProgramControls controls = controls_in(scene, thread, outcome);
        std::ranges::move(controls.picks, std::back_inserter(picks));
        screen.level.uses.wake |= !controls.controls.wake.options.empty();
        screen.threads.push_back(column_view(scene, pages, thread, controls));
    }
    add_values(scene, pages, manual, picks, screen);
    screen.output = printed_lines(scene);
    screen.history = scene.history();
    if (!screen.history.empty()) screen.undo_to = scene.last_action();
    screen.announcement = last_action_text(scene, screen);
}

}  // namespace interleave::game

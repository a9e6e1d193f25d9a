#include "src/narrate/narrate.h"

#include <algorithm>

#include "src/io/terminal_text.h"
#include "src/narrate/values.h"
#include "src/narrate/waits.h"

namespace interleave::narrate {
namespace {

constexpr std::size_t most_frames = 12;

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string as_sentence(const std::string& text) {
    return text.ends_with('.') || text.ends_with('!') || text.ends_with('?') ? text : text + '.';
}

class Narrator {
public:
    Narrator(const Film& film, const Ending& ending, Foresight foresight = {})
        : film_(&film), ending_(ending), names_(film, std::move(foresight)), waits_(film, names_) {}

    Narrative tell(const RowOptions& options) const {
        Narrative narrative{.rows = rows_of(*film_, names_, options)};
        narrative.conclusion = conclude();
        narrative.stacks = stacks();
        return narrative;
    }

    [[nodiscard]] std::vector<std::string> conclude() const {
        std::vector<std::string> paragraphs;
        if (ending_.bug) paragraphs = conclusion(*ending_.bug);
        for (std::string& paragraph : paragraphs) paragraph = capitalised(std::move(paragraph));
        return paragraphs;
    }

private:
    using Thread = runtime::ThreadSnapshot;

    [[nodiscard]] std::string at(std::span<const runtime::Call> calls) const {
        const SourceLine line = line_of(film_->image(), calls);
        return line ? " at " + line.label() : "";
    }

    [[nodiscard]] std::string name_and_line(int place) const {
        const Thread& thread = film_->last.threads[static_cast<std::size_t>(place)];
        return names_.thread_in_prose(thread.serial) + at(thread.calls);
    }

    // A sentence for each thread, in the order in which they need each other.
    void follow(const Thread* thread, std::set<int>& told, std::vector<std::string>& paragraphs) const {
        std::set<int> chain;
        while (thread != nullptr && told.insert(thread->serial).second) {
            chain.insert(thread->serial);
            const Need need = waits_.need_of(*thread);
            if (need.what.empty()) return;
            std::string text = names_.thread_in_prose(thread->serial) + " waits " + need.what + '.';
            if (!need.sequel.empty()) text += ' ' + need.sequel + '.';
            if (need.thread == thread->serial) {
                text += " So it waits for itself.";
            } else if (chain.contains(need.thread)) {
                text += " That closes the circle.";
            }
            paragraphs.push_back(std::move(text));
            thread = film_->thread(need.thread);
        }
    }

    // Null if the chain from the thread ends, and does not come round.
    [[nodiscard]] const Thread* circle_from(const Thread* thread) const {
        std::set<int> seen;
        while (thread != nullptr && seen.insert(thread->serial).second)
            thread = film_->thread(waits_.need_of(*thread).thread);
        return thread;
    }

    // Threads that only wait for a circle are left to the call stacks.
    [[nodiscard]] std::vector<std::string> deadlock() const {
        std::vector<std::string> paragraphs{"No thread can go on."};
        std::set<int> told;
        for (const Thread* thread : threads()) follow(circle_from(thread), told, paragraphs);
        if (!told.empty()) return paragraphs;
        for (const Thread* thread : threads()) follow(thread, told, paragraphs);
        return paragraphs;
    }

    [[nodiscard]] const runtime::Event* hoist_by(int thread) const {
        for (auto story = film_->stories.rbegin(); story != film_->stories.rend(); ++story) {
            const auto found = std::ranges::find(story->events, runtime::Event::Kind::hoist, &runtime::Event::kind);
            if (story->thread == thread && found != story->events.end()) return &*found;
        }
        return nullptr;
    }

    [[nodiscard]] std::vector<std::string> hang(bool starves) const {
        std::vector<std::string> paragraphs;
        for (const Thread* thread : threads()) {
            const runtime::Event* hoist = hoist_by(thread->serial);
            if (hoist == nullptr) continue;
            const std::string name = '`' + names_.variable(hoist->target) + '`';
            paragraphs.push_back(names_.thread_in_prose(thread->serial) + " loops" + at(thread->calls) +
                                 " on a copy of " + name + ". As " + name +
                                 " is not volatile, and nothing in the loop synchronises, the " +
                                 "JIT may read it only once. The loop then never sees a later write.");
        }
        const Thread* victim = film_->thread(ending_.victim.value_or(-1));
        const std::string who = victim != nullptr ? names_.thread_in_prose(victim->serial) : "some thread";
        paragraphs.push_back(starves ? who + " makes no progress while the loop repeats, though the scheduler is fair."
                                     : "From here on, " + who + " can never finish, whatever any thread does.");
        std::set<int> told;
        follow(victim, told, paragraphs);
        return paragraphs;
    }

    // "X that Main threw at Program.cs:3: message", for each exception that the user's code has seen, oldest first.
    [[nodiscard]] std::vector<std::pair<int, std::string>> exceptions() const {
        std::vector<std::pair<int, std::string>> all;
        std::set<int> seen;
        for (const runtime::Story& story : film_->stories) {
            for (const runtime::Event& event : story.events) {
                if (event.kind != runtime::Event::Kind::thrown || event.function == image::FunctionId::none) continue;
                if (event.value.kind != runtime::Datum::Kind::object || !seen.insert(event.value.object).second)
                    continue;
                all.emplace_back(event.value.object, as_sentence(film_->class_of(event.value.type).name + " that " +
                                                                 names_.thread_in_prose(story.thread) + " threw at " +
                                                                 line_at(film_->image(), event.place).label() +
                                                                 (event.text.empty() ? "" : ": " + event.text)));
            }
        }
        return all;
    }

    [[nodiscard]] std::string exception(const runtime::Story& last) const {
        const bool is_known = last.culprit.kind == runtime::Datum::Kind::object;
        const std::string type = is_known ? film_->class_of(last.culprit.type).name : "exception";
        const std::vector<std::pair<int, std::string>> all = exceptions();
        const auto own = std::ranges::find(all, last.culprit.object, &std::pair<int, std::string>::first);
        std::string text =
            "Nothing catches the " +
            (own != all.end() ? own->second : as_sentence(type + (last.message.empty() ? "" : ": " + last.message)));
        if (type != "AggregateException" || own == all.begin()) return text;
        return text + " Before it came the " + std::prev(own)->second;
    }

    [[nodiscard]] std::string last_other_user(const runtime::Story& last) const {
        const auto uses_it = [&](const runtime::Event& event) { return event.target.object == last.culprit.object; };
        for (auto story = film_->stories.rbegin(); story != film_->stories.rend(); ++story) {
            if (story->thread != last.thread && std::ranges::any_of(story->events, uses_it))
                return names_.thread_in_prose(story->thread);
        }
        return "another thread";
    }

    [[nodiscard]] std::string bad_step(WinKind bug) const {
        const runtime::Story& last = film_->stories.back();
        const std::string who = names_.thread_in_prose(last.thread);
        if (bug == WinKind::exception) return exception(last);
        if (bug == WinKind::unsafe_call) {
            return who + " uses `" + names_.object(last.culprit) + '`' + at(last.calls) + " while " +
                   last_other_user(last) + " is in the middle of changing it, and it is not thread-safe.";
        }
        return as_sentence("The assertion" + at(last.calls) + " fails on " + who +
                           (last.message.empty() ? "" : ": " + last.message));
    }

    [[nodiscard]] std::vector<std::string> conclusion(WinKind bug) const {
        switch (bug) {
            case WinKind::failure:
            case WinKind::exception:
            case WinKind::unsafe_call: return {bad_step(bug)};
            case WinKind::deadlock: return deadlock();
            case WinKind::stuck:
            case WinKind::starvation: return hang(bug == WinKind::starvation);
            case WinKind::invariant:
                return {"The invariant at line " + std::to_string(film_->broken_invariant) + " is false."};
            case WinKind::critical_section: return {"Two threads are in the critical section at once."};
            case WinKind::property: return {ending_.breach};
            case WinKind::data_race: break;
        }
        const runtime::Race race = film_->race.value_or(runtime::Race{});
        return {name_and_line(race.first) + " and " + name_and_line(race.second) + " are both about to use `" +
                film_->machine->name_of(race.variable) + "`. At least one of them writes it, and nothing orders them."};
    }

    // By age, without those of the library that have nothing of the user's to do.
    [[nodiscard]] std::vector<const Thread*> threads() const {
        std::vector<const Thread*> all;
        for (const Thread& thread : film_->last.threads) {
            if (!names_.is_librarys_thread(thread.serial) || line_of(film_->image(), thread.calls))
                all.push_back(&thread);
        }
        std::ranges::sort(all, {}, &Thread::serial);
        return all;
    }

    [[nodiscard]] std::vector<Frame> frames_of(std::span<const runtime::Call> calls) const {
        std::vector<Frame> frames;
        for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
            const image::Function& function = film_->function(call->function);
            if (!function.is_library && !film_->only_begins(call->function))
                frames.push_back({function.name, line_at(film_->image(), call->place)});
        }
        if (frames.size() <= most_frames) return frames;
        const auto middle = frames.begin() + most_frames / 2;
        const std::size_t folded = frames.size() - most_frames + 1;
        *middle = {.function = '(' + grouped(folded) + " more calls)"};
        frames.erase(middle + 1, middle + static_cast<std::ptrdiff_t>(folded));
        return frames;
    }

    [[nodiscard]] std::string doing(const Thread& thread) const {
        const runtime::Story* last = film_->stories.empty() ? nullptr : &film_->stories.back();
        if (last != nullptr && last->thread == thread.serial && last->successor.result != runtime::Result::continues) {
            return " stopped the program";
        }
        const Need need = waits_.need_of(thread);
        if (!need.what.empty()) return " waits " + need.what;
        const bool has_begun =
            std::ranges::find(film_->stories, thread.serial, &runtime::Story::thread) != film_->stories.end();
        return has_begun ? " can go on" : " has not run yet";
    }

    [[nodiscard]] std::vector<Stack> stacks() const {
        std::vector<Stack> all;
        for (const Thread* thread : threads()) {
            std::string heading = capitalised(names_.thread_in_prose(thread->serial)) + doing(*thread);
            std::vector<std::string> locks;
            for (const runtime::Datum& lock : thread->locks) locks.push_back('`' + names_.object(lock) + '`');
            if (!locks.empty()) heading += "; it holds " + list_or_none(locks);
            all.push_back({std::move(heading), frames_of(thread->calls)});
        }
        const std::vector<runtime::Call> suspended = waits_.suspended_calls();
        const bool has_ended =
            !film_->stories.empty() && film_->stories.back().successor.result != runtime::Result::continues;
        if (!suspended.empty() && !has_ended)
            all.push_back({"Suspended at an `await`, on no thread", frames_of(suspended)});
        return all;
    }

    const Film* film_;
    Ending ending_;
    Names names_;
    Waits waits_;
};

}  // namespace

Narrative narrative_of(const Film& film, const Ending& ending, const RowOptions& options) {
    return Narrator(film, ending).tell(options);
}

std::vector<std::string> conclusion_of(const Film& film, const Ending& ending, Foresight foresight) {
    return Narrator(film, ending, std::move(foresight)).conclude();
}

std::string plain_text(const Narrative& narrative) {
    std::string text;
    const auto add = [&](const std::string& line) { text += printable(line) + '\n'; };
    for (const Row& row : narrative.rows) {
        add(row.thread + (row.line ? ", " + row.line.label() : "") + ": " + row.what_happens());
    }
    add("");
    for (const std::string& paragraph : narrative.conclusion) add(paragraph);
    add("");
    for (const Stack& stack : narrative.stacks) {
        add(stack.heading);
        for (const Frame& frame : stack.frames) add("    " + frame.text());
    }
    return text;
}

std::vector<std::string> contended_variables(const Film& film) {
    using Kind = runtime::Event::Kind;
    const Names names(film);
    std::vector<std::string> variables;
    for (const runtime::Story& story : film.stories) {
        for (const runtime::Event& event : story.events) {
            const bool changes = event.kind == Kind::write || event.kind == Kind::update;
            if (!(changes && event.is_shared) && event.kind != Kind::hoist && event.stale == 0) continue;
            const image::Slot* slot = slot_of(film.image(), event.target);
            if (slot == nullptr || event.function == image::FunctionId::none) continue;
            const image::Class& holder = film.class_of(event.target.type);
            const bool is_field = !holder.is_library && holder.shape != image::Shape::array;
            if (!is_field && !names.has_name(event.target)) continue;
            std::string name = is_field ? slot->path.substr(0, slot->path.find('.')) : names.object(event.target);
            name = name.substr(name.find_last_of('.') + 1);
            name = name.substr(0, name.find_first_of("#["));
            if (std::ranges::find(variables, name) == variables.end()) variables.push_back(std::move(name));
        }
    }
    return variables;
}

}  // namespace interleave::narrate

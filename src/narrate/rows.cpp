#include "src/narrate/rows.h"

#include <algorithm>

#include "src/io/terminal_text.h"
#include "src/narrate/deeds.h"
#include "src/narrate/values.h"

namespace interleave::narrate {
namespace {

// A table that is longer has the middle of each long run of one thread folded.
constexpr std::size_t comfortable_rows = 30;
constexpr std::size_t kept_at_each_end = 4;
constexpr std::size_t most_deeds = 8;

std::string last_deed_of(const runtime::Story& story, const SourceLine& line) {
    const bool is_message_news = line.text().find(story.message) == std::string::npos;
    switch (story.successor.result) {
        case runtime::Result::failure: return is_message_news ? "FAILS: " + string_text(story.message) : "FAILS";
        case runtime::Result::exception: return "NOTHING CATCHES IT";
        case runtime::Result::unsafe_call: return "UNSAFE CALL";
        case runtime::Result::exits: return "ends the program";
        default: return story.successor.move.kind == runtime::MoveKind::wake ? "is woken with no pulse" : "";
    }
}

bool is_call(const std::string& deed) {
    return deed.starts_with("calls ");
}

std::string_view method_in(const std::string& call) {
    return std::string_view(call).substr(call.find_last_of(". ") + 1);
}

class RowWriter {
public:
    RowWriter(const Film& film, const Names& names, const RowOptions& options)
        : film_(&film), names_(&names), options_(options), teller_(film, names, options.shows_all_steps) {}

    std::vector<Row> write() && {
        const std::vector<SourceLine> lines = lines_of(*film_);
        for (std::size_t at = 0; at < film_->stories.size(); ++at) {
            const runtime::Story& story = film_->stories[at];
            if (at > 0 && film_->moves[at] > move_ + 1) add_fold(film_->stories[at - 1].thread, film_->moves[at]);
            move_ = film_->moves[at];
            is_row_open_ &= !options_.shows_all_steps && move_ != options_.loop;
            for (const runtime::Event& event : story.events) add_event(event, story.thread, lines[at]);
            const bool is_uncaught =
                story.successor.result == runtime::Result::exception && follows_own_row(story.thread);
            add(story.thread, is_uncaught ? rows_.back().line : lines[at], last_deed_of(story, lines[at]));
            if (options_.shows_all_steps && !is_row_open_) {
                const SourceLine own = line_of(film_->image(), story);
                add(story.thread, own, own ? "takes a step that no other thread can see" : "takes a step");
            }
        }
        return std::move(rows_);
    }

private:
    [[nodiscard]] bool follows_own_row(int thread) const {
        return is_row_open_ && rows_.back().thread == names_->thread(thread);
    }

    void add_fold(int thread, std::size_t end) {
        const std::string text = '(' + grouped(end - move_ - 1) + " more moves like these)";
        rows_.push_back({.move = move_ + 1, .thread = names_->thread(thread), .deeds = {text}});
        is_row_open_ = false;
    }

    void add_event(const runtime::Event& event, int thread, SourceLine moves_line) {
        std::string deed = teller_.tell(event, thread);
        if (deed.empty()) return;
        const bool is_users = event.function != image::FunctionId::none && !film_->only_begins(event.function);
        SourceLine line = is_users ? line_at(film_->image(), event.place) : SourceLine{};
        if (event.kind == runtime::Event::Kind::end && !follows_own_row(thread) && !options_.shows_all_steps) return;
        if (!line) line = follows_own_row(thread) ? rows_.back().line : moves_line;
        add(thread, line, std::move(deed));
    }

    void add(int thread, SourceLine line, std::string deed) {
        if (deed.empty() || move_ < options_.first) return;
        const std::string name = names_->thread(thread);
        // The later steps of a library call are no news, whoever has moved meanwhile.
        std::pair<SourceLine, std::string>& latest_call = latest_calls_[thread];
        const bool goes_on = is_call(deed) && latest_call.first == line && method_in(deed) == latest_call.second;
        if (is_call(deed) || latest_call.first != line) latest_call = {line, std::string(method_in(deed))};

        const bool joins = is_row_open_ && rows_.back().thread == name && rows_.back().line == line;
        if (goes_on && !joins && !options_.shows_all_steps) return;
        if (!joins) rows_.push_back({.move = move_, .thread = name, .line = line});
        is_row_open_ = true;
        std::vector<std::string>& deeds = rows_.back().deeds;
        const std::string_view previous = deeds.empty() ? std::string_view() : deeds.back();
        if (deed.starts_with("asks ") && previous.starts_with("asks ")) return;
        if (deed == "resumes" && previous == "suspends" && deeds.size() > 1) return deeds.pop_back();
        if (is_call(deed)) {
            const auto is_same = [&](const std::string& old) {
                return is_call(old) && method_in(old) == method_in(deed);
            };
            if (std::ranges::any_of(deeds, is_same)) return;
        }
        if (deeds.empty() || deeds.back() != deed) deeds.push_back(std::move(deed));
    }

    const Film* film_;
    const Names* names_;
    RowOptions options_;
    DeedTeller teller_;
    std::vector<Row> rows_;
    std::map<int, std::pair<SourceLine, std::string>> latest_calls_;  // by thread
    std::size_t move_ = 0;
    bool is_row_open_ = false;
};

void fold_deeds(Row& row) {
    if (row.deeds.size() <= most_deeds) return;
    const std::size_t folded = row.deeds.size() - most_deeds + 1;
    const auto middle = row.deeds.begin() + most_deeds / 2 - 1;
    *middle = '(' + grouped(folded) + " more)";
    row.deeds.erase(middle + 1, middle + static_cast<std::ptrdiff_t>(folded));
}

std::vector<Row> with_long_runs_folded(std::vector<Row> rows, std::optional<std::size_t> loop) {
    if (rows.size() <= comfortable_rows) return rows;
    std::vector<Row> kept;
    for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
        const auto is_in_run = [&](const Row& row) {
            return row.thread == rows[begin].thread && (!loop || (row.move < *loop) == (rows[begin].move < *loop));
        };
        while (end < rows.size() && is_in_run(rows[end])) ++end;
        // Only a line that the run has shown already is folded, so only loops and repeated calls are.
        std::vector<SourceLine> shown;
        std::size_t folded = 0;
        for (std::size_t at = begin; at < end; ++at) {
            const bool is_repeated = std::ranges::find(shown, rows[at].line) != shown.end();
            if (is_repeated && at >= begin + kept_at_each_end && at + kept_at_each_end < end) {
                if (folded++ == 0) kept.push_back(rows[at]);
                if (folded == 1) continue;
                kept.back().line = {};
                kept.back().deeds = {'(' + grouped(folded) + " more rows at these lines)"};
                continue;
            }
            folded = 0;
            if (!is_repeated) shown.push_back(rows[at].line);
            kept.push_back(rows[at]);
        }
    }
    return kept;
}

}  // namespace

std::string Row::what_happens() const {
    std::string text;
    for (const std::string& deed : deeds) text += (text.empty() ? "" : "; ") + deed;
    return text;
}

std::vector<Row> rows_of(const Film& film, const Names& names, const RowOptions& options) {
    std::vector<Row> rows = RowWriter(film, names, options).write();
    if (options.shows_all_steps) return rows;
    for (Row& row : rows) fold_deeds(row);
    return with_long_runs_folded(std::move(rows), options.loop);
}

}  // namespace interleave::narrate

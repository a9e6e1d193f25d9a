// The Manual: an index to search, and entries with links and examples.
#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "game/terminal/dialogs.h"
#include "game/terminal/screens.h"
#include "game/terminal/thread_rows.h"

namespace interleave::terminal {
namespace {

bool mentions(const std::string& text, const std::string& query) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return query.empty() || !std::ranges::search(text, query, {}, lower, lower).empty();
}

bool entry_mentions(const Json& entry, const std::string& query) {
    std::string text = text_at(entry, "title") + " " + text_at(entry, "summary");
    for (const Json& parts : entry.at("body")) {
        for (const Json& part : parts) text += text_at(part, "text");
    }
    return mentions(text, query);
}

void erase_last_character(std::string& text) {
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    while (!text.empty() && continues(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
}

// An entry laid out for a width, with one of its links marked.
class EntryPage {
public:
    EntryPage(const Json& entry, int width, int marked_link) : width_(width), marked_link_(marked_link) {
        rows_ = paragraph(text_at(entry, "summary"), width, Style::strong);
        for (const Json& parts : entry.at("body")) add_paragraph({}, parts);
        if (!entry.at("dotnet").is_null()) add_paragraph({{"In real .NET: ", Style::strong}}, entry.at("dotnet"));
        if (const Json& example = entry.at("example"); !example.is_null()) {
            rows_.emplace_back();
            rows_.push_back(divider("Try it: " + text_at(example, "title"), width));
            for (const Json& tokens : example.at("code")) append(rows_, code_rows({}, tokens, width));
        }
    }

    [[nodiscard]] const Rows& rows() const { return rows_; }
    [[nodiscard]] const std::vector<std::string>& links() const { return links_; }
    [[nodiscard]] int marked_row() const {
        const auto is_marked = [](const Row& row) {
            return std::ranges::count(row, Style::inverse, &Piece::style) > 0;
        };
        return static_cast<int>(std::ranges::find_if(rows_, is_marked) - rows_.begin());
    }

private:
    void add_paragraph(Row row, const Json& parts) {
        for (const Json& part : parts) {
            Style style = part.at("kind") == "code" ? Style::keyword : Style::plain;
            if (part.at("kind") == "link") {
                style = std::ssize(links_) == marked_link_ ? Style::inverse : Style::link;
                links_.push_back(text_at(part, "id"));
            }
            row.emplace_back(text_at(part, "text"), style);
        }
        rows_.emplace_back();
        append(rows_, wrap(row, width_));
    }

    int width_;
    int marked_link_;
    Rows rows_;
    std::vector<std::string> links_;
};

class ManualReader {
public:
    explicit ManualReader(Session& session) : session_(&session), manual_(session.ask("manual", {})) {}

    void browse() {
        std::string query;
        int cursor = 0;
        for (Key key; key != "escape"; key = session_->next_key()) {
            // Names of keys are longer than one character, and start with an ASCII letter.
            const bool is_typed = key.size() == 1 || (!key.empty() && static_cast<unsigned char>(key.front()) > 0x7F);
            if (is_typed) query += key;
            if (key == "backspace") erase_last_character(query);
            const std::vector<Found> found = search(query);
            cursor = moved_by(is_typed || key == "backspace" ? "home" : key, cursor, static_cast<int>(found.size()));
            if (key == "enter" && !found.empty()) read(text_at(*found[cursor].entry, "id"));
            draw_index(found, cursor, query);
        }
    }

    void read(const std::string& id) {
        std::vector<Visit> trail;
        if (const Json* entry = find(id)) trail.push_back({entry});
        for (Key key; !trail.empty(); key = trail.empty() ? Key() : session_->next_key()) {
            if (key == "escape" || key == "q" || key == "backspace") {
                trail.pop_back();
            } else {
                handle(key, trail);
            }
            if (!trail.empty()) draw_entry(trail.back());
        }
    }

private:
    struct Found {
        std::string heading;
        const Json* entry;
    };

    struct Visit {
        const Json* entry;
        int top = 0;
        int link = -1;

        [[nodiscard]] EntryPage page() const { return {*entry, Session::width(), link}; }
    };

    [[nodiscard]] std::vector<Found> search(const std::string& query) const {
        std::vector<Found> by_title;
        std::vector<Found> by_text;
        for (const Json& category : manual_.at("categories")) {
            for (const Json& entry : category.at("entries")) {
                if (mentions(text_at(entry, "title"), query)) {
                    by_title.push_back({text_at(category, "title"), &entry});
                } else if (entry_mentions(entry, query)) {
                    by_text.push_back({"Mentioned in", &entry});
                }
            }
        }
        // Enter on "lock" should open that entry, not "Blocked threads".
        std::ranges::stable_partition(
            by_title, [&](const Found& found) { return mentions(query, text_at(*found.entry, "title")); });
        append(by_title, by_text);
        return by_title;
    }

    [[nodiscard]] const Json* find(const std::string& id) const {
        for (const Found& found : search({})) {
            if (found.entry->at("id") == id) return found.entry;
        }
        return nullptr;
    }

    void draw_index(const std::vector<Found>& found, int cursor, const std::string& query) const {
        Rows body;
        int focus = 0;
        for (int at = 0; at < std::ssize(found); ++at) {
            if (at == 0 || found[at].heading != found[at - 1].heading)
                body.push_back({{found[at].heading, Style::strong}});
            if (at == cursor) focus = count_of(body);
            body.push_back(list_row(text_at(*found[at].entry, "title"), at == cursor));
            body.back().emplace_back("  " + text_at(*found[at].entry, "summary"), Style::faint);
        }
        if (found.empty()) body.push_back({{"No entry mentions that."}});
        Rows footer{{{"Type to search: ", Style::faint}, {query + "_"}}};
        append(footer, key_bar({{"↑↓", "Choose"}, {"Enter", "Read"}, {"Esc", "Back"}}, Session::width()));
        session_->draw(framed("Manual", body, focus, footer));
    }

    static Rows entry_footer(const Visit& visit) {
        KeyLabels keys{{"↑↓", "Scroll"}, {"Tab", "Next link"}, {"Enter", "Follow it"}, {"Esc", "Back"}};
        if (!visit.entry->at("example").is_null()) keys.emplace_back("T", "Try the example");
        return key_bar(keys, Session::width());
    }

    static int entry_height(const Visit& visit) { return Session::height() - count_of(entry_footer(visit)) - 2; }

    void handle(const Key& key, std::vector<Visit>& trail) {
        Visit& visit = trail.back();
        const EntryPage page = visit.page();
        const int links = static_cast<int>(page.links().size());
        visit.top = moved_by(key, visit.top, count_of(page.rows()) - entry_height(visit) + 1);
        if ((key == "tab" || key == "back-tab") && links > 0) {
            visit.link = (key == "tab" ? visit.link + 1 : std::max(visit.link, 0) + links - 1) % links;
            visit.top = top_around(visit.page().marked_row(), count_of(page.rows()), entry_height(visit));
        } else if (key == "t" && !visit.entry->at("example").is_null()) {
            play_level(*session_, text_at(visit.entry->at("example"), "id"));
        } else if (key == "enter" && visit.link >= 0) {
            if (const Json* entry = find(page.links()[visit.link])) trail.push_back({entry});
        }
    }

    void draw_entry(const Visit& visit) const {
        session_->draw(framed("Manual: " + text_at(*visit.entry, "title"), visit.page().rows(),
                              visit.top + (entry_height(visit) - 1) / 2, entry_footer(visit)));
    }

    Session* session_;
    Json manual_;
};

}  // namespace

void read_manual(Session& session, const std::string& entry_id) {
    ManualReader reader(session);
    if (entry_id.empty()) {
        reader.browse();
    } else {
        reader.read(entry_id);
    }
}

}  // namespace interleave::terminal

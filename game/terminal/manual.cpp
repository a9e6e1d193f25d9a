// The Manual: an index to search, and entries with links and examples.
#include <algorithm>
#include <map>

#include "game/terminal/dialogs.h"
#include "game/terminal/screens.h"
#include "game/terminal/thread_rows.h"

namespace interleave::terminal {
namespace {

void erase_last_character(std::string& text) {
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    while (!text.empty() && continues(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
}

// An entry laid out for a width, with one of its links marked.
class EntryPage {
public:
    EntryPage(const api::ManualEntry& entry, int width, int marked_link) : width_(width), marked_link_(marked_link) {
        rows_ = paragraph(entry.summary, width, Style::strong);
        for (const api::Paragraph& parts : entry.body) add_paragraph({}, parts);
        if (entry.dotnet) add_paragraph({{"In real .NET: ", Style::strong}}, *entry.dotnet);
        if (const auto& example = entry.example) {
            rows_.emplace_back();
            rows_.push_back(divider("Try it: " + example->title, width));
            for (const std::vector<api::Token>& tokens : example->code) append(rows_, code_rows({}, tokens, width));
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
    void add_paragraph(Row row, const api::Paragraph& parts) {
        for (const api::Inline& part : parts) {
            if (const auto* link = std::get_if<api::InlineLink>(&part)) {
                row.emplace_back(link->text, std::ssize(links_) == marked_link_ ? Style::inverse : Style::link);
                links_.push_back(link->id);
            } else {
                const auto& text = std::get<api::InlineText>(part);
                row.emplace_back(text.text, text.kind == api::InlineKind::code ? Style::keyword : Style::plain);
            }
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
    explicit ManualReader(Session& session) : session_(&session), manual_(session.ask(api::ManualRequest())) {
        for (const api::ManualCategory& category : manual_.categories) {
            for (const api::ManualEntry& entry : category.entries)
                by_id_.emplace(entry.id, Found{category.title, &entry});
        }
    }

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
            if (key == "enter" && !found.empty()) read(found[cursor].entry->id);
            draw_index(found, cursor, query);
        }
    }

    void read(const std::string& id) {
        std::vector<Visit> trail;
        if (const api::ManualEntry* entry = find(id)) trail.push_back({entry});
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
        const api::ManualEntry* entry;
    };

    struct Visit {
        const api::ManualEntry* entry;
        int top = 0;
        int link = -1;

        [[nodiscard]] EntryPage page() const { return {*entry, Session::width(), link}; }
    };

    [[nodiscard]] std::vector<Found> search(const std::string& query) const {
        std::vector<Found> found;
        for (const std::string& id : session_->ask(api::ManualSearchRequest{query}).ids) {
            found.push_back(by_id_.at(id));
            if (!query.empty()) found.back().heading = "Best first";
        }
        return found;
    }

    [[nodiscard]] const api::ManualEntry* find(const std::string& id) const {
        const auto found = by_id_.find(id);
        return found == by_id_.end() ? nullptr : found->second.entry;
    }

    void draw_index(const std::vector<Found>& found, int cursor, const std::string& query) const {
        Rows body;
        int focus = 0;
        for (int at = 0; at < std::ssize(found); ++at) {
            if (at == 0 || found[at].heading != found[at - 1].heading)
                body.push_back({{found[at].heading, Style::strong}});
            if (at == cursor) focus = count_of(body);
            body.push_back(list_row(found[at].entry->title, at == cursor));
            body.back().emplace_back("  " + found[at].entry->summary, Style::faint);
        }
        if (found.empty()) body.push_back({{"No entry mentions that."}});
        Rows footer{{{"Type to search: ", Style::faint}, {query + "_"}}};
        append(footer, key_bar({{"↑↓", "Choose"}, {"Enter", "Read"}, {"Esc", "Back"}}, Session::width()));
        session_->draw(framed("Manual", body, focus, footer));
    }

    static Rows entry_footer(const Visit& visit) {
        KeyLabels keys{{"↑↓", "Scroll"}, {"Tab", "Next link"}, {"Enter", "Follow it"}, {"Esc", "Back"}};
        if (visit.entry->example) keys.emplace_back("T", "Try the example");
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
        } else if (key == "t" && visit.entry->example) {
            play_level(*session_, visit.entry->example->id);
        } else if (key == "enter" && visit.link >= 0) {
            if (const api::ManualEntry* entry = find(page.links()[visit.link])) trail.push_back({entry});
        }
    }

    void draw_entry(const Visit& visit) const {
        session_->draw(framed("Manual: " + visit.entry->title, visit.page().rows(),
                              visit.top + (entry_height(visit) - 1) / 2, entry_footer(visit)));
    }

    Session* session_;
    api::Manual manual_;
    std::map<std::string, Found> by_id_;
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

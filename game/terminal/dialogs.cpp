// A page to read, and a list to pick from.
#include "game/terminal/dialogs.h"

#include <algorithm>
#include <sstream>

namespace interleave::terminal {

Rows key_bar(const KeyLabels& keys, int width) {
    Rows items;
    for (const auto& [key, label] : keys) items.push_back({{key, Style::strong}, {" " + label, Style::faint}});
    return flow(items, width);
}

Rows framed(const std::string& title, const Rows& body, int focus, const Rows& footer) {
    const int height = std::max(Session::height() - count_of(footer) - 2, 1);
    const int top = top_around(focus, count_of(body), height);
    Rows rows{title_bar(title, top > 0 ? "more above" : "", Session::width())};
    append(rows, slice(body, top, height));
    rows.push_back(divider(top + height < count_of(body) ? "more below" : "", Session::width()));
    append(rows, footer);
    return rows;
}

int moved_by(const Key& key, int cursor, int count) {
    const int page = Session::height() - 4;
    if (key == "up") --cursor;
    if (key == "down") ++cursor;
    if (key == "page-up") cursor -= page;
    if (key == "page-down") cursor += page;
    if (key == "home") cursor = 0;
    if (key == "end") cursor = count;
    return std::clamp(cursor, 0, std::max(count - 1, 0));
}

void read_page(Session& session, const std::string& title, const std::function<Rows(int)>& lay_out) {
    int top = 0;
    for (Key key; key != "escape" && key != "q" && key != "enter"; key = session.next_key()) {
        const Rows body = lay_out(Session::width());
        const Rows footer = key_bar({{"↑↓ PgUp PgDn", "Scroll"}, {"Esc", "Back"}}, Session::width());
        const int height = Session::height() - count_of(footer) - 2;
        top = moved_by(key == " " ? "page-down" : key, top, count_of(body) - height + 1);
        session.draw(framed(title, body, top + (height - 1) / 2, footer));
    }
}

void read_text(Session& session, const std::string& title, const std::string& text) {
    read_page(session, title, [&](int width) {
        Rows rows;
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);) append(rows, wrap({{line}}, width));
        return rows;
    });
}

std::optional<int> pick(Session& session, const std::string& prompt, const std::vector<std::string>& labels,
                        int selected) {
    for (Key key; key != "enter"; key = session.next_key()) {
        if (key == "escape" || key == "q") return std::nullopt;
        selected = moved_by(key, selected, static_cast<int>(labels.size()));
        Rows body;
        for (const std::string& label : labels) body.push_back(list_row(label, count_of(body) == selected));
        session.draw(framed(prompt, body, selected,
                            key_bar({{"↑↓", "Choose"}, {"Enter", "Take it"}, {"Esc", "Cancel"}}, Session::width())));
    }
    return selected;
}

Row list_row(const std::string& label, bool is_selected) {
    return {{is_selected ? "> " : "  ", Style::strong}, {label, is_selected ? Style::inverse : Style::plain}};
}

}  // namespace interleave::terminal

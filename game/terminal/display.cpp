// The only file that knows ncurses.
#include "game/terminal/display.h"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <cwctype>
#include <string_view>

#include "src/language/source.h"

namespace interleave::terminal {
namespace {

constexpr int escape_milliseconds = 50;
constexpr std::array fatal_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV,
                                   SIGBUS, SIGFPE,  SIGILL, SIGPIPE, SIGXCPU};

struct Look {
    attr_t attributes = A_NORMAL;
    short colour = 0;  // also the number of its pair; 0 is the terminal's own
};

Look look_of(Style style) {
    switch (style) {
        case Style::plain: return {};
        case Style::faint: return {A_DIM};
        case Style::strong: return {A_BOLD};
        case Style::inverse: return {A_REVERSE};
        case Style::keyword: return {A_NORMAL, COLOR_MAGENTA};
        case Style::literal: return {A_NORMAL, COLOR_GREEN};
        case Style::shared: return {A_NORMAL, COLOR_CYAN};
        case Style::good: return {A_BOLD, COLOR_GREEN};
        case Style::bad: return {A_BOLD, COLOR_RED};
        case Style::link: return {A_UNDERLINE, COLOR_CYAN};
    }
    return {};
}

bool start_colours() {
    const char* refusal = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe): no search has begun
    if ((refusal != nullptr && *refusal != '\0') || !has_colors()) return false;
    start_color();
    if (use_default_colors() == ERR) return false;
    for (short colour = COLOR_RED; colour <= COLOR_CYAN; ++colour) init_pair(colour, colour, -1);
    return true;
}

// The program is ending anyway, so this does as ncurses' own handlers do.
void restore_and_die(int number) {
    endwin();
    static_cast<void>(std::raise(number));
}

Key name_of_function_key(int code) {
    switch (code) {
        case KEY_UP: return "up";
        case KEY_DOWN: return "down";
        case KEY_LEFT: return "left";
        case KEY_RIGHT: return "right";
        case KEY_PPAGE: return "page-up";
        case KEY_NPAGE: return "page-down";
        case KEY_HOME: return "home";
        case KEY_END: return "end";
        case KEY_ENTER: return "enter";
        case KEY_BTAB: return "back-tab";
        case KEY_BACKSPACE: return "backspace";
        default: break;
    }
    // Keys with modifiers have no fixed codes, only names in the terminal's description.
    const char* name = keyname(code);
    if (name == nullptr) return {};
    if (std::string_view(name) == "kUP3") return "alt-up";
    return std::string_view(name) == "kDN3" ? "alt-down" : "";
}

Key name_of_character(wint_t character) {
    switch (character) {
        case '\n':
        case '\r': return "enter";
        case '\t': return "tab";
        case '\b':
        case '\x7f': return "backspace";
        case '\f': clearok(curscr, true); return {};
        default: break;
    }
    if (std::iswprint(character) == 0) return {};
    std::array<char, MB_LEN_MAX + 1> bytes{};
    std::mbstate_t state{};
    std::wcrtomb(bytes.data(), static_cast<wchar_t>(std::towlower(character)), &state);
    return bytes.data();
}

// Escape with more hard on its heels is Alt with a key, or a sequence that the terminal's description lacks.
Key key_after_escape() {
    wtimeout(stdscr, 0);
    int next = wgetch(stdscr);
    if (next == ERR) return "escape";
    if (next == KEY_UP || next == KEY_DOWN) return "alt-" + name_of_function_key(next);
    if (next != '[' && next != 'O') {
        ungetch(next);
        return "escape";
    }
    for (next = wgetch(stdscr); next != ERR && next < '@';) next = wgetch(stdscr);
    return {};
}

bool has_hung_up() {
    pollfd input{.fd = STDIN_FILENO};
    return poll(&input, 1, 0) > 0;
}

}  // namespace

Display::Display() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
        throw InputError("--terminal needs a terminal on both standard input and standard output");
    }
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));  // NOLINT(concurrency-mt-unsafe): no search has begun
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr || tigetstr("cup") == nullptr) {
        if (screen_ != nullptr) endwin();
        throw InputError("TERM names no terminal that can show the game; try TERM=xterm");
    }
    struct sigaction action{};
    action.sa_handler = restore_and_die;
    action.sa_flags = SA_RESETHAND;
    for (const int number : fatal_signals) sigaction(number, &action, &old_actions_[number]);
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(escape_milliseconds);
    curs_set(0);
    has_colour_ = start_colours();
}

Display::~Display() {
    endwin();
    for (const auto& [number, action] : old_actions_) sigaction(number, &action, nullptr);
    delscreen(screen_);
}

int Display::width() {
    return getmaxx(stdscr);
}

int Display::height() {
    return getmaxy(stdscr);
}

void Display::draw(const Rows& rows) const {
    werase(stdscr);
    for (int y = 0; y < count_of(rows) && y < height(); ++y) draw_row(y, rows[y]);
    wrefresh(stdscr);
}

void Display::draw_last_row(const Row& row) const {
    draw_row(height() - 1, row);
    wrefresh(stdscr);
}

void Display::draw_row(int y, const Row& row) const {
    wmove(stdscr, y, 0);
    for (const Piece& piece : fitted(row, width())) {
        const Look look = look_of(piece.style());
        wattr_set(stdscr, look.attributes, has_colour_ ? look.colour : short{0}, nullptr);
        waddstr(stdscr, piece.text().c_str());
    }
}

Key Display::read_key(std::chrono::milliseconds patience) {
    wtimeout(stdscr, static_cast<int>(patience.count()));
    wint_t code = 0;
    const int kind = wget_wch(stdscr, &code);
    if (kind == KEY_CODE_YES) return name_of_function_key(static_cast<int>(code));
    if (kind == OK) return code == '\x1b' ? key_after_escape() : name_of_character(code);
    if (has_hung_up()) throw TerminalClosed();
    return {};
}

}  // namespace interleave::terminal

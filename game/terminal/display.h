// The terminal itself, through ncursesw: rows out, keys in.
#pragma once
#include <chrono>
#include <csignal>
#include <exception>
#include <map>
#include <string>

#include "game/terminal/rows.h"

struct screen;

namespace interleave::terminal {

// A character in lower case, such as "h" or " ", or a name: "up", "down", "left", "right", "alt-up", "alt-down",
// "page-up", "page-down", "home", "end", "enter", "tab", "back-tab", "backspace", "escape".
// Empty when the time ran out, or the screen only needs drawing again.
using Key = std::string;

class TerminalClosed : public std::exception {};

// Takes over the terminal, and gives it back when destroyed or when a signal ends the program.
class Display {
public:
    // Throws InputError if there is no terminal that can show the game.
    Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    [[nodiscard]] static int width();
    [[nodiscard]] static int height();
    void draw(const Rows& rows) const;
    void draw_last_row(const Row& row) const;
    // Throws TerminalClosed when no more keys can come.
    [[nodiscard]] static Key read_key(std::chrono::milliseconds patience);

private:
    void draw_row(int y, const Row& row) const;

    screen* screen_ = nullptr;
    bool has_colour_ = false;
    std::map<int, struct sigaction> old_actions_;
};

}  // namespace interleave::terminal

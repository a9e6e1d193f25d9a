// Opens an address in the user's browser.
#pragma once
#include <sys/types.h>

#include <string>

namespace interleave::game {

// The browser is left to outlive the game.
class BrowserLaunch {
public:
    explicit BrowserLaunch(std::string address);

    // True once, as soon as it is known that no browser could be opened.
    [[nodiscard]] bool has_just_failed();

private:
    pid_t opener_ = 0;
    bool has_failed_ = false;
};

}  // namespace interleave::game

// Random small classes, as C# and as statements that a test can run by itself.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

namespace interleave::linearize {

// A class has the fields f0 and f1, a monitor and a semaphore. A method has the local `r`, and returns it.
struct Statement {
    enum class Kind : std::uint8_t {
        read,       // r = field
        write,      // field = r + argument
        clear,      // field = 0
        exchange,   // r = the field, which becomes the argument
        swap_if_r,  // r = the field, which becomes r + 1 if it was r
        return_if,  // r is the constant
        throw_if,
        spin_while,  // the field is the constant
        enter,
        exit,  // throws unless the thread has the monitor
        take,  // a permit
        give,
    };
    Kind kind = Kind::read;
    int field = 0;
    int constant = 0;
};

struct Method {
    bool has_argument = false;  // without one, it uses 1
    bool is_locked = false;     // it holds the monitor throughout
    std::vector<Statement> body;
};

using RandomClass = std::vector<Method>;

[[nodiscard]] RandomClass random_class(unsigned seed);
// Its name is Subject.
[[nodiscard]] std::string source_of(const RandomClass& methods);

}  // namespace interleave::linearize

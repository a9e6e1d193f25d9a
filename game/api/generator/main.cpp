// Prints the page's types.
#include <iostream>

#include "game/api/typescript.h"

int main() {
    std::cout << interleave::api::typescript_types() << std::flush;
    return std::cout ? 0 : 1;
}

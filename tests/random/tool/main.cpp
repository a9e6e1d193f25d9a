// Prints the random level of a seed.
#include <charconv>
#include <iostream>
#include <map>
#include <string_view>
#include <vector>

#include "tests/random/generator.h"

int main(int argc, char** argv) {
    using interleave::random_levels::Profile;
    const std::map<std::string_view, Profile> profiles = {
        {"everything", Profile::everything}, {"symmetric", Profile::symmetric}, {"sequential", Profile::sequential}};
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    const std::string_view digits = arguments.empty() ? "" : arguments[0];
    const auto profile = profiles.find(arguments.size() == 2 ? arguments[1] : "everything");
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), seed);
    if (arguments.size() > 2 || error != std::errc() || end != digits.end() || profile == profiles.end()) {
        std::cerr << "usage: random_level SEED [everything|symmetric|sequential]\n";
        return 2;
    }
    std::cout << interleave::random_levels::generate(seed, profile->second);
}

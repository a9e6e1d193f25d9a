// The spellings of the headers' keyword values.
#include "src/language/headers.h"

#include <algorithm>

namespace interleave {

std::string_view name_of(Fairness fairness) {
    return std::ranges::find(fairness_rules, fairness, &Spelling<Fairness>::meaning)->name;
}

std::string_view name_of(MemoryModel model) {
    return std::ranges::find(memory_models, model, &Spelling<MemoryModel>::meaning)->name;
}

std::string_view name_of(Expectation expectation) {
    return std::ranges::find(expectations, expectation, &Spelling<Expectation>::meaning)->name;
}

}  // namespace interleave

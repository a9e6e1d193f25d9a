// Which slots of a frame may still be read, so that the others are no part of a state.
#pragma once
#include <cstdint>
#include <vector>

#include "src/image/image.h"

namespace interleave::runtime {

struct SlotSet {
    const std::uint64_t* words = nullptr;  // null for all
    [[nodiscard]] bool has(std::size_t slot) const {
        return words == nullptr || ((words[slot / 64] >> slot % 64) & 1) != 0;
    }
};

// Looks at each function when it is first asked about, so each worker has its own.
class LiveSlots {
public:
    explicit LiveSlots(const image::Image& image) : image_(&image), tables_(image.functions.size()) {}

    // Before the instruction runs.
    [[nodiscard]] SlotSet at(image::FunctionId function, int pc) {
        Table& table = tables_[static_cast<std::size_t>(function)];
        if (table.words.empty()) fill(table, image_->functions[static_cast<std::size_t>(function)]);
        return {table.words.data() + table.width * pc};
    }

private:
    struct Table {
        std::vector<std::uint64_t> words;  // a row for each instruction, and one for the end
        std::size_t width = 0;
    };
    static void fill(Table& table, const image::Function& function);

    const image::Image* image_;
    std::vector<Table> tables_;
};

}  // namespace interleave::runtime

// Hands the stream large pieces.
#include "solver/export/sink.h"

#include <array>
#include <charconv>
#include <ostream>

namespace interleave {

Sink& Sink::operator<<(std::uint64_t number) {
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return *this << std::string_view(digits.data(), end - digits.data());
}

void Sink::flush() {
    out_->write(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    buffer_.clear();
    if (!*out_) throw std::ios_base::failure("the graph could not be written");
    budget_->poll({.phase = phase_, .states = state_});
}

const std::string& MoveTexts::of(const ShownMove& move) {
    if (move.arcs.size() > 1) return merged_ = render_(view_->describe(move));
    const auto [entry, is_new] = by_label_.try_emplace(move.last().label);
    if (is_new) entry->second = render_(view_->describe(move));
    return entry->second;
}

}  // namespace interleave

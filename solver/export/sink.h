// What the writers share: buffered output that reports progress, and each move's text made once.
#pragma once
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "solver/export/graph_view.h"

namespace interleave {

class Sink {
public:
    // Both must outlive the sink.
    Sink(std::ostream& out, Budget& budget) : out_(&out), budget_(&budget) {}

    Sink& operator<<(std::string_view text) {
        constexpr std::size_t full = std::size_t{1} << 18;
        buffer_ += text;
        if (buffer_.size() >= full) flush();
        return *this;
    }
    Sink& operator<<(std::uint64_t number);

    // The state that is being written, or whose moves are.
    void note_progress(std::string_view phase, StateIndex state) {
        phase_ = phase;
        state_ = state;
    }
    void flush();

private:
    std::ostream* out_;
    Budget* budget_;
    std::string buffer_;
    std::string_view phase_ = "writing";
    StateIndex state_ = 0;
};

class MoveTexts {
public:
    using Render = std::function<std::string(const MoveDescription&)>;

    MoveTexts(const GraphView& view, Render render) : view_(&view), render_(std::move(render)) {}

    // Valid until the next call.
    [[nodiscard]] const std::string& of(const ShownMove& move);

private:
    const GraphView* view_;
    Render render_;
    std::unordered_map<std::uint32_t, std::string> by_label_;
    std::string merged_;
};

}  // namespace interleave

// Finds a place of the loaded text in the file's own bytes, which may have a BOM and other line ends.
#include "solver/check/record_par.h"

#include <algorithm>

namespace interleave {
namespace {

std::size_t offset_in_bytes(std::string_view bytes, std::size_t offset_in_text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::size_t offset = bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    for (; offset_in_text > 0; --offset_in_text) offset += bytes.substr(offset).starts_with("\r\n") ? 2 : 1;
    return offset;
}

std::string line_end_at(std::string_view bytes, std::size_t offset) {
    if (offset == std::string_view::npos) return "\n";
    return bytes.substr(offset).starts_with("\r\n") ? "\r\n" : std::string(1, bytes[offset]);
}

std::string with_par_line(std::string_view bytes, std::span<const HeaderPlace> headers, const char* lead, int par) {
    std::string changed(bytes);
    if (const auto old = std::ranges::find(headers, "Par", &HeaderPlace::key); old != headers.end()) {
        const std::size_t begin = offset_in_bytes(bytes, old->value.begin);
        return changed.replace(begin, offset_in_bytes(bytes, old->value.end) - begin, std::to_string(par));
    }
    const std::size_t after = offset_in_bytes(bytes, headers.empty() ? 0 : headers.back().entry.end);
    const std::size_t end_of_line = bytes.find_first_of("\r\n", after);
    const std::string line_end = line_end_at(bytes, end_of_line);
    const std::string line = lead + std::to_string(par);
    if (headers.empty()) return changed.insert(after, line + line_end);
    return changed.insert(std::min(end_of_line, bytes.size()), line_end + line);
}

}  // namespace

std::string with_par(std::string_view bytes, const Program& program, int par) {
    return with_par_line(bytes, program.header_places, "Par: ", par);
}

std::string with_par_comment(std::string_view bytes, std::span<const HeaderPlace> headers, int par) {
    return with_par_line(bytes, headers, "//! Par: ", par);
}

}  // namespace interleave

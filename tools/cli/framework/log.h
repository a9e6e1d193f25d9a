// Messages on standard error. They may hold users' text.
#pragma once
#include <string_view>

namespace interleave::cli {

void start_logging(bool verbose);

// Only with --verbose.
void log_detail(std::string_view message);
void log_note(std::string_view message);
void log_warning(std::string_view message);

}  // namespace interleave::cli

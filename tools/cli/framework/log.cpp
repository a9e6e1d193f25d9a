// Logs through spdlog, whose headers only this file pays for.
#include "tools/cli/framework/log.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "src/io/terminal_text.h"

namespace interleave::cli {

void start_logging(bool verbose) {
    auto logger = std::make_shared<spdlog::logger>("interleave", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    logger->set_pattern(verbose ? "%n: [%T.%e] %v" : "%n: %v");
    logger->set_level(verbose ? spdlog::level::debug : spdlog::level::info);
    spdlog::set_default_logger(std::move(logger));
}

void log_detail(std::string_view message) {
    spdlog::debug(printable(message));
}

void log_note(std::string_view message) {
    spdlog::info(printable(message));
}

void log_warning(std::string_view message) {
    spdlog::warn("warning: " + printable(message));
}

}  // namespace interleave::cli

// The game for views that speak JSON.
#pragma once
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "game/core/game.h"

namespace interleave::game {

class JsonRequest {
public:
    // Any text will do: one that is no request is answered with a failure.
    explicit JsonRequest(std::string_view text);
    JsonRequest(const JsonRequest&) = delete;
    JsonRequest& operator=(const JsonRequest&) = delete;
    ~JsonRequest();

    // Both are empty if it has none.
    [[nodiscard]] std::string type() const;
    [[nodiscard]] std::string job() const;
    [[nodiscard]] bool is_search() const;

    // The response or the failure.
    [[nodiscard]] std::string answer(const Game& game, const SearchOptions& search = {}) const;

private:
    std::unique_ptr<const nlohmann::json> json_;
};

[[nodiscard]] std::string failure_text(const api::Fault& fault);

}  // namespace interleave::game

#include "game/server/server.h"

#include <httplib.h>
#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>

#include "game/core/json_request.h"
#include "game/server/jobs.h"
#include "src/language/unicode.h"

namespace interleave::game {
namespace {

constexpr const char* loopback = "127.0.0.1";

enum class Status : std::uint16_t {
    ok = 200,
    forbidden = 403,
    not_found = 404,
    length_required = 411,
    too_large = 413,
    wrong_type = 415
};

const char* media_type_of(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, const char*>, 10> types{{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".woff2", "font/woff2"},
        {".wasm", "application/wasm"},
    }};
    const auto* found = std::ranges::find_if(types, [&](const auto& type) { return path.ends_with(type.first); });
    return found == types.end() ? "application/octet-stream" : found->second;
}

// The library compresses a plain body, which on loopback costs far more time than it saves.
void send(httplib::Response& response, Status status, std::string body, const char* type) {
    response.status = static_cast<int>(status);
    const std::size_t size = body.size();
    if (size == 0) return;
    response.set_content_provider(
        size, type, [body = std::move(body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
            return offset < body.size() && sink.write(body.data() + offset, std::min(length, body.size() - offset));
        });
}

void refuse(httplib::Response& response, Status status, const std::string& message) {
    send(response, status, failure_text({api::FailureKind::bad_request, message}), "application/json");
}

// Any port, so that a tunnel such as `ssh -L` may use another.
bool names_loopback(const std::string& host) {
    const std::size_t colon = host.ends_with(']') ? std::string::npos : host.rfind(':');
    const std::string name = host.substr(0, colon);
    const bool port_is_a_number =
        colon == std::string::npos || host.find_first_not_of("0123456789", colon + 1) == std::string::npos;
    return port_is_a_number && (name == loopback || name == "localhost" || name == "[::1]");
}

// Another site's page can reach loopback too, under its own name or from its own origin.
bool refuses_as_foreign(const httplib::Request& request, httplib::Response& response) {
    const std::string host = ascii_lower_case(request.get_header_value("Host"));
    const bool origin_is_ours =
        !request.has_header("Origin") || ascii_lower_case(request.get_header_value("Origin")) == "http://" + host;
    if (names_loopback(host) && origin_is_ours) return false;
    refuse(response, Status::forbidden, "The game answers only its own page, at a loopback address.");
    return true;
}

}  // namespace

class Server::Routes {
public:
    Routes(const Game& game, std::span<const EmbeddedFile> page, SearchOptions limits)
        : game_(&game), page_(page), jobs_(std::move(limits)) {}

    // From cpp-httplib 0.17 on, a server that has failed to bind never binds again, so each try has a new one.
    bool bind(int port) {
        http_ = std::make_unique<httplib::Server>();
        configure();
        add_routes();
        port_ = port == 0 ? http_->bind_to_any_port(loopback) : port;
        return port == 0 ? port_ > 0 : http_->bind_to_port(loopback, port);
    }
    [[nodiscard]] int port() const { return port_; }

    void run(const std::function<bool()>& should_stop) {
        constexpr std::chrono::milliseconds pause(25);
        auto listening = std::async(std::launch::async, [this] { http_->listen_after_bind(); });
        bool is_stopped = false;
        while (listening.wait_for(pause) != std::future_status::ready) {
            if (is_stopped || !http_->is_running() || !(has_quit_ || should_stop())) continue;
            jobs_.close();
            http_->stop();
            is_stopped = true;
        }
        listening.get();
    }

private:
    void add_routes() {
        http_->set_pre_routing_handler([this](const auto& request, auto& response) {
            using Result = httplib::Server::HandlerResponse;
            return answers_without_body(request, response) ? Result::Handled : Result::Unhandled;
        });
        http_->Post("/api",
                    [this](const httplib::Request& request, httplib::Response& response) { post(request, response); });
        http_->set_error_handler([](const httplib::Request& /*request*/, httplib::Response& response) {
            if (response.status != static_cast<int>(Status::too_large)) return;
            refuse(response, Status::too_large,
                   "A request may hold at most " + std::to_string(most_request_bytes >> 20) + " MiB.");
        });
    }

    void configure() {
        // Each job that waits holds a thread, and so does each idle connection of a browser.
        // NOLINTNEXTLINE(cppcoreguidelines-owning-memory): the library takes it over
        http_->new_task_queue = [] { return new httplib::ThreadPool(2 * Jobs::most_held); };
        // The library's own choice would let a second game take the same port.
        http_->set_socket_options([](socket_t socket) {
            const int yes = 1;
            ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
        http_->set_tcp_nodelay(true);
        // With one request a connection, the unread body of a refused one is never taken for another.
        http_->set_keep_alive_max_count(1);
        http_->set_keep_alive_timeout(2);
        http_->set_payload_max_length(most_request_bytes);
        http_->set_default_headers({
            {"Content-Security-Policy",
             "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; "
             "base-uri 'none'; frame-ancestors 'none'"},
            {"X-Content-Type-Options", "nosniff"},
            {"Referrer-Policy", "same-origin"},
            {"Cache-Control", "no-store"},
        });
    }

    bool answers_without_body(const httplib::Request& request, httplib::Response& response) const {
        if (request.method == "POST" && request.path == "/api") {
            // The limit on size holds only for a plain body of a stated length.
            const bool is_plain = request.has_header("Content-Length") && !request.has_header("Transfer-Encoding") &&
                                  !request.has_header("Content-Encoding");
            if (!is_plain)
                refuse(response, Status::length_required, "A request needs a plain body with a Content-Length.");
            return !is_plain;
        }
        if (refuses_as_foreign(request, response)) return true;
        const std::string path = request.path.size() <= 1 ? "index.html" : request.path.substr(1);
        const std::optional<EmbeddedFile> file = find_embedded(page_, path);
        if (file && (request.method == "GET" || request.method == "HEAD")) {
            send(response, Status::ok, std::string(file->bytes), media_type_of(path));
        } else {
            refuse(response, Status::not_found,
                   page_.empty() ? "This program was built without the game's page." : "There is no such page.");
        }
        return true;
    }

    void post(const httplib::Request& request, httplib::Response& response) {
        if (refuses_as_foreign(request, response)) return;
        if (!ascii_lower_case(request.get_header_value("Content-Type")).starts_with("application/json")) {
            refuse(response, Status::wrong_type, "A request's Content-Type is application/json.");
            return;
        }
        send(response, Status::ok, answer(JsonRequest(request.body)), "application/json");
    }

    std::string answer(const JsonRequest& request) {
        std::string response = "{}";
        if (request.type() == api::QuitRequest::type) {
            has_quit_ = true;
        } else if (request.type() == api::CancelRequest::type) {
            jobs_.cancel(request.job());
        } else if (request.is_search()) {
            response = failure_text(cancellation().fault());
            jobs_.run(request.job(), [&](const SearchOptions& options) { response = request.answer(*game_, options); });
        } else {
            response = request.answer(*game_);
        }
        // Each of the server's threads would otherwise keep the most that it ever used.
        constexpr std::size_t large_response = std::size_t{1} << 18;
        if (request.is_search() || response.size() > large_response) malloc_trim(0);
        return response;
    }

    const Game* game_;
    std::span<const EmbeddedFile> page_;
    Jobs jobs_;
    std::unique_ptr<httplib::Server> http_;
    int port_ = 0;
    std::atomic<bool> has_quit_ = false;
};

Server::Server(const Game& game, std::span<const EmbeddedFile> page, SearchOptions limits)
    : routes_(std::make_unique<Routes>(game, page, std::move(limits))) {
    // Left alone, glibc raises this with each large block that is freed, and then every thread keeps such blocks.
    constexpr int mapped_block = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, mapped_block);
}

Server::~Server() = default;

bool Server::bind(int port) {
    return routes_->bind(port);
}

int Server::port() const {
    return routes_->port();
}

std::string Server::address() const {
    return std::string("http://") + loopback + ":" + std::to_string(port()) + "/";
}

void Server::run(const std::function<bool()>& should_stop) {
    routes_->run(should_stop);
}

}  // namespace interleave::game

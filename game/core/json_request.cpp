#include "game/core/json_request.h"

#include "game/api/json.h"

namespace interleave::game {
namespace {

struct Route {
    api::Work work;
    nlohmann::json (*answer)(const Game&, const nlohmann::json&, const SearchOptions&);
};

template <class Request>
nlohmann::json answer_in_json(const Game& game, const nlohmann::json& json, const SearchOptions& search) {
    Request request;
    api::read_json(json, "", request);
    const auto reply = game.ask(request, search);
    nlohmann::json response = api::json_of(reply.response);
    response.update(api::json_of(reply.news));
    return response;
}

const Route* route_of(std::string_view type) {
    static const auto routes = [] {
        std::map<std::string_view, Route> all;
        api::CoreRequests::for_each([&]<class Request>(const Request& /*request*/) {
            all.emplace(Request::type, Route{Request::work, answer_in_json<Request>});
        });
        return all;
    }();
    const auto found = routes.find(type);
    return found == routes.end() ? nullptr : &found->second;
}

std::string text_field(const nlohmann::json& request, const char* name) {
    const auto found = request.find(name);
    return found != request.end() && found->is_string() ? found->get<std::string>() : "";
}

// Stray bytes in users' text, such as a file's name, are replaced.
std::string response_text(const nlohmann::json& response) {
    return response.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string bad_request_text(const std::string& message) {
    return failure_text({api::FailureKind::bad_request, message});
}

}  // namespace

JsonRequest::JsonRequest(std::string_view text)
    : json_(std::make_unique<const nlohmann::json>(nlohmann::json::parse(text, nullptr, false))) {}

JsonRequest::~JsonRequest() = default;

std::string JsonRequest::type() const {
    return text_field(*json_, "type");
}

std::string JsonRequest::job() const {
    return text_field(*json_, "job");
}

bool JsonRequest::is_search() const {
    const Route* route = route_of(type());
    return route != nullptr && route->work == api::Work::search;
}

std::string JsonRequest::answer(const Game& game, const SearchOptions& search) const {
    if (!json_->is_object()) return bad_request_text("A request is one JSON object.");
    try {
        if (!json_->contains("type")) throw api::BadField("type", "is missing");
        std::string name;
        api::read_json((*json_)["type"], "type", name);
        const Route* route = route_of(name);
        if (route == nullptr) return bad_request_text("There is no request `" + name + "`.");
        return response_text(route->answer(game, *json_, search));
    } catch (const api::BadField& fault) {
        return bad_request_text(std::string("The request's ") + fault.what() + ".");
    } catch (const RequestError& error) {
        return failure_text(error.fault());
    } catch (const std::exception& error) {
        return failure_text({api::FailureKind::internal, error.what()});
    }
}

std::string failure_text(const api::Fault& fault) {
    return response_text(api::json_of(api::Failure{fault}));
}

}  // namespace interleave::game

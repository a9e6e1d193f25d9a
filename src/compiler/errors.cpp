// Turns what the compiler found into the errors that a user reads.
#include "src/compiler/errors.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "src/compiler/compile.h"

namespace interleave::compiler {

CompileErrors::CompileErrors(std::vector<Error> errors) : InputError(errors.front().error), errors_(std::move(errors)) {
    const bool has_more = errors_.size() > most_errors;
    if (has_more) errors_.erase(errors_.begin() + most_errors, errors_.end());
    for (const Error& each : errors_) text_.append(text_.empty() ? "" : "\n").append(each.error.what());
    if (has_more) text_ += "\nThere are more errors than these " + std::to_string(most_errors) + ".";
}

void refuse(csharp::Place place, std::string cause) {
    throw CompileErrors({{place.source->name(), InputError(*place.source, place.span, std::move(cause))}});
}

bool is_in_option(csharp::Place place) {
    return place.source != nullptr && (place.source->name().starts_with("-D ") || place.source->name() == "--property");
}

void refuse_if_any(const std::vector<emit::Finding>& findings, const std::vector<const Source*>& files) {
    const auto index_of = [&](csharp::Place place) { return std::ranges::find(files, place.source) - files.begin(); };
    std::map<std::tuple<std::ptrdiff_t, std::uint32_t, std::string>, csharp::Place> ordered;
    for (const auto& [problem, reached_from] : findings) {
        csharp::Place place = problem.place;
        std::string cause = problem.cause;
        if (index_of(place) == std::ssize(files) && !is_in_option(place) && reached_from.source != nullptr) {
            if (place.source != nullptr) {
                cause += " (in " + place.source->name() + ":" +
                         std::to_string(place.source->position(place.span.begin).line) + ", which this reaches)";
            }
            place = reached_from;
        }
        if (place.source == nullptr) place = {files.front()};
        ordered.try_emplace({index_of(place), place.span.begin, std::move(cause)}, place);
    }
    std::vector<CompileErrors::Error> errors;
    for (const auto& [key, place] : ordered) {
        if (errors.size() > most_errors) break;
        errors.push_back({place.source->name(), InputError(*place.source, place.span, std::get<std::string>(key))});
    }
    if (!errors.empty()) throw CompileErrors(std::move(errors));
}

}  // namespace interleave::compiler

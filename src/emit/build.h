// The image as it grows, and the tables that all its functions share.
#pragma once
#include <vector>

#include "src/emit/captures.h"
#include "src/emit/classes.h"
#include "src/emit/emit.h"
#include "src/emit/functions.h"
#include "src/emit/layouts.h"
#include "src/emit/locations.h"
#include "src/emit/statics.h"

namespace interleave::emit {

struct Build {
    csharp::Symbols& symbols;
    csharp::Binder& binder;
    const Request& request;
    image::Image& image;

    Locations locations{image, request.files};
    Layouts layouts{*this};
    Classes classes{*this};
    Functions functions{*this};
    Statics statics{*this};
    Captures captures{symbols};

    Place place;   // of what is being compiled
    Place origin;  // the user's code that reached the function being compiled

    [[nodiscard]] Place user_place() const { return locations.is_users(place) ? place : origin; }
    void report(std::string cause) { binder.report({place, std::move(cause)}); }
    // Reports why it is unknown, if it is.
    bool is_known(const Type* type);
    // The library's method of that name, which must have no overloads with as many parameters.
    [[nodiscard]] MemberUse library_method(const Type* owner, std::string_view name, std::size_t parameters);
};

}  // namespace interleave::emit

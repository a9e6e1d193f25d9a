// Compiles all that a program's entries can reach.
#pragma once
#include <memory>
#include <string>
#include <vector>

#include "src/binder/binder.h"
#include "src/image/image.h"
#include "src/symbols/symbols.h"

namespace interleave::emit {

struct Start {
    std::string name;                        // of the thread
    const csharp::Member* method = nullptr;  // static, with no parameters
    bool is_background = false;
    bool is_finally = false;
};

struct Request {
    std::vector<const Source*> files;  // the user's
    std::vector<Start> starts;
    const csharp::Member* invariants = nullptr;
    std::vector<const csharp::Member*> conditions;
    std::vector<const csharp::Type*> set_up;  // types whose static fields are initialised before the first state
    int bits = 64;
};

struct Finding {
    csharp::Problem problem;
    csharp::Place reached_from;  // the user's code that needed it
};

// The image can be run only if nothing was found.
struct Emitted {
    std::shared_ptr<image::Image> image;
    std::vector<Finding> findings;
};

[[nodiscard]] Emitted emit_image(csharp::Symbols& symbols, csharp::Binder& binder, const Request& request);

}  // namespace interleave::emit

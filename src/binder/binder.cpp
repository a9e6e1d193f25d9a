#include "src/binder/binder.h"

#include "src/binder/bodies.h"
#include "src/binder/constants.h"

namespace interleave::csharp {

Binder::Binder(Symbols& symbols, BindOptions options)
    : session_(std::make_unique<Session>(Session{symbols, std::move(options), symbols.error_type({})})) {}

Binder::~Binder() = default;

const Body& Binder::body_of(const Member* member) {
    const Body*& body = session_->bound[member];
    if (body == nullptr) body = &bind_member(*session_, member);
    return *body;
}

const Term& Binder::value_of(const Member* constant) {
    return *constant_of(*session_, constant);
}

void Binder::report(Problem problem) {
    session_->report(problem);
}

const std::vector<Problem>& Binder::problems() const {
    return session_->problems;
}

}  // namespace interleave::csharp

// The locals of the thread or method that is being checked.
#include "src/language/bind/scope.h"

#include "src/language/limits.h"
#include "src/language/value_text.h"

namespace interleave::language {

std::vector<int> Scope::close() {
    std::vector<int> closed;
    for (std::size_t i = marks_.back(); i < visible_.size(); ++i) {
        const auto [name, index] = visible_[i];
        closed.push_back(index);
        scalars_ -= scalar_count(program_, locals_[index].type);
        by_name_.erase(name);
    }
    visible_.resize(marks_.back());
    marks_.pop_back();
    return closed;
}

int Scope::declare(std::string_view name, Local local) {
    if (name == "me" && me_) {
        throw InputError(program_.source, local.span, "`me` is already the index of this thread; pick another name");
    }
    const int index = static_cast<int>(locals_.size());
    const LocalName entry{.index = index, .is_ready = local.type.kind() != TypeKind::none};
    if (!name.empty() && !by_name_.emplace(name, entry).second) {
        const int line = program_.source.position(locals_[by_name_[name].index].span.begin).line;
        throw InputError(program_.source, local.span,
                         in_ticks(name) + " is already declared, on line " + std::to_string(line), {line});
    }
    count_scalars(local);
    visible_.emplace_back(name, index);
    locals_.push_back(std::move(local));
    return index;
}

void Scope::complete(std::string_view name, const Type& type, Value constant) {
    LocalName& entry = by_name_.at(name);
    entry.is_ready = true;
    entry.constant = constant;
    locals_[entry.index].type = type;
    count_scalars(locals_[entry.index]);
}

void Scope::count_scalars(const Local& local) {
    scalars_ += scalar_count(program_, local.type);
    if (scalars_ > limits::private_scalars) {
        throw InputError(program_.source, local.span,
                         past_limit("the number of values in one thread's locals", limits::private_scalars));
    }
}

void Scope::skip_declarations() {
    for (std::size_t i = visible_.size(); i > marks_.back(); --i) {
        const auto found = by_name_.find(visible_[i - 1].first);
        if (found == by_name_.end()) continue;
        if (found->second.is_skipped) break;
        found->second.is_skipped = true;
    }
}

const LocalName* Scope::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : &found->second;
}

Names Scope::names() const {
    Names names;
    for (const auto& [name, index] : visible_) names.push_back(name);
    if (me_) names.emplace_back("me");
    return names;
}

std::optional<int> Scope::read_me() {
    mentions_me_ = me_.has_value();
    return me_;
}

}  // namespace interleave::language

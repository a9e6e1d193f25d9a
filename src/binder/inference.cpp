#include "src/binder/inference.h"

#include <algorithm>

#include "src/binder/collections.h"
#include "src/binder/conversions.h"
#include "src/binder/delegates.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

enum class Bound : std::uint8_t { exact, lower, upper };

struct Bounds {
    std::vector<std::pair<Bound, const Type*>> all;
    const Type* fixed = nullptr;
};

const Type* best_of(Context c, const Bounds& bounds) {
    Types fitting;
    for (const auto& [unused, candidate] : bounds.all) {
        const bool fits = std::ranges::all_of(bounds.all, [&, type = candidate](const auto& bound) {
            if (bound.first == Bound::exact) return same(bound.second, type);
            return bound.first == Bound::lower ? converts(c, bound.second, type) : converts(c, type, bound.second);
        });
        if (fits) fitting.push_back(candidate);
    }
    for (const Type* candidate : fitting) {
        if (std::ranges::all_of(fitting, [&](const Type* other) { return converts(c, other, candidate); })) {
            return candidate;
        }
    }
    return nullptr;
}

class Inference {
public:
    Inference(Context c, const Types& parameters) : c_(c), parameters_(parameters), bounds_(parameters.size()) {}

    void from_argument(const Value& value, const Type* target) {
        if (!is_unfixed_in(target)) return;
        const Types elements = tuple_elements(target);
        if (value.sort == Sort::lambda || value.sort == Sort::methods) {
            from_function(value, target);
        } else if (value.sort == Sort::tuple && value.type == nullptr && elements.size() == value.items.size()) {
            for (std::size_t i = 0; i < elements.size(); ++i) from_argument(value.items[i], elements[i]);
        } else if (value.sort == Sort::collection) {
            const Type* element = collection_element(c_, target);
            if (element == nullptr) return;
            for (const Value& item : value.items) from_argument(element_value(c_, item), element);
        } else if (value.type != nullptr && !is_void(value.type)) {
            add((value.passing & (ref_modifier | out_modifier)) != 0 ? Bound::exact : Bound::lower, value.type, target);
        }
    }

    std::optional<Types> solve() {
        while (std::ranges::any_of(bounds_, [](const Bounds& bounds) { return bounds.fixed == nullptr; })) {
            while (infer_results()) {
            }
            if (!fix_some()) return std::nullopt;
        }
        return current().arguments;
    }

private:
    // A lambda or a method whose result says something once the types of its parameters are known.
    struct Waiting {
        const Value* value;
        Signature target;
        bool needs_inputs;
    };

    Bounds* unfixed(const Type* type) {
        const auto found = std::ranges::find(parameters_, type);
        if (found == parameters_.end()) return nullptr;
        Bounds& bounds = bounds_[static_cast<std::size_t>(found - parameters_.begin())];
        return bounds.fixed == nullptr ? &bounds : nullptr;
    }

    static bool mentions(const Type* type, const Type* parameter) {
        return type == parameter ||
               std::ranges::any_of(type->arguments, [&](const Type* part) { return mentions(part, parameter); });
    }

    bool is_unfixed_in(const Type* type) {
        return std::ranges::any_of(parameters_, [&](const Type* one) { return unfixed(one) && mentions(type, one); });
    }

    [[nodiscard]] Substitution current() const {
        Substitution substitution{parameters_, parameters_};
        for (std::size_t i = 0; i < bounds_.size(); ++i) {
            if (bounds_[i].fixed != nullptr) substitution.arguments[i] = bounds_[i].fixed;
        }
        return substitution;
    }

    void from_function(const Value& value, const Type* target) {
        if (!is_delegate(target)) {
            if (const Type* own = unfixed(target) ? natural_delegate(c_, value) : nullptr)
                add(Bound::lower, own, target);
            return;
        }
        Signature signature = c_.symbols().signature(invoke_of(c_, target));
        const std::optional<Types> written = written_parameter_types(value);
        if (written && written->size() == signature.parameters.size()) {
            for (std::size_t i = 0; i < written->size(); ++i) {
                add(Bound::exact, (*written)[i], signature.parameters[i].type);
                signature.parameters[i].type = (*written)[i];
            }
        }
        waiting_.push_back({&value, signature, !written});
    }

    // The one among a type's bases and interfaces that has that definition.
    const Type* instance_among(const Type* type, const Definition* definition) {
        for (const Type* base : lineage(c_, type)) {
            if (base->definition == definition) return base;
        }
        const Type* found = nullptr;
        for (const Type* interface : c_.symbols().interfaces_of(type)) {
            if (interface->definition != definition) continue;
            if (found != nullptr && !same(found, interface)) return nullptr;
            found = interface;
        }
        return found;
    }

    void add(Bound bound, const Type* source, const Type* target) {
        if (Bounds* bounds = unfixed(target)) {
            bounds->all.emplace_back(bound, source);
            return;
        }
        if (!target->is_open) return;
        const auto add_element = [&](Bound wanted, const Type* from, const Type* to) {
            add(c_.symbols().is_reference_type(from) ? wanted : Bound::exact, from, to);
        };
        if (source->kind == TypeKind::array) {
            const bool is_alike = target->kind == TypeKind::array && target->rank == source->rank;
            if (is_alike || (source->rank == 1 && array_interface_element(target) != nullptr)) {
                add_element(bound, source->arguments[0], target->arguments[0]);
            }
            return;
        }
        if (target->kind != TypeKind::named) return;
        if (bound == Bound::lower) source = instance_among(source, target->definition);
        if (bound == Bound::upper && source->kind == TypeKind::named)
            target = instance_among(target, source->definition);
        if (source == nullptr || target == nullptr || source->definition != target->definition) return;
        for (std::size_t i = 0; i < target->arguments.size(); ++i) {
            const Modifiers variance = target->definition->type_parameters[i]->parameter->variance;
            if (is_nullable(target) || is_special(target, Special::tuple)) {
                add(bound, source->arguments[i], target->arguments[i]);
            } else if (variance == 0 || bound == Bound::exact) {
                add(Bound::exact, source->arguments[i], target->arguments[i]);
            } else {
                const bool is_lower = (variance == out_modifier) == (bound == Bound::lower);
                add_element(is_lower ? Bound::lower : Bound::upper, source->arguments[i], target->arguments[i]);
            }
        }
    }

    bool infer_results() {
        const auto is_ready = [&](const Waiting& one) {
            return !one.needs_inputs || std::ranges::none_of(one.target.parameters, [&](const Parameter& parameter) {
                return is_unfixed_in(parameter.type);
            });
        };
        const auto found = std::ranges::find_if(waiting_, is_ready);
        if (found == waiting_.end()) return false;
        Waiting ready = *found;
        waiting_.erase(found);
        if (!is_unfixed_in(ready.target.type)) return true;
        for (Parameter& parameter : ready.target.parameters) {
            parameter.type = c_.symbols().substitute(parameter.type, current());
        }
        const Type* result = inferred_result(c_, *ready.value, ready.target.parameters);
        if (result != nullptr && !is_void(result)) add(Bound::lower, result, ready.target.type);
        return true;
    }

    // Those that no waiting result could still tell more about, or failing that, those that a function waits for.
    bool fix_some() {
        for (const bool is_forced : {false, true}) {
            bool has_fixed = false;
            for (const Type* parameter : parameters_) {
                Bounds* bounds = unfixed(parameter);
                if (bounds == nullptr || bounds->all.empty()) continue;
                const auto is_output = [&](const Waiting& one) { return mentions(one.target.type, parameter); };
                const auto is_input = [&](const Waiting& one) {
                    return std::ranges::any_of(one.target.parameters,
                                               [&](const Parameter& input) { return mentions(input.type, parameter); });
                };
                if (is_forced ? std::ranges::none_of(waiting_, is_input) : std::ranges::any_of(waiting_, is_output)) {
                    continue;
                }
                bounds->fixed = best_of(c_, *bounds);
                if (bounds->fixed == nullptr) return false;
                has_fixed = true;
            }
            if (has_fixed) return true;
        }
        return false;
    }

    Context c_;
    const Types& parameters_;
    std::vector<Bounds> bounds_;
    std::vector<Waiting> waiting_;
};

}  // namespace

std::optional<Types> infer(Context c, const Types& parameters, const Values& arguments, const Types& targets) {
    Inference inference(c, parameters);
    for (std::size_t i = 0; i < arguments.size(); ++i) inference.from_argument(arguments[i], targets[i]);
    return inference.solve();
}

const Type* common_type(Context c, const Values& values) {
    Bounds bounds;
    for (const Value& value : values) {
        if (value.is_error()) return value.type;
        const bool is_function = value.sort == Sort::lambda || value.sort == Sort::methods;
        const Type* type = is_function ? natural_delegate(c, value) : value.type;
        const std::pair bound(Bound::lower, type);
        if (type != nullptr && std::ranges::find(bounds.all, bound) == bounds.all.end()) bounds.all.push_back(bound);
    }
    return best_of(c, bounds);
}

}  // namespace interleave::csharp

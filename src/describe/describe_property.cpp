#include "src/describe/describe_property.h"

#include <algorithm>
#include <optional>

#include "src/describe/describe.h"
#include "src/machine/properties.h"

namespace interleave {
namespace {

// Follows the parts that decide the formula's truth, down to the atoms. Time goes on past the lasso's last state, round
// its loop.
class Blame {
public:
    Blame(const Source& source, const Formula& formula, const Lasso& lasso)
        : source_(source), formula_(formula), lasso_(lasso), truths_(truths_along(formula, lasso)) {}

    // A clause on why the part is as it is at that time.
    [[nodiscard]] std::string why(int index, std::size_t time) const {
        const FormulaPart& part = formula_.parts[index];
        const bool is_true = truth(index, time);
        switch (part.connective) {
            case Connective::atom: return fact(index, time);
            case Connective::negation: return why(part.left, time);
            case Connective::conjunction:
            case Connective::disjunction:
                if (is_true == (part.connective == Connective::conjunction)) return both(part, time, ", and ");
                return why(truth(part.left, time) == is_true ? part.left : part.right, time);
            case Connective::implication:
                if (!is_true) return fact(part.left, time) + ", but " + why(part.right, time);
                return why(truth(part.right, time) ? part.right : part.left, time);
            case Connective::equivalence: return both(part, time, is_true ? ", and " : ", but ");
            case Connective::always:
            case Connective::eventually: return why_always_or_eventually(part, is_true, time);
            default: return is_true ? fact(index, time) : why_not_until(part, time);
        }
    }

private:
    [[nodiscard]] std::string why_always_or_eventually(const FormulaPart& part, bool is_true, std::size_t time) const {
        const bool is_always = part.connective == Connective::always;
        if (const auto witness = first_time(part.left, !is_always, time)) return why(part.left, *witness);
        const FormulaPart& inner = formula_.parts[part.left];
        if (inner.connective == (is_always ? Connective::eventually : Connective::always)) {
            const std::size_t again = first_time(inner.left, is_true, std::max(time, lasso_.loop)).value_or(time);
            return quoted(inner.left) + (is_true ? " is true " : " is false ") +
                   (stays() ? "in the end" : when(again) + " and again in each round of the loop");
        }
        return quoted(part.left) + (is_true ? " is always true" : " is never true") + since(time);
    }

    [[nodiscard]] std::string why_not_until(const FormulaPart& part, std::size_t time) const {
        const bool is_release = part.connective == Connective::release;
        const int kept = is_release ? part.right : part.left;
        const int awaited = is_release ? part.left : part.right;
        if (const auto lapse = first_time(kept, false, time))
            return why(kept, *lapse) + ", before " + quoted(awaited) + " has come true";
        return quoted(awaited) + " is never true" + since(time);
    }

    [[nodiscard]] std::string both(const FormulaPart& part, std::size_t time, const std::string& link) const {
        return why(part.left, time) + link + why(part.right, time);
    }

    [[nodiscard]] std::string fact(int index, std::size_t time) const {
        return quoted(index) + (truth(index, time) ? " is true " : " is false ") + when(time);
    }

    [[nodiscard]] std::optional<std::size_t> first_time(int index, bool wanted, std::size_t from) const {
        for (std::size_t time = from; time < from + lasso_.states.size(); ++time) {
            if (truth(index, time) == wanted) return time;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::size_t period() const { return lasso_.states.size() - lasso_.loop; }
    [[nodiscard]] bool stays() const { return period() == 1; }
    [[nodiscard]] std::size_t place_of(std::size_t time) const {
        return time < lasso_.loop ? time : lasso_.loop + ((time - lasso_.loop) % period());
    }
    [[nodiscard]] bool truth(int index, std::size_t time) const { return truths_[index][place_of(time)]; }

    [[nodiscard]] std::string when(std::size_t time) const {
        if (time == 0) return "at the start";
        if (time <= lasso_.states.size()) return "after move " + std::to_string(time);
        return "after move " + std::to_string(place_of(time - 1) + 1) + " in a later round";
    }
    [[nodiscard]] std::string since(std::size_t time) const {
        if (time == 0) return "";
        if (time >= lasso_.loop && !stays()) return " in the loop";
        return " from move " + std::to_string(time) + " on";
    }
    [[nodiscard]] std::string quoted(int index) const {
        return "`" + excerpt(source_, formula_.parts[index].span) + "`";
    }

    const Source& source_;
    const Formula& formula_;
    const Lasso& lasso_;
    Truths truths_;
};

}  // namespace

std::string explain_broken_property(const Source& source, const Formula& formula, const Lasso& lasso) {
    return "The property `" + excerpt(source, formula.span()) +
           "` is false: " + Blame(source, formula, lasso).why(formula.whole(), 0) + ".";
}

}  // namespace interleave

#include "solver/symbolic/order.h"

#include <algorithm>
#include <numeric>

namespace interleave::symbolic {
namespace {

// Here variables are numbered from 0, in the order of their parts.
using Order = std::vector<std::size_t>;

class Arranger {
public:
    explicit Arranger(const Survey& survey) {
        std::vector<std::size_t> numbers(survey.changes.size());
        for (Part part = 0; part < numbers.size(); ++part) {
            numbers[part] = parts_.size();
            if (survey.changes[part]) parts_.push_back(part);
        }
        groups_of_.resize(parts_.size());
        for (const std::vector<Part>& used : survey.groups) {
            Order group;
            for (const Part part : used) {
                if (survey.changes[part]) group.push_back(numbers[part]);
            }
            if (group.size() > 1) add_group(std::move(group));
        }
        // What was never seen in use is likely to go with its neighbour in memory.
        for (std::size_t variable = 1; variable < parts_.size(); ++variable) {
            if (groups_of_[variable].empty()) add_group({variable - 1, variable});
        }
    }

    [[nodiscard]] std::vector<Part> best() const {
        Order declared(parts_.size());
        std::iota(declared.begin(), declared.end(), 0);
        Order order = pulled_together(walked(declared));
        if (Order other = pulled_together(declared); cost(other).spans < cost(order).spans) order = std::move(other);
        // Saturation gains most where events end low.
        if (Order upturned(order.rbegin(), order.rend()); cost(upturned).tops < cost(order).tops)
            order = std::move(upturned);
        std::vector<Part> parts;
        for (const std::size_t variable : order) parts.push_back(parts_[variable]);
        return parts;
    }

private:
    struct Cost {
        std::size_t spans = 0;
        std::size_t tops = 0;
    };

    void add_group(Order group) {
        for (const std::size_t variable : group) groups_of_[variable].push_back(groups_.size());
        groups_.push_back(std::move(group));
    }

    [[nodiscard]] static Order places_in(const Order& order) {
        Order places(order.size());
        for (std::size_t place = 0; place < order.size(); ++place) places[order[place]] = place;
        return places;
    }

    [[nodiscard]] Cost cost(const Order& order) const {
        const Order places = places_in(order);
        Cost total;
        for (const Order& group : groups_) {
            const auto [low, high] = std::ranges::minmax(group, {}, [&](std::size_t each) { return places[each]; });
            total.spans += places[high] - places[low];
            total.tops += places[high];
        }
        return total;
    }

    // Depth first, and by way of the least used variables, which lays out a chain or a ring from end to end.
    [[nodiscard]] Order walked(Order starts) const {
        const auto use = [&](std::size_t variable) { return std::pair(groups_of_[variable].size(), variable); };
        std::ranges::sort(starts, std::greater{}, use);
        Order order;
        std::vector<bool> is_placed(parts_.size());
        std::vector<bool> is_followed(groups_.size());
        for (Order& waiting = starts; !waiting.empty();) {
            const std::size_t variable = waiting.back();
            waiting.pop_back();
            if (is_placed[variable]) continue;
            is_placed[variable] = true;
            order.push_back(variable);
            const std::size_t before = waiting.size();
            for (const std::size_t group : groups_of_[variable]) {
                if (!is_followed[group]) waiting.insert(waiting.end(), groups_[group].begin(), groups_[group].end());
                is_followed[group] = true;
            }
            std::ranges::sort(std::span(waiting).subspan(before), std::greater{}, use);
        }
        return order;
    }

    // FORCE (Aloul, Markov and Sakallah): each variable moves to the mean of the centres of its groups.
    [[nodiscard]] Order pulled_together(Order order) const {
        constexpr int most_rounds = 40;
        Order tightest = order;
        std::size_t least = cost(order).spans;
        for (int round = 0; round < most_rounds; ++round) {
            const Order places = places_in(order);
            std::vector<double> pulls(order.size());
            for (const Order& group : groups_) {
                double centre = 0;
                for (const std::size_t variable : group) centre += static_cast<double>(places[variable]);
                for (const std::size_t variable : group)
                    pulls[variable] += centre / static_cast<double>(group.size() * groups_of_[variable].size());
            }
            std::ranges::sort(order, {}, [&](std::size_t each) { return std::pair(pulls[each], places[each]); });
            if (const std::size_t spans = cost(order).spans; spans < least) {
                least = spans;
                tightest = order;
            }
        }
        return tightest;
    }

    std::vector<Part> parts_;
    std::vector<Order> groups_;
    std::vector<Order> groups_of_;
};

}  // namespace

std::vector<Part> order_of(const Survey& survey) {
    return Arranger(survey).best();
}

}  // namespace interleave::symbolic

// Matches the sites of one thread's two versions by their spelling.
#include "solver/repair/thread_pair.h"

#include <map>
#include <tuple>

#include "src/describe/describe.h"

namespace interleave::repair {

std::string ThreadPair::quote_before(const Stmt& statement) const {
    return '`' + excerpt(original->program->source, statement.head) + '`';
}

std::string ThreadPair::quote_after(const Stmt& statement) const {
    return '`' + excerpt(attempt->program->source, statement.head) + '`';
}

std::vector<const Site*> ThreadPair::counterparts() const {
    const auto key_of = [](const Site& site) { return std::tie(site.kind, site.spelling, site.conditions); };
    std::multimap<decltype(key_of(Site{})), const Site*> unmatched;
    for (const Site& site : after().sites) unmatched.emplace(key_of(site), &site);
    std::vector<const Site*> found;
    for (const Site& site : before().sites) {
        const auto [same, end] = unmatched.equal_range(key_of(site));
        found.push_back(same == end ? nullptr : same->second);
        if (same != end) unmatched.erase(same);
    }
    return found;
}

}  // namespace interleave::repair

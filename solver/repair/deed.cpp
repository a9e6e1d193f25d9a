// Puts deeds into words.
#include "solver/repair/deed.h"

namespace interleave::repair {

std::string phrase_of(const Deed& deed) {
    const std::string subject = '`' + deed.subject + '`';
    switch (deed.kind) {
        case DeedKind::passes: return "reach " + subject;
        case DeedKind::works: return "call `business_logic()`";
        case DeedKind::adds: return "add to a queue or stack";
        case DeedKind::adds_item: return "add " + deed.detail + " to a queue or stack";
        case DeedKind::takes: return "take from a queue or stack";
        case DeedKind::shows: return "print a value";
        case DeedKind::shows_value: return "print " + deed.detail;
        case DeedKind::says: return "print its message";
        case DeedKind::draws: return "draw " + deed.detail + " from `Random.Next`";
        case DeedKind::writes: return "write " + subject;
        case DeedKind::stores: return "set " + subject + " to " + deed.detail;
        case DeedKind::raises: return "raise `" + deed.detail + '`';
        case DeedKind::lowers: return "lower `" + deed.detail + '`';
        case DeedKind::changes_by: return "change " + subject + " by " + deed.detail;
        case DeedKind::reads: return "read " + subject;
        case DeedKind::signals: return "signal " + subject;
        case DeedKind::acts: return "use what the threads share";
        case DeedKind::starts: return "start";
        case DeedKind::ends: break;
    }
    return "end";
}

}  // namespace interleave::repair

// All that a view may ask. The core keeps nothing about a view: a position is a level and a list of moves.
#pragma once
#include "game/api/ctf.h"
#include "game/api/endless.h"
#include "game/api/hints.h"
#include "game/api/map.h"
#include "game/api/menu.h"
#include "game/api/program.h"
#include "game/api/reference.h"
#include "game/api/repair.h"
#include "game/api/screen.h"
#include "game/api/why.h"
#include "game/api/workshop.h"

namespace interleave::api {

template <class Enum>
[[nodiscard]] const std::string& spelling_of(Enum value) {
    static const EnumNames names = api_names(Enum{});
    return names.values.at(static_cast<std::size_t>(value));
}

template <class... Requests>
struct RequestList {
    // Calls `visit` with an empty request of each type.
    template <class Visit>
    static void for_each(const Visit& visit) {
        (visit(Requests{}), ...);
    }
};

using CoreRequests =
    RequestList<MenuRequest, SourceRequest, StampRequest, ProgressExportRequest, ProgressImportRequest, PositionRequest,
                JudgeRequest, ClaimRequest, HintRequest, MapRequest, ManualRequest, ManualSearchRequest,
                LanguageRequest, RepairOpenRequest, RepairHintRequest, RepairRequest, WorkshopParseRequest,
                WorkshopRequest, CtfMenuRequest, CtfPuzzleRequest, CtfHintRequest, CtfWatchRequest, CtfOutcomesRequest,
                ProgramRequest, WhyRequest, EndlessRequest>;

// Stops the search that was sent with this `job`.
struct CancelRequest {
    std::string job;
    API_FIELDS(CancelRequest, job)
    API_REQUEST("cancel", Empty, quick)
};

struct QuitRequest : Empty {
    API_REQUEST("quit", Empty, quick)
};

// Only the local server answers these.
using ServerRequests = RequestList<CancelRequest, QuitRequest>;

}  // namespace interleave::api

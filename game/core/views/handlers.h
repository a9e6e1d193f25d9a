// The handler of each request about levels. They may throw RequestError, InputError and LimitReached.
#pragma once
#include "game/api/requests.h"
#include "game/core/model/call.h"

namespace interleave::game {

api::Menu answer(Call& call, const api::MenuRequest& request);
api::EndlessMenu answer(Call& call, const api::EndlessRequest& request);
api::LevelFile answer(Call& call, const api::SourceRequest& request);
api::Stamp answer(Call& call, const api::StampRequest& request);
api::Progress answer(Call& call, const api::ProgressExportRequest& request);
api::ImportedProgress answer(Call& call, const api::ProgressImportRequest& request);

api::Screen answer(Call& call, const api::PositionRequest& request);
api::Screen answer(Call& call, const api::JudgeRequest& request);
api::Claim answer(Call& call, const api::ClaimRequest& request);
api::WhyItBroke answer(Call& call, const api::WhyRequest& request);
api::Hints answer(Call& call, const api::HintRequest& request);
api::StateMap answer(Call& call, const api::MapRequest& request);

api::Manual answer(Call& call, const api::ManualRequest& request);
api::FoundEntries answer(Call& call, const api::ManualSearchRequest& request);
api::Language answer(Call& call, const api::LanguageRequest& request);

api::RepairTask answer(Call& call, const api::RepairOpenRequest& request);
api::RepairHints answer(Call& call, const api::RepairHintRequest& request);
api::RepairVerdict answer(Call& call, const api::RepairRequest& request);

api::ParsedDraft answer(Call& call, const api::WorkshopParseRequest& request);
api::WorkshopReport answer(Call& call, const api::WorkshopRequest& request);
api::ProgramReport answer(Call& call, const api::ProgramRequest& request);

}  // namespace interleave::game

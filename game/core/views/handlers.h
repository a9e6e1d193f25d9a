// The handler of each request that the core itself answers.
#pragma once
#include "game/core/call.h"

namespace interleave::game {

Json show_menu(Call& call);
Json show_source(Call& call);
Json show_stamp(Call& call);
Json export_progress(Call& call);
Json import_progress(Call& call);

Json show_position(Call& call);
Json judge_position(Call& call);
Json judge_claim(Call& call);
Json give_hints(Call& call);
Json show_map(Call& call);

Json show_manual(Call& call);
Json show_language(Call& call);

Json open_repair(Call& call);
Json give_repair_hints(Call& call);
Json judge_attempt(Call& call);

Json parse_draft(Call& call);
Json check_draft(Call& call);

}  // namespace interleave::game

// The Map.
#pragma once
#include "game/api/common.h"

namespace interleave::api {

// `dead`: no win is left. `unknown`: a cut or a limit hides the answer. `end`: the program ended with no win.
API_ENUM(Region, win, alive, dead, unknown, end)

// A move that ends the program leads to a state of its own here.
struct MapState {
    std::size_t id = 0;  // its index
    std::size_t depth = 0;
    Region region = Region::unknown;
    std::optional<WinKind> win;
    std::optional<std::size_t> distance;             // in moves, to a win
    std::vector<std::string> description;            // where each thread stands, then the shared values
    Moves moves;                                     // the whole position that a click goes to
    bool has_more = false;                           // it has moves to states that are not shown
    bool on_loop = false;                            // a starving loop passes through it
    Omissible<Moves> way;                            // where it heads for starvation: the moves that then win
    Omissible<std::vector<std::size_t>> way_states;  // the shown states on that way
    API_FIELDS(MapState, id, depth, region, win, distance, description, moves, has_more, on_loop, way, way_states)
};

struct MapEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    int thread = 0;
    std::string text;
    bool on_path = false;
    bool on_loop = false;  // of the starving loop that the player heads for, or has closed
    API_FIELDS(MapEdge, from, to, thread, text, on_path, on_loop)
};

struct StateMap {
    std::vector<MapState> states;
    std::vector<MapEdge> edges;
    std::vector<std::string> threads;
    std::vector<std::size_t> path;  // the shown states that the player went through; the last is where the player is
    bool whole = false;             // if so, states and edges have the same order from every position
    std::string text;
    API_FIELDS(StateMap, states, edges, threads, path, whole, text)
};

// Before a win this is a hint, so set `hinted` from then on.
struct MapRequest : Position {
    API_REQUEST("map", StateMap, search)
};

}  // namespace interleave::api

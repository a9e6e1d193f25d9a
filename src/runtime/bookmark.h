// A place in a Playback to come back to: a state, and the serials that are in no state.
#pragma once
#include <vector>

#include "src/image/image.h"
#include "src/runtime/move.h"

namespace interleave::runtime {

struct Bookmark {
    struct Object {
        int serial = 0;
        image::ClassId type = image::ClassId::none;
    };

    State state;
    std::vector<Object> objects;  // in the state's order, as the threads are
    std::vector<int> threads;
    int next_object = 0;
    int next_thread = 0;
};

}  // namespace interleave::runtime

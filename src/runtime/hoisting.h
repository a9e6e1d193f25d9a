// Which loops an optimising compiler may hoist a read out of, and what a thread keeps when it has.
#pragma once
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "src/image/image.h"
#include "src/runtime/world.h"

namespace interleave::runtime {

// Looks at each loop when it is first asked about, so each worker has its own.
class HoistableLoops {
public:
    explicit HoistableLoops(const image::Image& image) : image_(&image) {}

    // The loops that the thread is in and that allow it, outermost first. Lasts until the next call.
    [[nodiscard]] const std::vector<Hoist>& around(const Thread& thread, Site variable, image::FieldId field);

private:
    struct Effects {
        bool prevents_all = false;
        std::vector<image::FieldId> written;
    };
    struct Scan;
    [[nodiscard]] const Effects& effects_of(image::FunctionId function, std::uint32_t loop);

    const image::Image* image_;
    std::map<std::pair<image::FunctionId, std::uint32_t>, Effects> effects_;
    std::vector<Hoist> found_;
};

// The scan of a loop can't see where a delegate leads, nor a virtual call in the library. So a thread also gives up its
// hoists when it does something that would have prevented them.
inline void give_up_hoists(Thread& thread) {
    thread.hoists.clear();
    thread.kept.clear();
}

class Common;

// Drops the hoists of the loops that the thread is no longer in, and what they kept. `pc` is where its top frame is.
void leave_loops(const Common& common, const World& world, Thread& thread, int pc);

}  // namespace interleave::runtime

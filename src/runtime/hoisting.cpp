#include "src/runtime/hoisting.h"

#include <algorithm>

#include "src/image/primitives.h"
#include "src/runtime/common.h"

namespace interleave::runtime {
namespace {

bool prevents_hoists(image::Primitive primitive) {
    using image::Primitive;
    if (primitive <= Primitive::real_function) return primitive == Primitive::resume;
    return primitive != Primitive::volatile_write && primitive != Primitive::read_contents &&
           primitive != Primitive::fail && primitive < Primitive::remark;
}

bool is_within(const image::Loop& loop, int pc) {
    return loop.begin <= pc && pc < loop.end;
}

}  // namespace

// Goes through a loop, and through what it may call.
struct HoistableLoops::Scan {
    const image::Image& image;
    Effects& effects;
    std::vector<bool> is_seen;
    std::vector<image::FunctionId> pending;

    void add(image::FunctionId id) {
        if (id == image::FunctionId::none || is_seen[index_of(id)]) return;
        is_seen[index_of(id)] = true;
        pending.push_back(id);
    }

    void scan_calls() {
        while (!pending.empty() && !effects.prevents_all) {
            const image::Function& function = image.functions[index_of(pending.back())];
            pending.pop_back();
            // The compiler drops the test for a static constructor once that has run.
            const auto tests = [](const image::Instruction& each) { return each.op == image::Op::begin_initializer; };
            if (function.is_library && std::ranges::any_of(function.code, tests)) continue;
            if (function.is_library && !function.is_inlined) effects.prevents_all = true;
            scan(function, 0, static_cast<int>(function.code.size()));
        }
    }

    void scan(const image::Function& function, int begin, int end) {
        using image::Op;
        for (int pc = begin; pc < end; ++pc) {
            const image::Instruction& instruction = function.code[pc];
            switch (instruction.op) {
                case Op::load: effects.prevents_all |= instruction.access == image::Access::is_volatile; break;
                case Op::store: effects.written.push_back(static_cast<image::FieldId>(instruction.b)); break;
                case Op::call:
                    // What an inlined method of the library calls, to throw or to look something up, is part of it.
                    if (!function.is_library || !image.functions[instruction.a].is_library ||
                        image.functions[instruction.a].is_inlined)
                        add(static_cast<image::FunctionId>(instruction.a));
                    break;
                case Op::call_virtual:
                    for (const image::Class& type : image.classes) {
                        if (!function.is_library && index_of(instruction.a) < type.methods.size())
                            add(type.methods[instruction.a]);
                    }
                    break;
                case Op::primitive:
                    effects.prevents_all |= prevents_hoists(static_cast<image::Primitive>(instruction.a));
                    break;
                case Op::suspend:
                case Op::begin_atomic: effects.prevents_all = true; break;
                default: break;
            }
        }
    }
};

const HoistableLoops::Effects& HoistableLoops::effects_of(image::FunctionId function, std::uint32_t loop) {
    const auto [known, is_new] = effects_.try_emplace({function, loop});
    if (is_new) {
        const image::Function& owner = image_->functions[index_of(function)];
        Scan scan{*image_, known->second, std::vector<bool>(image_->functions.size())};
        scan.scan(owner, owner.loops[loop].begin, owner.loops[loop].end);
        scan.scan_calls();
    }
    return known->second;
}

const std::vector<Hoist>& HoistableLoops::around(const Thread& thread, Site variable, image::FieldId field) {
    found_.clear();
    for (std::uint32_t depth = 0; depth < thread.frames.size(); ++depth) {
        const Frame& frame = thread.frames[depth];
        const std::vector<image::Loop>& loops = image_->functions[index_of(frame.function)].loops;
        const std::size_t first = found_.size();
        for (std::uint32_t loop = 0; loop < loops.size(); ++loop) {
            if (!is_within(loops[loop], frame.pc - 1)) continue;
            const Effects& effects = effects_of(frame.function, loop);
            const bool is_written = field != image::FieldId::none && std::ranges::count(effects.written, field) > 0;
            if (!effects.prevents_all && !is_written) found_.push_back({depth, loop, variable});
        }
        std::sort(found_.begin() + static_cast<std::ptrdiff_t>(first), found_.end(),
                  [&](const Hoist& a, const Hoist& b) {
                      return loops[a.loop].end - loops[a.loop].begin > loops[b.loop].end - loops[b.loop].begin;
                  });
    }
    return found_;
}

void leave_loops(const Common& common, const World& world, Thread& thread, int pc) {
    const auto is_left = [&](const Hoist& hoist) {
        if (hoist.frame >= thread.frames.size()) return true;
        const Frame& frame = thread.frames[hoist.frame];
        return !is_within(common.function(frame.function).loops[hoist.loop],
                          hoist.frame + 1 == thread.frames.size() ? pc : frame.pc - 1);
    };
    if (std::erase_if(thread.hoists, is_left) == 0) return;
    std::erase_if(thread.kept, [&](const HeldValue& kept) {
        return std::ranges::count(thread.hoists, common.site_of(world, kept.location), &Hoist::variable) == 0;
    });
}

}  // namespace interleave::runtime

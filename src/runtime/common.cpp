#include "src/runtime/common.h"

#include <algorithm>
#include <stdexcept>

#include "src/image/primitives.h"
#include "src/runtime/memory_system.h"

namespace interleave::runtime {
namespace {

std::uint32_t most_pushed_by(const image::Instruction& instruction, std::uint32_t widest_result) {
    using image::Op;
    switch (instruction.op) {
        case Op::zeros:
        case Op::duplicate:
        case Op::load_local: return instruction.b;
        case Op::call:
        case Op::call_virtual:
        case Op::call_delegate: return widest_result;
        case Op::statement:
        case Op::pop:
        case Op::store_local:
        case Op::store:
        case Op::compute:
        case Op::convert:
        case Op::jump:
        case Op::jump_if:
        case Op::jump_unless: return 0;
        default: return 1;
    }
}

}  // namespace

bool is_a_fence(const image::Instruction& instruction) {
    using image::Primitive;
    const auto primitive = static_cast<Primitive>(instruction.a);
    return instruction.op == image::Op::primitive && primitive >= Primitive::interlocked_read &&
           primitive <= Primitive::fence;
}

Common::Common(std::shared_ptr<const image::Image> compiled, const Settings& chosen)
    : owned_image_(std::move(compiled)), image(*owned_image_), settings(chosen), texts(std::make_unique<TextTable>()) {
    if (settings.rules.allow_reorder)
        throw std::invalid_argument("`reorder` is not allowed with classes, threads or other ordinary C#");
    if (settings.is_tuned && settings.is_level) throw std::invalid_argument("a level's machine can't be tuned");
    number_sites();
    scan_code();
    for (const image::Constant& constant : image.constants) {
        constants.push_back(constant.type == image::ClassId::none ? texts->intern(constant.text).value()
                                                                  : Value{index_of(constant.type), Value::type});
        if (constants.back().base == Value::text) constant_texts = std::max(constant_texts, constants.back().bits + 1);
    }
    if (settings.is_tuned) guesses = std::make_unique<Guesses>(sites_.size());
    memory = make_memory_system(settings.rules.memory);
}

Common::~Common() = default;

void Common::number_sites() {
    statics.resize(image.classes.size());
    for (const image::Class& owner : image.classes) {
        if (owner.shape == image::Shape::statics) {
            statics[first_sites_.size()] = static_cast<std::uint32_t>(Value::first_object + static_classes.size());
            static_classes.push_back(static_cast<image::ClassId>(first_sites_.size()));
        }
        first_sites_.push_back(static_cast<int>(sites_.size()));
        for (const image::Slot& slot : owner.slots) sites_.push_back({&owner, &slot});
    }
}

void Common::scan_code() {
    std::int32_t widest_result = 1;
    for (const image::Function& each : image.functions) widest_result = std::max(widest_result, each.result_slots);
    has_initializer.resize(image.classes.size());
    has_fences = settings.is_level;
    for (const image::Function& each : image.functions) {
        constexpr std::uint32_t handler_operands = 4;
        std::uint32_t need = std::max(each.frame_slots, each.argument_slots) + handler_operands;
        for (const image::Instruction& instruction : each.code) {
            need += most_pushed_by(instruction, widest_result);
            has_fences = has_fences || is_a_fence(instruction);
            has_halves = has_halves || instruction.access == image::Access::low_half;
            if (instruction.op == image::Op::primitive &&
                static_cast<image::Primitive>(instruction.a) == image::Primitive::critical_section)
                has_critical_sections = true;
            if (instruction.op == image::Op::begin_initializer) has_initializer[instruction.a] = true;
        }
        stack_needs.push_back(need);
    }
}

Site Common::site_of(const World& world, Location location) const {
    const image::ClassId id = world.objects[location.object].type;
    const image::Class& owner = type(id);
    std::size_t slot = location.slot;
    switch (owner.shape) {
        case image::Shape::array:
            if (slot < index_of(owner.rank)) return Site::none;
            slot = (slot - owner.rank) % owner.slots.size();
            break;
        case image::Shape::delegate:
            if (slot < 2) return Site::none;
            break;
        case image::Shape::string:
        case image::Shape::closure:
        case image::Shape::coroutine: return Site::none;
        default: break;
    }
    return static_cast<Site>(first_sites_[index_of(id)] + slot);
}

std::string Common::name_of(Site site) const {
    if (site == Site::none) return {};
    const auto [owner, slot] = sites_[index_of(site)];
    if (owner->shape == image::Shape::cell) return slot->path;
    return slot->path.empty() ? owner->name : owner->name + "." + slot->path;
}

void Common::assume(std::string text) const {
    const std::scoped_lock lock(mutex_);
    assumptions_.insert(std::move(text));
}

std::vector<std::string> Common::assumptions() const {
    const std::scoped_lock lock(mutex_);
    return {assumptions_.begin(), assumptions_.end()};
}

}  // namespace interleave::runtime

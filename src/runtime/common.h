// What all the workers of a machine share: the image, facts about it, and tables that only grow.
#pragma once
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "src/runtime/guesses.h"
#include "src/runtime/machine.h"
#include "src/runtime/texts.h"
#include "src/runtime/world.h"

namespace interleave::runtime {

class MemorySystem;

template <class Id>
[[nodiscard]] constexpr std::size_t index_of(Id id) {
    return static_cast<std::size_t>(id);
}

[[nodiscard]] bool is_a_fence(const image::Instruction& instruction);

class Common {
public:
    Common(std::shared_ptr<const image::Image> compiled, const Settings& chosen);
    Common(const Common&) = delete;
    Common& operator=(const Common&) = delete;
    ~Common();

    [[nodiscard]] const image::Function& function(image::FunctionId id) const { return image.functions[index_of(id)]; }
    [[nodiscard]] const image::Class& type(image::ClassId id) const { return image.classes[index_of(id)]; }
    [[nodiscard]] image::ClassId class_of(const World& world, Value reference) const {
        if (reference.is_object()) return world.objects[reference.base].type;
        return reference.base == Value::text ? image.string_class : image.type_class;
    }
    [[nodiscard]] bool passes(image::ClassId id, int test) const {
        const std::vector<bool>& tests = type(id).passes;
        return index_of(test) < tests.size() && tests[test];
    }
    // None for what the machine lays out itself, which no thread writes once it is shared.
    [[nodiscard]] Site site_of(const World& world, Location location) const;
    [[nodiscard]] const image::Slot& slot_at(Site site) const { return *sites_[index_of(site)].slot; }
    [[nodiscard]] std::string name_of(Site site) const;

    void assume(std::string text) const;
    [[nodiscard]] std::vector<std::string> assumptions() const;

private:
    struct SiteFacts {
        const image::Class* owner = nullptr;
        const image::Slot* slot = nullptr;
    };
    void number_sites();
    void scan_code();

    std::shared_ptr<const image::Image> owned_image_;
    std::vector<int> first_sites_;  // by class
    std::vector<SiteFacts> sites_;
    mutable std::mutex mutex_;
    mutable std::set<std::string> assumptions_;

public:
    const image::Image& image;
    const Settings settings;
    std::vector<image::ClassId> static_classes;  // in the order of their objects
    std::vector<std::uint32_t> statics;          // by class, its object
    std::vector<bool> has_initializer;           // by class
    std::vector<std::uint32_t> stack_needs;      // by function: at least its locals and operands
    std::vector<Value> constants;
    std::uint64_t constant_texts = 0;  // the texts from this number on are made at run time
    bool has_fences = false;
    bool has_halves = false;
    bool has_critical_sections = false;
    std::unique_ptr<const MemorySystem> memory;
    std::unique_ptr<TextTable> texts;
    std::unique_ptr<Guesses> guesses;  // only if it is tuned
};

}  // namespace interleave::runtime

#include "src/code/layout.h"

#include <algorithm>
#include <charconv>

#include "src/language/catalog.h"

namespace interleave {
namespace {

// A type too large for any variable still gets a size, one that every limit refuses.
int saturated(std::int64_t size) {
    constexpr std::int64_t too_large = 1 << 28;
    return static_cast<int>(std::min(size, too_large));
}

std::int64_t element_count(const Type& type) {
    return type.is_array() ? type.length() : 1;
}

}  // namespace

Layout::Layout(const Program& program) : program_(&program), structs_(program.structs.size()) {
    for (int index = 0; index < std::ssize(program.structs); ++index) measure_struct(index);
    for (int global = 0; global < std::ssize(program.globals); ++global) {
        if (program.globals[global].type.element().kind() == TypeKind::object) {
            place_objects(global);
        } else {
            place_variable(global);
        }
    }
}

void Layout::measure_struct(int index) {
    if (!structs_[index].word_offsets.empty()) return;
    StructSize size{{0}, {0}};
    for (const StructField& field : program_->structs[index].fields) {
        if (field.type.kind() == TypeKind::structure) measure_struct(field.type.index());
        size.word_offsets.push_back(saturated(size.word_offsets.back() + word_count(field.type)));
        size.slot_offsets.push_back(saturated(size.slot_offsets.back() + slot_count(field.type)));
    }
    structs_[index] = std::move(size);
}

void Layout::place_variable(int global) {
    const Global& variable = program_->globals[global];
    bases_.push_back(static_cast<int>(first_words_.size()));
    const std::vector<Scalar> scalars = scalars_of(variable.type);
    for (std::size_t i = 0; i < scalars.size(); ++i) {
        first_words_.push_back(low_half(variable.initial[i]));
        if (has_two_halves(scalars[i].kind)) first_words_.push_back(high_half(variable.initial[i]));
    }
    global_of_word_.resize(first_words_.size(), global);
}

void Layout::place_objects(int global) {
    const Global& variable = program_->globals[global];
    bases_.push_back(static_cast<int>(objects_.size()));
    const bool is_barrier = variable.type.element().object() == ObjectKind::barrier;
    for (int index = 0; index < element_count(variable.type); ++index) {
        const std::size_t arguments = 2 * static_cast<std::size_t>(index);
        const auto first = static_cast<int>(variable.initial[arguments]);
        const auto second = static_cast<int>(variable.initial[arguments + 1]);
        objects_.push_back({.element = {global, index},
                            .kind = variable.type.element().object(),
                            .first_count = is_barrier ? 0 : first,
                            .limit = is_barrier ? first : second,
                            .item_scalars = slot_count(variable.type.element().item_type()),
                            .is_thread_safe = facts_of(variable.type.element().object()).is_thread_safe});
    }
}

Element Layout::element_at(Address address) const {
    const int global = global_of_word_[address];
    return {global, (address - bases_[global]) / word_count(program_->globals[global].type.element())};
}

Element Layout::element_at(Location location) const {
    const std::optional<ObjectId> id = object_at(location);
    return id ? objects_[*id].element : element_at(Address{static_cast<int>(location)});
}

Element Layout::whole(int global) const {
    return {global, program_->globals[global].type.is_array() ? Element::whole : 0};
}

Address Layout::address_of(Element element) const {
    const int stride = word_count(program_->globals[element.global].type.element());
    return Address{bases_[element.global] + (element.index * stride)};
}

std::string Layout::name_of(Element element) const {
    const std::string& name = program_->globals[element.global].name;
    return element == whole(element.global) ? name : name + "[" + std::to_string(element.index) + "]";
}

std::optional<Element> Layout::element_named(std::string_view name) const {
    const std::size_t bracket = std::min(name.find('['), name.size());
    const auto variable = std::ranges::find(program_->globals, name.substr(0, bracket), &Global::name);
    if (variable == program_->globals.end()) return std::nullopt;
    Element element = whole(static_cast<int>(variable - program_->globals.begin()));
    if (bracket < name.size()) std::from_chars(name.data() + bracket + 1, name.data() + name.size(), element.index);
    const bool exists = bracket == name.size() || (element.index >= 0 && element.index < variable->type.length());
    return exists && name_of(element) == name ? std::optional(element) : std::nullopt;
}

std::vector<Value> Layout::read(const Type& type, std::span<const std::int32_t> words) const {
    std::vector<Value> values;
    std::size_t next = 0;
    for (const Scalar& scalar : scalars_of(type)) {
        const std::int32_t low = words[next++];
        values.push_back(has_two_halves(scalar.kind) ? join_halves(low, words[next++]) : low);
    }
    return values;
}

int Layout::word_count(const Type& type) const {
    if (type.element().is(TypeKind::structure))
        return saturated(element_count(type) * structs_[type.element().index()].word_offsets.back());
    return saturated(element_count(type) * (has_two_halves(type.element().kind()) ? 2 : 1));
}

int Layout::slot_count(const Type& type) const {
    if (type.element().is(TypeKind::structure))
        return saturated(element_count(type) * structs_[type.element().index()].slot_offsets.back());
    return type.kind() == TypeKind::none ? 0 : saturated(element_count(type));
}

int Layout::field_offset(const Type& structure, int field, bool in_words) const {
    const StructSize& size = structs_[structure.index()];
    return (in_words ? size.word_offsets : size.slot_offsets)[field];
}

std::vector<Scalar> Layout::scalars_of(const Type& type) const {
    std::vector<Scalar> scalars;
    for (int i = 0; i < element_count(type); ++i) append_scalars(type.element(), false, scalars);
    return scalars;
}

void Layout::append_scalars(const Type& type, bool is_volatile, std::vector<Scalar>& scalars) const {
    if (type.kind() != TypeKind::structure) {
        scalars.push_back({type.kind(), is_volatile});
        return;
    }
    if (slot_count(type) == 0) return;
    for (const StructField& field : program_->structs[type.index()].fields) {
        append_scalars(field.type, is_volatile || field.is_volatile, scalars);
    }
}

}  // namespace interleave

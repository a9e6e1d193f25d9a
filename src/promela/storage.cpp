// The model's variables.
#include "src/promela/storage.h"

#include <algorithm>

#include "src/language/unicode.h"
#include "src/promela/prelude.h"

namespace interleave::promela {

void refuse_feature(const Program& program, Span span, std::string_view feature) {
    throw InputError(program.source, span, join({feature, " can't be exported to Promela"}));
}

void require_narrow(const Program& program, const Type& type, Span span) {
    if (type.element().kind() == TypeKind::int64)
        refuse_feature(program, span, "`long`, which is wider than any integer of SPIN's,");
    if (type.element().kind() == TypeKind::float64) refuse_feature(program, span, "`double`, which SPIN lacks,");
}

std::string quotation(const Program& program, Span span) {
    const int line = program.source.position(span.begin).line;
    if (line == 0) return comment(program.source.slice(span));
    return comment(join({"line ", std::to_string(line), ": ", program.source.slice(span)}));
}

std::vector<Cell> cells_of(const Program& program, const Type& type, const std::string& name, Span span) {
    if (type.is_array()) return cells_of(program, type.element(), name, span);
    require_narrow(program, type, span);
    if (type.kind() == TypeKind::none) return {};
    if (type.kind() == TypeKind::boolean) return {{name, "bool"}};
    if (type.kind() != TypeKind::structure) return {{name, type.kind() == TypeKind::byte ? "byte" : "int"}};
    std::vector<Cell> cells;
    for (const StructField& field : program.structs[type.index()].fields) {
        const std::vector<Cell> inner = cells_of(program, field.type, join({name, "_", field.name}), span);
        cells.insert(cells.end(), inner.begin(), inner.end());
    }
    return cells;
}

std::vector<std::string> Variables::declare(const Type& type, const std::string& name, Span span) {
    const int length = std::max(type.length(), 1);
    const std::string brackets = type.is_array() ? "[" + number(length) + "]" : "";
    std::vector<std::string> names;
    for (const Cell& cell : cells_of(program_, type, name, span)) {
        names.push_back(identifiers_.fresh(cell.name));
        add_line(join({cell.type, " ", names.back(), brackets, ";"}), sizeof(std::int32_t) * length);
    }
    return names;
}

void Variables::add_line(std::string text, std::size_t bytes) {
    declarations_.line(std::move(text));
    bytes_ += bytes;
}

SharedStorage::SharedStorage(const Program& program) : program_(program), variables_(program, nullptr) {
    for (const Global& global : program.globals) {
        if (global.type.element().kind() == TypeKind::object) {
            add_objects(global);
        } else {
            add_variable(global);
        }
    }
    for (const Pool& pool : pools_) declare_pool(pool);
}

const Pool& SharedStorage::pool_of(const Type& type) const {
    const auto found = std::find_if(pools_.begin(), pools_.end(), [&](const Pool& pool) { return pool.type == type; });
    if (found == pools_.end()) refuse_feature(program_, {}, "a use of a kind of object that the level never makes");
    return *found;
}

void SharedStorage::add_variable(const Global& global) {
    const auto& names = names_.emplace_back(variables_.declare(global.type, global.name, global.span));
    for (std::size_t i = 0; i < global.initial.size(); ++i) {
        if (global.initial[i] == 0) continue;
        const std::string index = global.type.is_array() ? "[" + std::to_string(i / names.size()) + "]" : "";
        set_up_.statement(join({names[i % names.size()], index, " = ", number(global.initial[i])}));
    }
}

void SharedStorage::add_objects(const Global& global) {
    const Type type = global.type.element();
    auto pool = std::find_if(pools_.begin(), pools_.end(), [&](const Pool& each) { return each.type == type; });
    if (pool == pools_.end()) {
        std::string name = ascii_lower_case(record_of(type.object())) + "s";
        if (!type.arguments().empty()) name += std::to_string(pools_.size());
        pool = pools_.insert(pool, {type, name, 0, cells_of(program_, type.item_type(), "item", global.span)});
        for (std::size_t i = 0; i < pool->items.size(); ++i) pool->items[i].name = "item" + std::to_string(i);
    }
    const std::string& name = names_.emplace_back(1, variables_.fresh_name(global.name)).front();
    variables_.add_line(join({"#define ", name, " ", number(pool->size), "  ", comment("in " + pool->name)}), 0);
    for (std::size_t i = 0; i < global.initial.size(); ++i) {
        if (global.initial[i] == 0) continue;
        const std::string offset = global.type.is_array() ? " + " + std::to_string(i / 2) : "";
        set_up_.statement(join(
            {pool->name, "[", name, offset, i % 2 == 0 ? "].count = " : "].maximum = ", number(global.initial[i])}));
    }
    pool->size += static_cast<int>(global.initial.size() / 2);
}

void SharedStorage::declare_pool(const Pool& pool) {
    constexpr std::size_t most_plain_bytes = 16;
    std::string record(record_of(pool.type.object()));
    std::size_t bytes = most_plain_bytes + program_.threads.size();
    if (!pool.items.empty()) {
        record += "_of_" + pool.name;
        std::string fields = "int count; bool busy";
        for (const Cell& item : pool.items) fields += join({"; ", item.type, " ", item.name, "[CAPACITY]"});
        variables_.add_line(join({"typedef ", record, " { ", fields, " };"}), 0);
        bytes += pool.items.size() * sizeof(std::int32_t) * program_.headers.rules.capacity;
    }
    const int size = std::max(pool.size, 1);
    variables_.add_line(join({record, " ", pool.name, "[", number(size), "];"}), bytes * size);
}

}  // namespace interleave::promela

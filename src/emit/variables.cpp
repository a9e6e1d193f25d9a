// Gives variables their slots and cells, and passes on those that are captured.
#include "src/emit/writer.h"
#include "src/language/wording.h"

namespace interleave::emit {
namespace {

std::vector<image::Slot> one_address() {
    return {{.look = image::Look::address}};
}

std::vector<image::Slot> slots_of(Writer& writer, const Variable* variable, bool is_cell) {
    if (is_cell || variable->is_address) return one_address();
    return writer.build.layouts.of_value(writer.concrete(variable->type)).slots;
}

int size_of_variable(Writer& writer, const Variable* variable, bool is_cell) {
    return is_cell || variable->is_address ? 1 : writer.size_of(variable->type);
}

Storage add_local(Writer& writer, const Variable* variable, bool is_cell) {
    const int slot = writer.code.declare(std::string(variable->name), slots_of(writer, variable, is_cell));
    return writer.variables[variable] = {slot, is_cell};
}

Storage storage_of(Writer& writer, const Variable* variable) {
    const auto found = writer.variables.find(variable);
    if (found != writer.variables.end()) return found->second;
    if (writer.build.binder.problems().empty()) {
        writer.build.report("the variable " + in_ticks(variable->name) + " can't be used from here");
    }
    return {};
}

void move_into_cell(Writer& writer, const Variable* argument) {
    const int slot = writer.variables[argument].slot;
    for (image::Local& local : writer.code.function().locals) {
        if (local.first == slot) local.name.clear();
    }
    declare(writer, argument, false);
    const std::size_t mark = writer.code.mark();
    const Spot cell = locate(writer, argument);
    writer.code.load_local(slot, writer.size_of(argument->type));
    store(writer, cell);
    writer.code.release(mark);
}

void unpack_closure(Writer& writer, const Body& body) {
    int offset = 0;
    for (const Variable* variable : writer.build.captures.of(&body)) {
        const Storage storage = add_local(writer, variable, writer.build.captures.needs_cell(variable));
        const int size = size_of_variable(writer, variable, storage.is_cell);
        for (int i = 0; i < size; ++i) {
            writer.code.load_local(0);
            writer.code.load_unshared(offset++);
        }
        writer.code.store_local(storage.slot, size);
    }
}

}  // namespace

void declare(Writer& writer, const Variable* variable, bool needs_zero) {
    const Storage storage = add_local(writer, variable, writer.build.captures.needs_cell(variable));
    if (storage.is_cell) {
        writer.code.add(Op::new_object, writer.build.classes.cell_of(variable, writer.concrete(variable->type)));
        writer.code.store_local(storage.slot);
    } else if (needs_zero) {
        const int size = size_of_variable(writer, variable, false);
        writer.code.zeros(size);
        writer.code.store_local(storage.slot, size);
    }
}

void declare_arguments(Writer& writer, const Body& body) {
    Captures& captures = writer.build.captures;
    const bool is_nested = writer.job.nested != nullptr;
    const bool has_closure = is_nested && writer.job.is_closed;
    std::vector<const Variable*> arguments = body.parameters;
    if (!is_nested && body.self != nullptr) arguments.insert(arguments.begin(), body.self);

    if (has_closure) writer.code.declare("", one_address());
    for (const Variable* argument : arguments) add_local(writer, argument, false);
    if (is_nested && !has_closure) {
        for (const Variable* variable : captures.of(&body)) add_local(writer, variable, captures.needs_cell(variable));
    }
    writer.code.end_arguments();

    if (has_closure) unpack_closure(writer, body);
    for (const Variable* argument : arguments) {
        if (captures.needs_cell(argument)) move_into_cell(writer, argument);
    }
}

Spot locate(Writer& writer, const Variable* variable) {
    const Storage storage = storage_of(writer, variable);
    const Type* type = variable->is_address ? nullptr : writer.concrete(variable->type);
    if (!storage.is_cell) return {.type = type, .is_local = true, .offset = storage.slot};
    writer.code.load_local(storage.slot);
    return {.type = type, .field = writer.build.layouts.id_of(variable)};
}

int pass_captures(Writer& writer, const Body* body) {
    int total = 0;
    for (const Variable* variable : writer.build.captures.of(body)) {
        const Storage storage = storage_of(writer, variable);
        const int size = size_of_variable(writer, variable, storage.is_cell);
        writer.code.load_local(storage.slot, size);
        total += size;
    }
    return total;
}

void write_closure(Writer& writer, Job& lambda) {
    if (lambda.nested == nullptr) return;
    const std::vector<const Variable*>& captured = writer.build.captures.of(lambda.nested);
    if (lambda.closure == ClassId::none) {
        std::vector<image::Slot> slots;
        for (const Variable* variable : captured) {
            for (image::Slot& slot : slots_of(writer, variable, storage_of(writer, variable).is_cell)) {
                slot.path = std::string(variable->name) + (slot.path.empty() ? "" : "." + slot.path);
                slots.push_back(std::move(slot));
            }
        }
        lambda.closure = writer.build.classes.add(image::Shape::closure, "closure", std::move(slots),
                                                  writer.code.function().is_library);
    }
    writer.code.add(Op::new_object, lambda.closure);
    int offset = 0;
    for (const Variable* variable : captured) {
        const Storage storage = storage_of(writer, variable);
        for (int i = 0; i < size_of_variable(writer, variable, storage.is_cell); ++i) {
            writer.code.duplicate();
            writer.code.load_local(storage.slot + i);
            writer.code.store_unshared(offset++);
        }
    }
}

}  // namespace interleave::emit

#include "game/terminal/heap_rows.h"

#include "game/terminal/thread_rows.h"

namespace interleave::terminal {

Row box_row(const api::Box& box) {
    if (box.garbage) return {{box.label + " (garbage)", Style::faint}};
    Row row{{box.label, Style::keyword}};
    for (const api::BoxField& field : box.fields_) {
        row.emplace_back(&field == &box.fields_.front() ? " {" : ", ");
        append(row, variable_row(field));
        append(row, history_row(field.history));
    }
    if (!box.fields_.empty()) row.emplace_back("}");
    if (!box.summary.empty()) row.emplace_back(" (" + box.summary + ")", Style::faint);
    return row;
}

Rows task_rows(const api::WaitingTask& task, int width) {
    return wrap({{task.name + " is suspended. ", Style::strong}, {task.awaits + " " + task.resumes}}, width, 2);
}

}  // namespace interleave::terminal

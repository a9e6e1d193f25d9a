// One position of a program, with the names that its threads and objects go by.
#pragma once
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/api/screen.h"
#include "game/core/programs/stage.h"
#include "src/narrate/deeds.h"
#include "src/narrate/waits.h"

namespace interleave::game {

class Scene {
public:
    // The stage must outlive it.
    Scene(const Stage& on, Moments played);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() = default;

    [[nodiscard]] const Moment& now() const { return *moments.back(); }
    [[nodiscard]] const image::Image& image() const { return film.image(); }
    // The user's calls, outermost first. For a thread that is not yet in one, where its next statement is.
    [[nodiscard]] std::vector<runtime::Call> calls_of(int thread) const;
    // "Node#2". The number counts the objects of the class that have outlived a step.
    [[nodiscard]] std::string label_of(const runtime::Datum& object) const;
    // The name of a captured variable, with a number once it has had several copies.
    [[nodiscard]] std::string cell_name(const runtime::ObjectSnapshot& cell) const;

    // Whether the move carries on the statement of the move before it.
    [[nodiscard]] bool continues_statement(std::size_t move) const;
    // The number of moves before the last statement or other action.
    [[nodiscard]] std::size_t last_action() const;
    [[nodiscard]] const std::vector<api::HistoryEntry>& history() const { return history_; }
    // What each of these further moves would do, in words.
    [[nodiscard]] std::vector<std::vector<std::string>> deeds_of(const Moments& way) const;

    const Stage& stage;
    const Moments moments;
    const runtime::Inspection inspection;
    const narrate::Film film;

private:
    [[nodiscard]] narrate::Foresight foresee();
    void tell_history();

    std::map<int, runtime::Call> first_calls_;  // of threads that are in none of the user's
    std::map<int, int> numbers_;
    std::map<std::string, int> counts_;

public:
    const narrate::Names names;
    const narrate::Waits waits;

private:
    narrate::DeedTeller teller_;  // it has been told all the moves
    std::vector<api::HistoryEntry> history_;
};

}  // namespace interleave::game

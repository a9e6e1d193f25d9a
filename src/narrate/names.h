// Names the threads and objects of a trace as its code does.
#pragma once
#include <map>
#include <set>
#include <string>

#include "src/narrate/film.h"

namespace interleave::narrate {

// For a trace that is still being played, so that names change less as it grows.
struct Foresight {
    std::map<int, int> numbers;                      // by serial: an object's, among those of its class
    std::map<int, image::FunctionId> first_methods;  // by serial: of threads that have not begun
};

// "List<int>" and "Outer.Node" give "List" and "Node".
[[nodiscard]] std::string stem_of(const image::Class& type);

// An object is named after the first variable that held it, for all of the trace. No two have the same name.
class Names {
public:
    // The film must outlive it.
    explicit Names(const Film& film, Foresight foresight = {});

    [[nodiscard]] const Foresight& foresight() const { return foresight_; }
    [[nodiscard]] std::string thread(int serial) const;
    // The same within a sentence, where a variable's name needs its backticks.
    [[nodiscard]] std::string thread_in_prose(int serial) const;
    // A pool thread or a timer's.
    [[nodiscard]] bool is_librarys_thread(int serial) const { return librarys_threads_.contains(serial); }
    // The serial of the thread that the object stands for, or -1.
    [[nodiscard]] int thread_of(const runtime::Datum& handle) const;

    [[nodiscard]] bool has_name(const runtime::Datum& object) const;
    // One that no variable held is named after its class.
    [[nodiscard]] std::string object(const runtime::Datum& object) const;
    // "_count", "a.Balance" or "items[2]". The object is left out if its class has no other.
    [[nodiscard]] std::string variable(const runtime::Datum& address) const;
    [[nodiscard]] std::string value(const runtime::Datum& value, const image::Slot* slot) const;

private:
    struct Origin {
        std::string local;
        runtime::Datum address;  // if it is no local
        bool is_parameter = false;
    };

    void meet(const runtime::Datum& datum);
    void learn_from(const runtime::Event& event);
    void learn_from(const runtime::Snapshot& snapshot);
    void offer(const runtime::Datum& value, Origin origin);
    void name_threads();
    [[nodiscard]] std::string first_method_of(int thread) const;
    [[nodiscard]] std::string unique(const std::string& name) const;

    const Film* film_;
    Foresight foresight_;
    std::map<int, Origin> origins_;
    std::map<image::ClassId, std::set<int>> instances_;
    std::map<int, std::string> threads_;
    std::map<int, int> handles_;
    std::map<int, runtime::Datum> gate_owners_;  // a Lock, by the monitor inside it
    std::set<int> librarys_threads_;
    std::map<std::string, int> namesakes_;  // how many objects each local is the origin of
    // Names are given out as they are asked for, so that only those that are shown need a number.
    mutable std::map<int, std::string> given_;
    mutable std::map<std::string, int> uses_;
};

}  // namespace interleave::narrate

// SPIN's verifier for an exported model, built to look for cycles too.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace interleave::test {

// One verifier serves all of a model's claims, with and without fairness.
class Verifier {
public:
    explicit Verifier(const std::string& model) {
        folder_.write("model.pml", model);
        const RunResult built =
            run_program({"sh", "-c", "spin -a model.pml && ${CC:-cc} -O0 -w -DMEMLIM=1500 -o pan pan.c"},
                        {.folder = folder_.path()});
        EXPECT_EQ(built.exit_code, 0) << built.out << built.err << model;
    }

    [[nodiscard]] bool finds_error(const std::vector<std::string>& flags, int depth = 300'000) const {
        constexpr int deepest = 10'000'000;
        std::vector<std::string> options = flags;
        options.insert(options.begin(), {"./pan", "-n", "-w16", "-m" + std::to_string(depth)});
        const std::string report = run_program(options, {.folder = folder_.path()}).out;
        // An error is one at any depth. Under -f, pan can go round a few states until its stack is full, and then find
        // it.
        if (report.find("acceptance cycle (") != std::string::npos ||
            report.find("assertion violated") != std::string::npos ||
            report.find("end state in claim reached") != std::string::npos)
            return true;
        const bool is_too_deep = report.find("too small") != std::string::npos;
        if (is_too_deep && depth < deepest) return finds_error(flags, deepest);
        EXPECT_FALSE(is_too_deep) << report;
        EXPECT_NE(report.find("errors: 0"), std::string::npos) << report;
        return false;
    }

    // `index` counts the level's properties from 0.
    [[nodiscard]] bool breaks_claim(std::size_t index, bool is_fair) const {
        std::vector<std::string> flags{"-a", "-N", "property" + std::to_string(index + 1)};
        if (is_fair) flags.emplace_back("-f");
        return finds_error(flags);
    }

private:
    TempFolder folder_;
};

}  // namespace interleave::test

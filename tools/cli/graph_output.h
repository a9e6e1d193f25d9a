// The options and the output of every command that exports a state graph.
#pragma once
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "solver/export/actions.h"
#include "solver/export/graph_view.h"
#include "src/io/files.h"
#include "tools/cli/framework/search_control.h"

namespace interleave::cli {

// Where to write and in what format, the views, --stats and --json, followed by limit_options().
[[nodiscard]] std::vector<OptionGroup> graph_option_groups();

// Make one after reading the input, build the graph with its options and depth, then call write().
class GraphOutput {
public:
    // Throws UsageError, or InputError if the file can't be written.
    explicit GraphOutput(const Arguments& arguments);

    [[nodiscard]] SearchOptions search_options() const;
    [[nodiscard]] std::optional<std::uint32_t> max_depth() const { return max_depth_; }
    // With no limits: what was found within them is still analysed and written.
    [[nodiscard]] SearchOptions finishing_options() const;

    [[nodiscard]] const std::string& format() const { return format_; }
    void label_with(ActionsOf actions_of) { actions_of_ = std::move(actions_of); }
    void name_reductions(std::vector<std::string> names) { view_.reductions = std::move(names); }

    // `trace` is marked in the place of the map's shortest one.
    ExitCode write(const WinMap& wins, const GraphDescription& description, std::ostream& out,
                   std::vector<const Arc*> trace = {});
    // Says that nothing was written.
    ExitCode give_up(Reason reason);

private:
    void write_graph(const GraphView& view, std::ostream& out, Budget& budget);
    void draw(const GraphView& view, std::ostream& out, Budget& budget) const;
    [[nodiscard]] bool draws_every_state() const;

    SearchControl control_;
    std::string format_;  // empty if only the statistics are wanted
    std::optional<std::uint32_t> max_depth_;
    ViewOptions view_;
    ActionsOf actions_of_;
    bool prints_statistics_;
    bool prints_json_;
    std::optional<AtomicFile> file_;
};

}  // namespace interleave::cli

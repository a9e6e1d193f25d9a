// Parses query syntax, only to find where it ends.
#include <utility>

#include "src/csharp/grammar.h"

namespace interleave::csharp {
namespace {

// What follows `from` or `join`.
void parse_query_source(Reader& in) {
    if (!in.peek(1).is("in")) parse_type(in);
    in.expect_identifier();
    in.expect("in");
    parse_expression(in);
}

bool parse_query_clause(Reader& in) {
    if (in.accept("from")) {
        parse_query_source(in);
    } else if (in.accept("join")) {
        parse_query_source(in);
        in.expect("on");
        parse_expression(in);
        in.expect("equals");
        parse_expression(in);
        if (in.accept("into")) in.expect_identifier();
    } else if (in.accept("let") || in.accept("where")) {
        parse_expression(in);
    } else if (in.accept("orderby")) {
        do {
            parse_expression(in);
            if (!in.accept("ascending")) in.accept("descending");
        } while (in.accept(","));
    } else {
        return false;
    }
    return true;
}

}  // namespace

const Node* parse_query(Reader& in) {
    const TokenIndex start = in.index();
    const bool was_in_query = std::exchange(in.surroundings.in_query, true);
    while (true) {
        if (parse_query_clause(in)) continue;
        if (in.accept("group")) {
            parse_expression(in);
            in.expect("by");
        } else if (!in.accept("select")) {
            in.fail_expected("`select` or `group`");
        }
        parse_expression(in);
        if (!in.accept("into")) break;
        in.expect_identifier();
    }
    in.surroundings.in_query = was_in_query;
    return in.make_left_out(start, "query syntax");
}

}  // namespace interleave::csharp

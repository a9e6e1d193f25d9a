// The table of built-ins agrees with the checker and the manual, and the highlighter finds its entries.
#include "src/language/catalog.h"

#include "src/language/highlight.h"
#include "tests/language/loading.h"
#include "tests/support/process.h"

namespace interleave::test {
namespace {

std::string call_of(const CatalogEntry& entry) {
    constexpr auto arguments = std::to_array<std::string_view>(
        {"", "true", "1", "1", "o", "\"why\"", "x", "ref x", "ref x", "1", "1", "out x"});
    std::string list;
    for (const Operand operand : entry.calling.value_or(Calling{}).operands) {
        if (operand != Operand::none)
            list.append(list.empty() ? "" : ", ").append(arguments.at(static_cast<int>(operand)));
    }
    const std::string callee = entry.kind == EntryKind::function ? entry.spelling() : "it." + std::string(entry.name);
    return entry.kind == EntryKind::property ? "_ = " + callee : callee + "(" + list + ")";
}

std::string declaration_of(std::string_view owner) {
    const std::optional<ObjectKind> object = object_named(owner);
    if (!object) return "";
    return std::string(owner) + (facts_of(*object).is_collection ? "<int>" : "") +
           (*object == ObjectKind::barrier ? " it = new(2);" : " it;");
}

TEST(Catalog, EveryOperationCanBeCalledAsItSays) {
    for (const CatalogEntry& entry : catalog()) {
        if (!entry.calling) continue;
        const Machine machine(
            load_text("GLOBAL:\nint x; object o; " + declaration_of(entry.owner) + "\nONE:\n" + call_of(entry) + ";"));
        EXPECT_EQ(machine.program().bodies[0].block.children[0].exprs[0].builtin, entry.calling->builtin)
            << entry.signature;
        EXPECT_LE(machine.transitions(machine.first_state()).size(), 1) << entry.signature;
    }
}

TEST(Catalog, EveryBuiltinHasAnEntry) {
    for (int i = 0; i <= static_cast<int>(Builtin::concurrent_dequeue); ++i) {
        const auto builtin = static_cast<Builtin>(i);
        EXPECT_FALSE(entry_of(builtin).summary.empty());
        EXPECT_EQ(facts_of(builtin).builtin, builtin);
    }
    EXPECT_EQ(entry_of(Builtin::event_wait, ObjectKind::auto_reset_event).name, "WaitOne");
}

TEST(Catalog, EveryEntryIsInTheReference) {
    const std::string reference =
        project_file("docs/designers/language.md") + project_file("docs/designers/built-ins.md");
    for (const CatalogEntry& entry : catalog()) {
        const bool is_there = entry.calling ? reference.find(entry.signature) != std::string::npos
                                            : reference.find(entry.name) != std::string::npos;
        EXPECT_TRUE(is_there) << entry.signature;
    }
}

TEST(Catalog, TheEditorsGrammarIsMadeFromIt) {
    const std::string grammar = run_interleave({"grammar"}).out;
    for (const CatalogEntry& entry : catalog()) EXPECT_NE(grammar.find(entry.name), std::string::npos) << entry.name;
    EXPECT_EQ(grammar, project_file("tools/editors/vscode/level.tmLanguage.json")) << "see docs/designers/editors.md";
}

TEST(Highlight, NamesEachPieceEvenOfABrokenLevel) {
    const Source source(
        "t",
        "Par: 3 // c\nGLOBAL:\nBarrier[] b; /* a\nb */ goto\nW[2]:\nb[me].SignalAndWait Math.Abs $\"a{1}\" \"open");
    std::string pieces;
    for (const Highlight& piece : highlight(source)) {
        if (piece.kind == HighlightKind::punctuation) continue;
        pieces.append(name_of(piece.kind)).append("(").append(source.slice(piece.span));
        pieces.append(piece.entry != nullptr ? " " + std::string(piece.entry->manual) : "").append(") ");
    }
    EXPECT_EQ(pieces,
              "header-key(Par headers) header-value(3) comment(// c) section(GLOBAL sections) type(Barrier barrier) "
              "name(b) comment(/* a) comment(b */) invalid(goto) section(W) number(2) name(b) constant(me thread) "
              "builtin(SignalAndWait barrier) builtin(Math math) builtin(Abs math) text($\"a{) number(1) text(}\") "
              "text(\"open) ");
}

}  // namespace
}  // namespace interleave::test

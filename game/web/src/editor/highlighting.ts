// The colours of code in the editor, which are those of the board.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

export const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.atom], class: "token-keyword" },
    { tag: tags.typeName, class: "token-type" },
    { tag: tags.macroName, class: "token-builtin" },
    { tag: tags.number, class: "token-number" },
    { tag: tags.string, class: "token-string" },
    { tag: tags.comment, class: "token-comment" },
    { tag: tags.heading, class: "token-section" },
  ]),
);

#!/usr/bin/env python3
"""Prints what utf8proc says of each character, as the rows of the table in src/language/character_facts.cpp.

Usage: character_runs.py LIBRARY
"""
import ctypes
import sys

LETTER_MARK_OR_DIGIT = range(1, 11)  # UTF8PROC_CATEGORY_LU to UTF8PROC_CATEGORY_NL
DROP_IGNORABLE = 1 << 5  # UTF8PROC_IGNORE


def main(library: str) -> None:
    utf8proc = ctypes.CDLL(library)
    room = (ctypes.c_int32 * 1)()
    last = ""
    for code in range(sys.maxunicode + 1):
        is_letter = utf8proc.utf8proc_category(code) in LETTER_MARK_OR_DIGIT
        is_ignorable = utf8proc.utf8proc_decompose_char(code, room, ctypes.c_ssize_t(1), DROP_IGNORABLE, None) == 0
        facts = f"{utf8proc.utf8proc_charwidth(code)}, {is_letter}, {is_ignorable}".lower()
        if facts != last:
            print(f"{{{code:#x}, {{{facts}}}}},")
        last = facts


if __name__ == "__main__":
    main(sys.argv[1])

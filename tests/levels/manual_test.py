"""The Manual's links lead somewhere, and each entry has a level to try."""
import re
import unittest

import shipped

ENTRIES = shipped.manual()
IDS = [entry["id"] for entry in ENTRIES]
# Capture the Flag is played on boards, not in levels.
ABOUT_LEVELS = [entry for entry in ENTRIES if entry not in shipped.read_list("manual/capture-the-flag.json", "entries")]


class Manual(unittest.TestCase):
    def test_ids_are_unique(self):
        self.assertCountEqual(IDS, set(IDS))

    def test_has_an_entry_for_every_move(self):
        self.assertLessEqual({"step", "wake", "write-through", "swap"}, set(IDS))

    def test_links_lead_to_entries_and_code_spans_are_closed(self):
        for entry in ENTRIES:
            with self.subTest(entry["id"]):
                self.assertTrue(entry["body"])
                for paragraph in [*entry["body"], entry.get("dotnet", "")]:
                    self.assertLessEqual(set(re.findall(r"\[\[([^]|]*)", paragraph)), set(IDS))
                    self.assertEqual(paragraph.count("`") % 2, 0, paragraph)

    def test_a_link_without_words_of_its_own_is_a_word(self):
        shown = {word for entry in ENTRIES for paragraph in [*entry["body"], entry.get("dotnet", "")]
                 for word in re.findall(r"\[\[([^]|]*)]]", paragraph)}
        self.assertEqual({word for word in shown if not word.isalpha()}, {"write-through"})

    def test_summaries_are_plain_and_fit_a_tooltip(self):
        for entry in ENTRIES:
            self.assertRegex(entry["summary"], r"^[^`[]{1,120}$")

    def test_every_entry_has_a_tiny_level_with_a_hint(self):
        for entry in ABOUT_LEVELS:
            example = shipped.example_of(entry)
            self.assertLessEqual(len(example.text.splitlines()), 30, example.id)
            self.assertTrue(example.one("Hint"), example.id)

    def test_every_example_belongs_to_an_entry(self):
        files = set((shipped.LEVELS / "manual" / "examples").iterdir())
        self.assertEqual(files, {shipped.example_of(entry).path for entry in ABOUT_LEVELS})

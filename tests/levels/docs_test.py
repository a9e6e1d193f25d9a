"""Reads the manual as a user would: follows its links, saves its files, and runs its commands."""
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import shipped

FENCE = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LINK = re.compile(r"\]\(([^)#:]*)(?:#([^)]+))?\)")
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)


def output_of(command, folder):
    script = 'interleave() { "$0" "$@"; }; ' + command
    return subprocess.run(["sh", "-c", script, shipped.PROGRAM], cwd=folder, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8").stdout


def pattern_of(shown):
    """White space may differ, and "..." stands for anything."""
    return r"\A\s*" + r"\s*".join("(?s:.*)" if word == "..." else re.escape(word) for word in shown.split()) + r"\s*\Z"


def anchors_of(page):
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            for title in HEADING.findall(page.read_text(encoding="utf-8"))]


class Docs(unittest.TestCase):
    def follow(self, name):
        page = (shipped.ROOT / "docs" / name).read_text(encoding="utf-8")
        commands_run = 0
        with tempfile.TemporaryDirectory() as folder:
            for language, file, text in FENCE.findall(page):
                if file:
                    Path(folder, file).write_text(text, encoding="utf-8")
                if language == "console":
                    for command, shown in COMMAND.findall(text):
                        self.assertRegex(output_of(command, folder), pattern_of(shown), command)
                        commands_run += 1
        self.assertEqual(commands_run, page.count("\n$ "))

    def test_the_guide_to_designing_prints_what_it_shows(self):
        self.follow("designers/designing.md")

    def test_the_page_of_memory_models_prints_what_it_shows(self):
        self.follow("engineers/memory-models.md")

    def test_the_page_of_properties_prints_what_it_shows(self):
        self.follow("designers/properties.md")

    def test_the_page_of_linearize_prints_what_it_shows(self):
        self.follow("engineers/linearize.md")

    def test_every_link_leads_somewhere(self):
        for page in [shipped.ROOT / "README.md", *(shipped.ROOT / "docs").rglob("*.md")]:
            prose = re.sub(r"`[^`\n]*`", "", page.read_text(encoding="utf-8"))
            for path, anchor in LINK.findall(prose):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_each_readers_first_page_lists_the_pages_beside_it(self):
        for page in (shipped.ROOT / "docs").glob("*/*.md"):
            if page.name != "README.md":
                self.assertIn(f"]({page.name})", page.with_name("README.md").read_text(encoding="utf-8"))

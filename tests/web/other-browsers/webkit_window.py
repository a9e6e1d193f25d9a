#!/usr/bin/python3
"""A WebKitGTK window for its driver. Unlike the MiniBrowser, it saves downloads with no dialog, in a named folder."""
import sys
from pathlib import Path
from typing import Any

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402


def save_as_named(download: Any, name: str) -> bool:
    download.set_destination(Path(sys.argv[1], name).as_uri())
    return True


def offer_view(_context: Any, session: Any) -> None:
    application = WebKit2.ApplicationInfo()
    application.set_name("webkit_window")  # The driver refuses a session whose browserName differs.
    session.set_application_info(application)
    session.connect("create-web-view", lambda _session: view)
    session.connect("will-close", Gtk.main_quit)


context = WebKit2.WebContext.new_ephemeral()
context.set_automation_allowed(True)
context.connect("automation-started", offer_view)
context.connect("download-started", lambda _context, download: download.connect("decide-destination", save_as_named))
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
window = Gtk.Window(default_width=1280, default_height=720)
window.add(view)
view.connect("close", lambda _view: window.destroy())
window.show_all()
Gtk.main()

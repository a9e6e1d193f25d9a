"""However the terminal game ends, it gives the terminal back as it found it."""
import os
import pty
import resource
import select
import signal
import subprocess
import termios

from console import PATIENCE_SECONDS, PROGRAM, ConsoleTest

LEAVE_SCREEN = b"\x1b[?1049l"
COMMAND = [PROGRAM, "play", "--terminal"]


class Ending(ConsoleTest):
    def launch(self):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, terminal)
        mode = termios.tcgetattr(terminal)
        game = subprocess.Popen(COMMAND, stdin=terminal, stdout=terminal, stderr=terminal, env=self.environment)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        self.read_until(keyboard, b"Quit Game")
        self.assertNotEqual(termios.tcgetattr(terminal), mode)
        return game, keyboard, lambda: termios.tcgetattr(terminal) == mode

    def read_until(self, keyboard, text):
        shown = b""
        while text not in shown:
            self.assertTrue(select.select([keyboard], [], [], PATIENCE_SECONDS)[0], f"never saw {text} in {shown}")
            shown += os.read(keyboard, 65536)

    def test_quitting_and_fatal_signals_restore_the_terminal(self):
        for number in (0, signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGABRT, signal.SIGSEGV):
            with self.subTest(signal=number):
                game, keyboard, is_restored = self.launch()
                self.addCleanup(os.close, keyboard)
                if number:
                    game.send_signal(number)
                else:
                    os.write(keyboard, b"q")
                self.read_until(keyboard, LEAVE_SCREEN)
                self.assertEqual(game.wait(PATIENCE_SECONDS), -number)
                self.assertTrue(is_restored())

    def test_it_ends_when_the_terminal_goes_away(self):
        game, keyboard, _ = self.launch()
        os.close(keyboard)
        self.assertGreaterEqual(game.wait(PATIENCE_SECONDS), 0)

    def test_it_says_so_when_there_is_no_terminal(self):
        result = subprocess.run(COMMAND, input="", capture_output=True, text=True, env=self.environment)
        self.assertEqual(result.returncode, 2)
        self.assertIn("needs a terminal", result.stderr)

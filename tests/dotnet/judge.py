"""Asks .NET what programs print.

    judge.py FILE...          prints each program's output
    judge.py --keep FILE...   writes it beside the program, as NAME.out
    judge.py --racy FILE...   prints the distinct outputs of many runs, with random pauses

INTERLEAVE_DOTNET names a conda prefix that has dotnet-sdk 10. Without it, micromamba installs one in the user's cache.
"""
import argparse
import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "interleave"
JUDGE_SOURCE = Path(__file__).with_name("Judge.cs")
ROSLYN = ["Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"]
RUNTIME = {"runtimeOptions": {"tfm": "net10.0", "framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}
SECONDS_FOR_A_RUN = 60


@dataclass
class Answer:
    output: str = ""
    fault: str = ""  # why it did not compile, or did not end well


class Judge:
    def __init__(self):
        self.prefix = Path(os.environ.get("INTERLEAVE_DOTNET") or CACHE / "dotnet")
        self.root = self.prefix / "lib/dotnet"
        # The invariant culture, but with ICU's order of strings, as on a user's machine.
        self.environment = dict(os.environ, LC_ALL="C.UTF-8", LD_LIBRARY_PATH=str(self.prefix / "lib"),
                                DOTNET_EnableDiagnostics="0", DOTNET_TieredPGO="0", DOTNET_gcConcurrent="0")
        CACHE.mkdir(parents=True, exist_ok=True)
        with open(CACHE / "dotnet.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.install()
            self.references = max(self.root.glob("packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0"))
            self.folder = self.build()

    def install(self):
        if (self.root / "dotnet").exists():
            return
        if not shutil.which("micromamba"):
            raise RuntimeError("The judge needs micromamba on the PATH, or INTERLEAVE_DOTNET.")
        subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", self.prefix, "--override-channels",
                        "--channel", "conda-forge", "dotnet-sdk=10"], check=True)

    def build(self):
        compiler = max(self.root.glob("sdk/10.*/Roslyn/bincore"))
        digest = hashlib.sha256(JUDGE_SOURCE.read_bytes() + bytes(compiler)).hexdigest()[:16]
        folder = CACHE / f"judge-{digest}"
        if not (folder / "Judge.runtimeconfig.json").exists():
            folder.mkdir(exist_ok=True)
            libraries = [shutil.copy(compiler / name, folder) for name in ROSLYN]
            references = [f"-r:{path}" for path in [*self.references.glob("*.dll"), *libraries]]
            self.check(compiler / "csc.dll", "-nologo", f"-out:{folder / 'Judge.dll'}", *references, JUDGE_SOURCE)
            (folder / "Judge.runtimeconfig.json").write_text(json.dumps(RUNTIME))
        return folder

    def dotnet(self, *words, timeout=None):
        return subprocess.run([self.root / "dotnet", *words], env=self.environment, stdin=subprocess.DEVNULL,
                              capture_output=True, timeout=timeout)

    def check(self, *words, timeout=None):
        result = self.dotnet(*words, timeout=timeout)
        if result.returncode != 0:
            raise RuntimeError((result.stdout + result.stderr).decode(errors="replace"))
        return result.stdout

    def compile(self, style, folder, paths):
        """Gives each program's assembly, which is missing if there are errors beside it."""
        self.check(self.folder / "Judge.dll", "compile", style, self.references, folder, *paths)
        return [Path(folder, f"{number}.dll") for number in range(len(paths))]

    def run(self, assembly):
        if not assembly.exists():
            return Answer(fault=assembly.with_suffix(".errors").read_text())
        try:
            result = self.dotnet("exec", "--runtimeconfig", self.folder / "Judge.runtimeconfig.json", assembly,
                                 timeout=SECONDS_FOR_A_RUN)
        except subprocess.TimeoutExpired as expired:
            return Answer((expired.stdout or b"").decode(errors="replace"), "it did not end\n")
        fault = f"exit code {result.returncode}\n{result.stderr.decode(errors='replace')}" if result.returncode else ""
        return Answer(result.stdout.decode(errors="replace"), fault)

    def answers(self, paths, jobs=1):
        with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(jobs) as pool:
            return list(pool.map(self.run, self.compile("plain", folder, paths)))

    def racy_outputs(self, paths, runs):
        """For each program, the distinct outputs of that many runs."""
        outputs = []
        with tempfile.TemporaryDirectory() as folder:
            for assembly in self.compile("jitter", folder, paths):
                if not assembly.exists():
                    raise RuntimeError(assembly.with_suffix(".errors").read_text())
                printed = self.check(self.folder / "Judge.dll", "repeat", assembly, str(runs), timeout=600)
                outputs.append(json.loads(printed))
        return outputs


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--keep", action="store_true")
    parser.add_argument("--racy", action="store_true")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("files", nargs="+", type=Path)
    options = parser.parse_args()
    for path in options.files:
        if not path.is_file():
            parser.error(f"there is no file {path}")
    judge = Judge()
    if options.racy:
        for path, outputs in zip(options.files, judge.racy_outputs(options.files, options.runs)):
            print(path, json.dumps([output.splitlines() for output in outputs]))
        return 0
    answers = judge.answers(options.files)
    for path, answer in zip(options.files, answers):
        if not options.keep:
            print(f"== {path}\n" * (len(answers) > 1) + answer.output, end="", flush=True)
        elif not answer.fault:
            path.with_suffix(".out").write_bytes(answer.output.encode())
        if answer.fault:
            print(f"{path}: {answer.fault}", end="", file=sys.stderr, flush=True)
    return int(any(answer.fault for answer in answers))


if __name__ == "__main__":
    sys.exit(main())

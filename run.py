"""Serves or tests HTBM from a clone, with nothing but Python. It sets up .venv as needed.

python run.py [--host 0.0.0.0 ...]   serve, with the demo until the site has an account
python run.py test [-k compel ...]   run the tests
python run.py install                only set up .venv, with the development tools
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

VENV = Path(".venv")
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
# Empty files, whose times say when .venv last got what serving, or developing, needs.
RUNS, DEVELOPS = VENV / "runs", VENV / "develops"
REQUIREMENTS = (Path("pyproject.toml"), Path("constraints.txt"))

PIP = ["pip", "install", "-qq", "--disable-pip-version-check", "--constraint", "constraints.txt"]
SERVE = ["htbm", "serve", "--demo-if-new"]
TEST = ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", "-m", "not slow"]


def install(*, tools: bool) -> None:
    stamp = DEVELOPS if tools else RUNS
    if stamp.exists() and all(stamp.stat().st_mtime >= f.stat().st_mtime for f in REQUIREMENTS):
        return
    if not RUNS.exists():  # There is no .venv, or making it was interrupted.
        if sys.version_info < (3, 11):  # noqa: UP036
            sys.exit("HTBM needs Python 3.11 or newer, and this is " + sys.version.split()[0])
        subprocess.run([sys.executable, "-m", "venv", str(VENV)], check=True)
    print("Installing HTBM into .venv, which takes a minute the first time.", flush=True)
    subprocess.run([PYTHON, "-m", *PIP, "--editable", ".[dev]" if tools else "."], check=True)
    RUNS.touch()
    stamp.touch()


def hand_over(*module_and_arguments: str) -> None:
    """Run a module in .venv in place of this script, so that it gets Ctrl-C and sets the status."""
    command = [PYTHON, "-m", *module_and_arguments]
    os.environ["PYTHONUTF8"] = "1"  # Windows would read and write text files in a legacy encoding.
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process, but it sends Ctrl-C to every process in the console.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


def main(*arguments: str) -> None:
    action = arguments[0] if arguments else None
    os.chdir(Path(__file__).resolve().parent)
    install(tools=action in ("install", "test"))
    if action == "test":
        hand_over(*TEST, *arguments[1:])
    elif action != "install":
        hand_over(*SERVE, *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError:
        sys.exit("HTBM could not be installed. Put right the error above, and run this again.")
    except KeyboardInterrupt:
        sys.exit("Stopped.")

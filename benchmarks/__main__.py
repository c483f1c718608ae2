"""`python -m benchmarks [name ...]` runs each benchmark's `main`, or those that are named."""

import argparse
import pkgutil
import subprocess
import sys

import benchmarks


def main() -> None:
    modules = pkgutil.iter_modules(benchmarks.__path__)
    names = [each.name for each in modules if not each.ispkg and each.name != "__main__"]
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(names))
    chosen = parser.parse_args().names or names
    if unknown := set(chosen) - set(names):
        parser.error(f"there is no {', '.join(unknown)}; choose from {', '.join(names)}")
    failed = []
    for name in chosen:
        # A process each, since Django can be set up for only one database.
        if subprocess.call([sys.executable, "-uc", f"from benchmarks.{name} import main; main()"]):
            failed.append(name)
        print(flush=True)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()

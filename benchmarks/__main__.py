"""Runs every benchmark in turn, each in a process of its own. Flags are passed on."""

import subprocess
import sys
from pathlib import Path

failed = []
for path in sorted(Path(__file__).parent.glob("[!_]*.py")):
    if '__name__ == "__main__"' in path.read_text(encoding="utf-8"):
        print(f"\n== {path.stem}", flush=True)
        command = [sys.executable, "-m", f"benchmarks.{path.stem}", *sys.argv[1:]]
        if subprocess.run(command, check=False).returncode:
            failed.append(path.stem)
sys.exit(f"\nThese did not finish: {', '.join(failed)}" if failed else 0)

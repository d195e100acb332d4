"""Speed and strength, measured beside a peer. Run one with `python -m benchmarks.NAME`."""

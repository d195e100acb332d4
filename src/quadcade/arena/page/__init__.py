"""The parts of a tournament's `index.html`, which `report.py` joins into one file."""

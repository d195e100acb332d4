"""What `quadcade assignment check` prints: a student's marks as text, or as JSON."""

import json
import textwrap
from collections.abc import Sequence

from quadcade.classroom.assignments.grades import PartMark, repeated, total


def as_text(parts: Sequence[PartMark], problem: str) -> str:
    width, repeats, lines = max(len(part.title) for part in parts), repeated(parts), []
    for part in parts:
        line = f"{part.number}. {part.title:<{width}} {part.mark:>5g} of {part.out_of:g}"
        if part.number in repeats:
            lines.append(f"{line:<{width + 17}} (see part {repeats[part.number]})")
        elif details := part.details():
            lines += [line, textwrap.indent(details, "   "), ""]
        else:
            lines.append(line)
    mark, out_of = total(parts)
    lines.append(f"Mark: {mark:g} of {out_of:g}" + (f" ({problem})" if problem else ""))
    return "\n".join(lines)


def as_json(parts: Sequence[PartMark]) -> str:
    mark, out_of = total(parts)
    return json.dumps({"mark": mark, "out_of": out_of, "parts": list(map(_as_data, parts))})


def _as_data(part: PartMark) -> dict[str, object]:
    return {
        "name": part.name,
        "title": part.title,
        "mark": part.mark,
        "out_of": part.out_of,
        "note": part.grade.note,
        "checks": [
            {"name": each.check, "passed": each.is_passed, "evidence": each.evidence}
            for each in part.grade.verdicts
        ],
    }

"""The marks as tables: one for the teacher, and those that Moodle and Canvas import."""

from collections.abc import Sequence
from typing import TypeAlias

from quadcade.classroom.assignments.marking import StudentMarks

Table: TypeAlias = list[list[object]]


def marks_table(rows: Sequence[StudentMarks]) -> Table:
    parts = [part.name for part in rows[0].parts]
    table: Table = [["student", "id", "mark", "out_of", "status", *parts, "flags"]]
    for row in rows:
        student, marks = row.hand_in.student, [part.mark for part in row.parts]
        start = [student.name, student.id, row.mark, row.out_of, str(row.status)]
        table.append([*start, *marks, "; ".join(row.flags)])
    return table


def moodle_table(rows: Sequence[StudentMarks]) -> Table:
    """An assignment's grading worksheet, which needs `Identifier`, `Grade` and the last column.

    The gradebook's own import takes the same file, by the roster's email addresses or ID numbers.
    """
    people = ["Identifier", "Full name", "Email address", "ID number"]
    table: Table = [[*people, "Grade", "Maximum Grade", "Last modified (grade)"]]
    for row in rows:
        student, cells = row.hand_in.student, row.hand_in.student.roster_row
        is_moodles = student.platform == "moodle"
        identifier = f"Participant {student.id}" if is_moodles else ""
        email = cells.get("emailaddress") or cells.get("email", "")
        number = cells.get("idnumber") or ("" if student.platform else student.id)
        table.append([identifier, student.name, email, number, row.mark, row.out_of, ""])
    return table


def canvas_table(rows: Sequence[StudentMarks], title: str) -> Table:
    """Canvas wants these five columns first, in this order. Any id in them finds a student."""
    table: Table = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title]]
    table.append(["Points Possible", "", "", "", "", rows[0].out_of])
    for row in rows:
        student, cells = row.hand_in.student, row.hand_in.student.roster_row
        own_id = student.id if student.platform == "canvas" else ""
        school_id = cells.get("sisuserid") or ("" if student.platform else student.id)
        rest = [cells.get("sisloginid", ""), cells.get("section", "")]
        table.append([student.name, own_id, school_id, *rest, row.mark])
    return table

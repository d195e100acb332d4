"""Reads what a class handed in, from a folder or a zip as Moodle, Canvas or git gives it.

entries.py    folders and zips, behind one interface
exports.py    which entries belong to which student
listing.py    one student's files, without litter and links that lead out
hand_in.py    the result: a student, and a copy of their work
choice.py     which file is the one that was asked for, and which version of it counts
notebooks.py  a notebook's code
reader.py     puts these together, and takes the copy
"""

from quadcade.classroom.hand_ins.choice import Module
from quadcade.classroom.hand_ins.hand_in import HandIn, Status, Student
from quadcade.classroom.hand_ins.reader import Reading, read_class, read_one

__all__ = ["HandIn", "Module", "Reading", "Status", "Student", "read_class", "read_one"]

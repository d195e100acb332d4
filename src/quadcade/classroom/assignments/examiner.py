"""Grades a student's classes. Each exercise runs in a process of its own, and is graded alone."""

import contextlib
import importlib.util
import itertools
from collections.abc import Mapping
from pathlib import Path

import msgspec

from quadcade.classroom.assignments.cases import Case
from quadcade.classroom.assignments.evidence import NOT_WRITTEN, describe, evidence, first_wrong
from quadcade.classroom.assignments.exercises import AssignmentPart, Exercise
from quadcade.classroom.assignments.grades import Grade, Graded, Verdict
from quadcade.classroom.assignments.skeleton import stand_in, untouched_gap
from quadcade.classroom.assignments.student_code import (
    CodeLimits,
    Desk,
    Effect,
    Files,
    Mistake,
    StudentCode,
    desk_for,
    name_of,
)

PYTEST_TIME = 10
"""How many times the limit an exercise gets if it runs the student's tests."""

_NO_INPUT = 'Nobody types during a check. Put such lines under `if __name__ == "__main__":`.'


class _PartLostError(Exception):
    """The process has ended in a check, which costs the exercise."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def examine(assignment: AssignmentPart, files: Files, limits: CodeLimits, seed: int) -> Graded:
    """Grades every exercise, so that a mistake costs marks only once.

    If an exercise loses marks, and uses others that lost marks too, it is tried again with the
    model's code in place of those. The better grade counts.
    """
    with desk_for(assignment, files) as desk:
        examiner = _Examiner(assignment, desk, limits, seed)
        first = {each.name: examiner.grade(each, {}) for each in assignment.exercises}
        grades = dict(first)
        for exercise in assignment.exercises:
            wrong = [other for other in exercise.stand_ins if first[other].share < 1]
            if wrong and first[exercise.name].share < 1:
                names = list({name: None for each in wrong for name in exercise.stand_ins[each]})
                again = examiner.grade(exercise, _stand_ins(assignment, exercise, names))
                if again.share > first[exercise.name].share:
                    again = _noted(again, f"Marked with the model's {', '.join(names)}.")
                # With equal shares, the second try's evidence is about this exercise alone.
                grades[exercise.name] = max(
                    again, first[exercise.name], key=lambda each: each.share
                )
    return Graded(grades, "; ".join(examiner.problems))


def _stand_ins(assignment: AssignmentPart, exercise: Exercise, names: list[str]) -> dict[str, str]:
    model = assignment.solved
    return {name: model.get(name) or stand_in(model[exercise.file], name) for name in names}


def _cache_bytecode(library: str) -> None:
    """Has Python save a library's bytecode. A sandbox is read-only, and would compile it anew."""
    spec = importlib.util.find_spec(library)
    if spec and spec.cached and not Path(spec.cached).exists():
        importlib.import_module(library)


def _noted(grade: Grade, note: str) -> Grade:
    return msgspec.structs.replace(grade, note=f"{note}\n{grade.note}".strip())


class _Examiner:
    def __init__(
        self, assignment: AssignmentPart, desk: Desk, limits: CodeLimits, seed: int
    ) -> None:
        self._assignment, self._desk, self._limits, self._seed = assignment, desk, limits, seed
        self.problems: dict[str, None] = {}

    def grade(self, exercise: Exercise, stand_ins: Mapping[str, str]) -> Grade:
        if exercise.file not in self._desk.files:
            return Grade(0, note=f"There is no {exercise.file}.")
        limits, preload = self._limits, tuple[str, ...]()
        if exercise.runs_pytest:
            limits = CodeLimits(PYTEST_TIME * limits.seconds, limits.memory_mib)
            preload = ("pytest",)
            _cache_bytecode("pytest")
        with contextlib.closing(self._desk.start(limits, preload)) as code:
            for effect in code.load(exercise.modules, stand_ins).results:
                return self._unloadable(exercise, effect.error or Mistake(""))
            checks = exercise.draw_cases(self._seed)
            try:
                verdicts = [self._check(code, exercise, name, checks[name]) for name in checks]
            except _PartLostError as lost:
                return Grade(
                    0, (lost.verdict,), "The program did not go on, which costs this part."
                )
        share, source = (
            sum(each.is_passed for each in verdicts) / len(verdicts),
            code.files[exercise.file],
        )
        if not share and (gap := untouched_gap(self._assignment, exercise, source)):
            name, node = gap
            return Grade(0, note=f"{NOT_WRITTEN} {name_of((exercise.file, node.lineno, name))}")
        return Grade(share, tuple(verdicts))

    def _unloadable(self, exercise: Exercise, mistake: Mistake) -> Grade:
        file = mistake.place[0] if mistake.place and mistake.place[0] in self._desk.files else ""
        self.problems[f"{file or exercise.file} does not load"] = None
        note = f"It does not load: {describe(mistake, self._desk.files)}"
        return Grade(0, note=f"{note}\n{_NO_INPUT}" if "EOFError" in mistake.kinds else note)

    def _check(
        self, code: StudentCode, exercise: Exercise, name: str, cases: list[Case]
    ) -> Verdict:
        effects = code.run_cases([[line.code for line in case.lines] for case in cases]).results
        if not effects or (effects[-1].error and effects[-1].error.is_fatal):
            raise _PartLostError(Verdict(name, False, _evidence_of_end(cases, effects, code.files)))
        stream = itertools.chain(effects, itertools.repeat(Effect(error=Mistake("no answer"))))
        for case in cases:
            own = list(itertools.islice(stream, len(case.lines)))
            if (wrong := first_wrong(case, own)) is not None:
                return Verdict(name, False, _evidence(code, exercise, case, own[: wrong + 1]))
        return Verdict(name, True)


def _evidence(code: StudentCode, exercise: Exercise, case: Case, effects: list[Effect]) -> str:
    """Runs a failed case again by itself, to see what it prints and where its code returns."""
    again = code.run_cases([[line.code for line in case.lines[: len(effects)]]], exercise.gaps)
    places = [each.place for each in again.results] + [None] * len(effects)
    placed = [msgspec.structs.replace(e, place=at) for e, at in zip(effects, places, strict=False)]
    return evidence(case, placed, code.files, again.output)


def _evidence_of_end(cases: list[Case], effects: list[Effect], files: Files) -> str:
    """Evidence for a process that has ended: the case that it was in, or else its error."""
    mistake = effects[-1].error if effects else None
    for case in cases if mistake and mistake.place else ():
        if len(effects) <= len(case.lines):
            return evidence(case, effects, files)
        effects = effects[len(case.lines) :]
    return describe(mistake or Mistake("no answer"), files)

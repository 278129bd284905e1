"""`trickcoach check`."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from coach_app.commands import Commands, command, complain
from engine.bidding.systems import DEFAULT_SYSTEM

if TYPE_CHECKING:
    from lessons.loader import LessonFile


def add_to(commands: Commands) -> None:
    about = "Prove lesson files: with no path, the built-in course."
    parser = command(commands, "check", about, _run)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument("--json", action="store_true", help="one JSON object a lesson")
    parser.add_argument("--schema", action="store_true", help="print the format's JSON Schema")


def _files(paths: list[Path]) -> Iterator["LessonFile"]:
    from lessons.loader import LessonFile, lesson_paths, read_lesson

    for given in paths:
        found = lesson_paths(given) if given.is_dir() else [given]
        if not found:
            yield LessonFile(str(given), None, f"{given}: there is no .yaml or .yml file in it")
        yield from (read_lesson(path, str(path)) for path in found)


def _warn_of_taken_ids(files: list["LessonFile"]) -> None:
    """Such a file is sound by itself, so the status is not changed."""
    from lessons.course import BUILT_IN, built_in_files

    taken = {f.lesson.id: BUILT_IN / f.name for f in built_in_files(is_trusted=True) if f.lesson}
    for file in files:
        owner = taken.get(file.lesson.id) if file.lesson else None
        if file.lesson and owner and owner.read_bytes() != Path(file.name).read_bytes():
            complain(
                f"{file.name}: a built-in lesson has the id '{file.lesson.id}', "
                "so the app will leave this one out"
            )


def _run(options: argparse.Namespace) -> int:
    from lessons.course import built_in_files, with_distinct_ids
    from lessons.proof import problems_in
    from lessons.schema import json_schema
    from lessons.steps.step import Read

    if options.schema:
        print(json.dumps(json_schema(), indent=1))
        return 0
    paths = list(dict.fromkeys(options.paths))
    files = list(with_distinct_ids(_files(paths) if paths else built_in_files()))
    if paths:
        _warn_of_taken_ids(files)
    status = 0
    # While one lesson waits for the solver, another can be using Python.
    with ThreadPoolExecutor(2) as threads:
        for file, problems in zip(files, threads.map(problems_in, files), strict=True):
            steps = file.lesson.steps_for(DEFAULT_SYSTEM) if file.lesson else []
            active = sum(not isinstance(step, Read) for step in steps)
            if options.json:
                report = {"id": file.lesson and file.lesson.id, "file": file.name}
                counts = {"steps": len(steps), "interactive_steps": active}
                print(json.dumps({**report, **counts, "problems": problems}), flush=True)
            elif not problems:
                print(f"{file.name}: proved, {len(steps)} steps, {active} interactive", flush=True)
            for problem in problems:
                complain(problem)
                status = 1
    return status

"""The built-in course, with any lessons of a teacher's own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from threading import Lock
from time import monotonic

from engine.errors import BadInput, quoted
from lessons.loader import LessonFile, lesson_paths, read_lesson
from lessons.schema import Lesson
from lessons.steps.bid import Bid

BUILT_IN = Path(__file__).parent
SEARCH_SECONDS = 1
"""How often a teacher's subfolders are searched for new files. An edit is seen at once."""
_READING = Lock()

Version = tuple[int, int]


@dataclass(frozen=True)
class Course:
    lessons: Sequence[Lesson]
    problems: Sequence[str]
    """Why each file that was left out could not be used."""

    @classmethod
    def of(cls, files: Iterable[LessonFile]) -> "Course":
        files = list(with_distinct_ids(files))
        lessons = sorted((f.lesson for f in files if f.lesson), key=lambda lesson: lesson.number)
        units = list(dict.fromkeys(lesson.unit for lesson in lessons))
        lessons.sort(key=lambda lesson: units.index(lesson.unit))
        return cls(lessons, [file.problem for file in files if file.problem])

    def find(self, lesson_id: str) -> Lesson:
        for lesson in self.lessons:
            if lesson.id == lesson_id:
                return lesson
        raise BadInput(f"there is no lesson called {quoted(lesson_id)}")

    def suggestion(self, done: Sequence[str]) -> Lesson | None:
        """The next lesson not yet done, going on from the latest of `done`."""
        ids = [lesson.id for lesson in self.lessons]
        start = next((ids.index(each) for each in reversed(done) if each in ids), 0)
        in_turn = (*self.lessons[start:], *self.lessons[:start])
        return next((lesson for lesson in in_turn if lesson.id not in done), None)

    def after(self, lesson_id: str) -> Lesson | None:
        return next((later for each, later in pairwise(self.lessons) if each.id == lesson_id), None)

    def teaching(self, technique: str | None) -> Lesson | None:
        return next((lesson for lesson in self.lessons if technique in lesson.techniques), None)

    def where_taught(self, system: str, topic: str) -> tuple[Lesson, int]:
        """The lesson and step for a topic of the quiz."""
        return next(
            (lesson, number)
            for lesson in self.lessons
            for number, step in enumerate(lesson.steps_for(system), 1)
            if isinstance(step, Bid) and step.topic == topic
        )


def with_distinct_ids(files: Iterable[LessonFile]) -> Iterator[LessonFile]:
    """Of two lessons with one id, the later is refused."""
    owners: dict[str, str] = {}
    for file in files:
        if file.lesson and file.lesson.id in owners:
            cause = f"the id '{file.lesson.id}' is taken by {owners[file.lesson.id]}"
            file = LessonFile(file.name, None, f"{file.name}, line 1: {cause}")
        elif file.lesson:
            owners[file.lesson.id] = file.name
        yield file


@cache
def built_in_files(is_trusted: bool = False) -> tuple[LessonFile, ...]:
    return tuple(
        read_lesson(path, path.relative_to(BUILT_IN).as_posix(), is_trusted)
        for path in lesson_paths(BUILT_IN)
    )


def _version(path: Path) -> Version:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=1)
def _paths_in(folder: Path, version: Version, moment: float) -> list[Path]:
    return lesson_paths(folder)


@lru_cache(maxsize=500)
def _teachers_file(folder: Path, path: Path, version: Version) -> LessonFile:
    return read_lesson(path, path.relative_to(folder).as_posix())


@lru_cache(maxsize=2)
def _course_with(folder: Path | None, own: tuple[tuple[Path, Version], ...]) -> Course:
    files = (_teachers_file(folder, path, version) for path, version in own)
    return Course.of((*built_in_files(is_trusted=True), *files))


def course(teachers: Path | None = None) -> Course:
    """A teacher's files are read again when they change, so an edit needs no restart."""
    # A class arrives all at once, and one of its threads can read the files for all.
    with _READING:
        moment = monotonic() // SEARCH_SECONDS
        paths = _paths_in(teachers, _version(teachers), moment) if teachers else []
        return _course_with(teachers, tuple((path, _version(path)) for path in paths))

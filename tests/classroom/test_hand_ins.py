import os
import random
import stat
import zipfile

import pytest

from quadcade.classroom.hand_ins import Module, read_class, read_one
from quadcade.core.errors import FileError
from tests.classroom.exports import bomb, moodle, notebook, write, zipped

BOT = Module("bot.py", "choose", is_imported=False)
ANN = moodle("Ann Lee", 12)


def bot(mark):
    return f"def choose(state, seat, seconds):\n    return {mark!r}\n"


@pytest.fixture
def read(tmp_path_factory):
    def by_student(*paths, modules=(BOT,)):
        hand_ins = read_class(paths, modules, tmp_path_factory.mktemp("copies")).hand_ins
        assert len({each.label for each in hand_ins}) == len(hand_ins)
        return {each.student.name: each for each in hand_ins}

    return by_student


def answer(hand_in):
    assert not hand_in.problem
    names = {}
    exec(hand_in.modules["bot.py"].read_text(), names)
    return names["choose"](None, 0, 0)


def copied(hand_in):
    files = [path for path in hand_in.folder.rglob("*") if path.is_file()]
    return sorted(path.relative_to(hand_in.folder).as_posix() for path in files)


@pytest.mark.parametrize("packing", ["folder", "zip", "wrapped zip", "zip in a folder", "listed"])
def test_a_moodle_export_is_read_whatever_its_files_are_called(read, tmp_path, packing):
    ways = {
        "my_bot.py": bot(0),
        "bot (1).py": bot(1),
        "snake/bot.py": bot(2),
        "bot.py.txt": bot(3),
        "Untitled.ipynb": notebook("%pip install quadcade", "%%bash\nls", "x = (1\n% 2)", bot(4)),
        "work.zip": zipped({"a/b.zip": zipped({"BOT.PY": bot(5)}), "__MACOSX/._bot.py": "x"}),
    }
    files = {f"{moodle(f'Zoë {n}', n)}/{name}": text for n, (name, text) in enumerate(ways.items())}
    files[f"{ANN}/essay.pdf"] = "%PDF"
    files["Zoë 0_0_assignsubmission_onlinetext_/onlinetext.html"] = "Sorry!"
    wrapped = {f"week 1/{name}": text for name, text in files.items()}
    write(tmp_path, {"zip/a.zip": zipped(files), "b.zip": zipped(wrapped)} | wrapped)
    paths = {
        "folder": [tmp_path / "week 1"],
        "zip": [tmp_path / "zip" / "a.zip"],
        "wrapped zip": [tmp_path / "b.zip"],
        "zip in a folder": [tmp_path / "zip"],
        "listed": list((tmp_path / "week 1").iterdir()),
    }
    found = read(*paths[packing])
    ann = found.pop("Ann Lee")
    assert (ann.label, ann.student.id) == (ANN, "12")
    assert str(ann.status) == "it has no Python file (found essay.pdf)"
    assert {name: (answer(each), each.label, str(each.status)) for name, each in found.items()} == {
        f"Zoë {n}": (n, moodle(f"Zoë {n}", n), "ok") for n in range(6)
    }


def test_moodle_files_with_no_folders_are_grouped_by_student(read, tmp_path):
    (ann,) = read(write(tmp_path, {f"{ANN}bot.py": bot(1), f"{ANN}book.txt": ""})).values()
    assert copied(ann) == ["book.txt", "bot.py"]


@pytest.mark.parametrize("listed", [False, True])
def test_canvas_files_are_grouped_and_the_newest_counts(read, tmp_path, listed):
    files = {
        "last_135_468_bot.py": "import helper\n" + bot(1),
        "last_135_469_helper.py": "old",
        "last_135_480_helper-1.py": "new",
        "last_135_481_book-1.json": "{}",
        "other_140_473_bot.py": bot("old"),
        "other_LATE_140_999_bot-1.py": bot("new"),
        "third_141_link.html": "",
        "anon_x7Yz2_500_bot.py": bot(1),
    }
    write(tmp_path, files)
    found = read(*(tmp_path.iterdir() if listed else [tmp_path]))
    assert {name: (each.label, each.student.id) for name, each in found.items()} == {
        "last": ("last_135_468_bot", "135"),
        "other": ("other_LATE_140_999_bot-1", "140"),
        "third": ("third_141_link", "141"),
        "anon_x7Yz2": ("anon_x7Yz2_500_bot", "anon_x7Yz2"),
    }
    assert copied(found["last"]) == ["book-1.json", "book.json", "bot.py", "helper.py"]
    assert (found["last"].folder / "helper.py").read_text() == "new"
    assert answer(found["other"]) == "new"
    assert str(found["other"].status) == "ok; late; guessed bot-1.py, and not bot.py"


@pytest.mark.parametrize("listed", [False, True])
def test_a_clone_is_one_student_who_is_known_by_their_account(read, tmp_path, listed):
    files = {"hw-1-ann/bot.py": bot(1), "hw-1-ann/bot_old.py": bot(2), "hw-1-ann/rival.py": bot(3)}
    files |= {
        "hw-1-al-b/src/mine.py": bot(4),
        "hw-1-al-b/tests/test_it.py": "from mine import choose",
    }
    write(tmp_path, files | {f"hw-1-{name}/.git/HEAD": "" for name in ("ann", "al-b")})
    found = read(*(tmp_path.iterdir() if listed else [tmp_path]))
    assert {name: answer(each) for name, each in found.items()} == {"ann": 1, "al-b": 4}
    assert found["ann"].notes == ("guessed bot.py, and not bot_old.py, rival.py",)


def test_a_folder_with_only_its_own_versions_beside_bot_py_is_one_student(read, tmp_path):
    write(tmp_path / "ann", {"bot.py": bot(1), "bot_old.py": bot(2)})
    assert answer(read(tmp_path / "ann")["ann"]) == 1


def test_of_two_versions_the_later_saved_counts_and_else_the_higher_number(read, tmp_path):
    write(tmp_path / ANN, {"bot.py": bot(0), "bot (2).py": bot(2), "bot (10).py": bot(10)})
    assert answer(read(tmp_path)["Ann Lee"]) == 10
    os.utime(tmp_path / ANN / "bot.py", (1_800_000_000, 1_800_000_000))
    assert answer(read(tmp_path)["Ann Lee"]) == 0


def test_a_file_beside_a_folder_of_its_name_is_one_student(read, tmp_path):
    (only,) = read(write(tmp_path, {"a.py": bot(1), "a/bot.py": bot(2)})).values()
    assert (only.label, answer(only)) == ("a", 2)
    assert only.notes == ("guessed a/bot.py, and not a.py",)


def test_namesakes_in_two_classes_both_count(tmp_path):
    write(tmp_path, {f"{group}/{name}.py": bot(1) for group in "xy" for name in ("ann", group)})
    hand_ins = read_class([tmp_path / "x", tmp_path / "y"], [BOT], tmp_path).hand_ins
    assert [each.label for each in hand_ins] == ["ann", "ann 2", "x", "y"]


def test_litter_is_not_copied_and_what_is_too_much_costs_only_its_owner(read, tmp_path):
    names = ("env", "deep", "huge", "bomb", "pipe")
    write(tmp_path, {f"{name}/bot.py": bot(1) for name in names})
    write(tmp_path / "env", {"e/pyvenv.cfg": "", "e/lib/x.py": bot(2), "__pycache__/a.pyc": ""})
    write(tmp_path / "deep", {"d/" * 30 + "x": ""})
    write(tmp_path, {"bomb/data.zip": bomb("x"), "broken.zip": "PK"})
    write(tmp_path, {"packed.zip": bomb("bot.py"), "huge/film.mp4": "", "env/venv/big": ""})
    for path in ("huge/film.mp4", "env/venv/big"):
        os.truncate(tmp_path / path, 257 * 2**20)
    os.mkfifo(tmp_path / "pipe" / "wait.py")
    found = read(tmp_path)
    assert {name: str(each.status) for name, each in found.items()} == {
        "env": "ok; e is a virtual environment, and was left out; "
        "venv is a virtual environment, and was left out",
        "deep": "ok; d is more than 20 folders deep",
        "huge": "it is larger than the limit of 256 MiB (see film.mp4)",
        "bomb": "ok",
        "pipe": "ok; wait.py is not a file that can be read",
        "broken": "broken.zip is damaged",
        "packed": "packed.zip/bot.py is larger than 16 MiB",
    }
    assert copied(found["env"]) == copied(found["deep"]) == ["bot.py"]


def test_a_class_zip_that_is_cut_short_is_refused(read, tmp_path):
    write(tmp_path, {"class.zip": zipped({f"{ANN}/bot.py": bot(1)})[:-30]})
    with pytest.raises(FileError, match="is damaged"):
        read(tmp_path / "class.zip")


def test_a_class_zip_that_unpacks_past_the_limit_is_refused(read, tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for number in range(40):
            archive.writestr(f"{moodle('A', number)}/bot.py", "")
            archive.filelist[-1].file_size = 250 * 2**20
    with pytest.raises(FileError, match="more than the limit of 8 GiB"):
        read(tmp_path / "class.zip")


@pytest.mark.parametrize("listed", [False, True])
def test_links_are_followed_only_inside_a_hand_in(read, tmp_path, listed):
    write(tmp_path, {"ann/v1.py": bot(1), "ann/v2.py": bot(2), "ben/x.txt": "", "cai.py": bot(3)})
    links = {"ann/bot.py": "v1.py", "ann/up": "..", "ann/me": ".", "ben/bot.py": "../cai.py"}
    for link, target in (links | {"copy.py": "cai.py", "twin": "ann"}).items():
        (tmp_path / link).symlink_to(target)
    paths = list(tmp_path.iterdir()) if listed else [tmp_path]
    found = read(*paths)
    assert {name for name, each in found.items() if "not followed" in each.problem} == {
        *("ben", "copy", "twin")
    }
    assert copied(found["ann"]) == ["bot.py", "v1.py", "v2.py"]
    (tmp_path / "ann" / "bot.py").unlink()
    (tmp_path / "ann" / "bot.py").symlink_to("v2.py")
    again = read(*paths)["ann"]
    assert (answer(found["ann"]), answer(again)) == (1, 2)
    assert again.digest != found["ann"].digest


def test_zip_entries_that_lead_out_are_not_followed(read, tmp_path):
    links = {}
    for name in ("ben/bot.py", "cai/bot.py"):
        links[name] = zipfile.ZipInfo(name)
        links[name].external_attr = stat.S_IFLNK << 16
    files = {"ann/bot.py": bot(1), "dee/../ann/bot.py": bot(2), "../eve.py": "", "/eve.py": ""}
    files |= {links["ben/bot.py"]: "../ann/bot.py", links["cai/bot.py"]: "v/1", "cai/v/1": bot(3)}
    found = read(write(tmp_path, {"class.zip": zipped(files)}) / "class.zip")
    assert [answer(found.pop(name)) for name in ("ann", "cai")] == [1, 3]
    assert {name: "not followed" in each.problem for name, each in found.items()} == {
        "ben": True,
        "dee": True,
    }


def test_modules_that_are_imported_get_their_right_names(tmp_path):
    modules = [Module("model.py", "Model"), Module("view.py", "View"), Module("x.py", "X")]
    files = {"a/Model (1).py": "class Model: ...", "mine.py": "class View: ...", "a/given.py": ""}
    hand_in = read_one(write(tmp_path / "ann", files), modules, tmp_path)
    assert copied(hand_in) == ["given.py", "model.py", "view.py"]
    assert hand_in.found == {"model.py": "a/Model (1).py", "view.py": "mine.py"}
    assert str(hand_in.status) == "ok; x.py is missing"


def test_a_copy_has_no_names_that_windows_forbids_or_takes_for_one(read, tmp_path):
    files = {"con.py": bot(1), "a/model.py": "class Model: ...", "a/MODEL.py": "old"}
    hand_in = read_one(write(tmp_path, files) / "a", [Module("model.py", "Model")], tmp_path)
    assert (copied(hand_in), copied(read(tmp_path / "con.py")["con"])) == (
        ["model.py"],
        ["_con.py"],
    )


def test_a_data_file_that_this_system_cannot_name_is_only_left_out(read, tmp_path):
    files = {f"{ANN}/bot.py": bot(1), f"{ANN}/{'é' * 200}": ""}  # more than 255 bytes
    ann = read(write(tmp_path, {"class.zip": zipped(files)}) / "class.zip")["Ann Lee"]
    assert (answer(ann), "no file can have the name ééé" in str(ann.status)) == (1, True)


def test_no_damage_to_a_zip_stops_the_reader(read, tmp_path):
    rng, files = random.Random(1), {}
    sound = zipped({"a/bot.py": bot(1), "é.ipynb": notebook(bot(2)), "b.zip": zipped({"c.py": ""})})
    for number in range(300):
        content = bytearray(sound)
        for _ in range(3):
            content[rng.randrange(len(content))] = rng.choice([0, 255, rng.randrange(256)])
        files[f"{moodle(f'S{number}', number)}/work.zip"] = bytes(content)
    found = read(write(tmp_path, files))
    assert len(found) == 300
    assert 0 < sum(bool(each.problem) for each in found.values()) < 300

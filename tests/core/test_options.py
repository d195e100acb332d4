import pickle
import subprocess
import sys

import pytest

import quadcade
from quadcade.core.options import Attachment, Choice, Real, Text, Whole

SIZE = Whole("size", 4, "", 2, 16)
CHANCE = Real("chance", 0.1, "", 0, 1)
WALLS = Choice("walls", "solid", "", ("solid", "wrap"))
NAME = Text("name", "", "", longest=5)
MAP = Attachment("map", "", "", "image/png", 10)


@pytest.mark.parametrize(
    ("option", "given", "value"),
    [
        (SIZE, " 5 ", 5),
        (SIZE, 5.0, 5),
        (CHANCE, "1", 1.0),
        (WALLS, " Wrap", "wrap"),
        (NAME, " Zoë", "Zoë"),
    ],
)
def test_a_value_is_read_as_people_type_it(option, given, value):
    assert option.read(given) == value
    assert type(option.read(given)) is type(value)


@pytest.mark.parametrize(
    ("option", "given"),
    [
        *((SIZE, bad) for bad in (1, 17, 4.5, "four", "", None, True, "nan", "inf")),
        *((CHANCE, bad) for bad in (-0.1, float("nan"), "0,5", [])),
        (WALLS, "open"),
        (NAME, "a\nb"),
        (NAME, "too long"),
        (MAP, 3),
        pytest.param(SIZE, 10**5000, id="huge"),
    ],
)
def test_a_bad_value_is_refused_with_what_the_option_takes(option, given):
    with pytest.raises(quadcade.RuleError) as refusal:
        option.read(given)
    assert f"{option.name} takes {option.accepts}" in str(refusal.value)


def test_an_attachment_holds_its_file_and_a_stored_one_names_none(tmp_path):
    path = tmp_path / "carte é.png"
    path.write_bytes(b"12345")
    value = MAP.read(path)
    assert MAP.content(MAP.read_stored(value)) == b"12345"
    with pytest.raises(quadcade.RuleError, match="the file itself"):
        MAP.read_stored(str(path))
    path.write_bytes(bytes(11))
    with pytest.raises(quadcade.RuleError, match="too large"):
        MAP.read(path)
    with pytest.raises(quadcade.RuleError, match="cannot read"):
        MAP.read(tmp_path / "missing.png")


def test_names_are_read_in_any_case():
    game = quadcade.load(" SNAKE", "Course", **{"Delay-MS": "100"})
    assert (game.name, game.rules, game.options["delay_ms"]) == ("snake", "course", 100)
    assert pickle.loads(pickle.dumps(game)) == game != quadcade.load("snake", "course")


@pytest.mark.parametrize(
    ("arguments", "way_out"),
    [
        ({"name": "tetris"}, "choose snake, chess, worms"),
        ({"name": "2048", "rules": "blitz"}, "standard"),
        ({"name": "2048", "rules_version": 99}, "only 1"),
        ({"name": "2048", "colour": 1}, "size"),
    ],
)
def test_an_unknown_name_is_refused_with_the_known_ones(arguments, way_out):
    arguments = dict(arguments)
    with pytest.raises(quadcade.RuleError, match=way_out):
        quadcade.load(arguments.pop("name"), **arguments)


@pytest.mark.compiled  # its process would be the same in both runs
def test_playing_from_python_loads_no_front_end():
    code = """import sys, quadcade
for name in "snake", "chess", "worms", "2048": quadcade.load(name, "course").new()
print({"pygame", "textual", "gymnasium", "dask", "charset_normalizer"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_text_takes_joiners_and_letters_newer_than_this_python():
    assert NAME.read("a\u200d\U0001faff") == "a\u200d\U0001faff"

"""`settings.json`, as people edit it by hand."""

import json
import re

import pytest

from quadcade.storage.settings import SettingsFile


@pytest.fixture
def warnings():
    return []


def test_settings_are_remembered_however_an_editor_saves_them(home, warnings):
    settings = SettingsFile(home, warnings.append)
    settings.values.sound, settings.values.keys["snake"] = False, {"north": ["i"]}
    settings.save()
    path = home / "settings.json"
    path.write_bytes(
        path.read_text().replace("\n", "\r\n").replace("dark", "Light").encode("utf-16")
    )
    again = SettingsFile(home, warnings.append).values
    assert (again.sound, again.theme, again.keys) == (False, "light", {"snake": {"north": ["i"]}})
    assert warnings == []


@pytest.mark.parametrize("content", ['{"theme": "pink"}', "{", '{"format": 2}'])
def test_settings_that_cannot_be_read_are_never_overwritten(home, warnings, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    SettingsFile(home, warnings.append).save()
    assert content in [path.read_text() for path in home.iterdir()]
    assert len(warnings) == 1


@pytest.mark.parametrize(
    "content",
    [
        '{"sound": false, "keys": {"snake": {"north": ["i"]}},}',
        '{"sound": false,, "keys": {"snake": {"north": ["i",]}}}',
        '{"sound": false "keys": {"snake": {"north": ["i"]}}',
        '{"sound": false, "theme": "pink", "keys": {"snake": {"north": ["i"]}}}',
    ],
)
def test_one_slip_in_the_settings_costs_no_other_setting(home, warnings, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    for _ in range(2):
        values = SettingsFile(home, warnings.append).values
        assert (values.sound, values.keys) == (False, {"snake": {"north": ["i"]}})
    assert len(warnings) == 1


def test_a_setting_that_this_release_does_not_know_stays_in_the_file(home):
    home.mkdir()
    (home / "settings.json").write_text('{"Sound": false, "font": "Large"}')
    SettingsFile(home, pytest.fail).save()
    saved = json.loads((home / "settings.json").read_text())
    assert saved == {"format": 1, "sound": False, "theme": "dark", "keys": {}, "font": "Large"}


def test_a_stray_comma_anywhere_costs_only_what_it_stands_before(tmp_path):
    sound = '{"sound":false,"theme":"light","keys":{"snake":{"north":["i"],"west":["j"]}}}'
    keys = {"snake": {"north": ["i"], "west": ["j"]}}
    for mark in re.finditer(r"[][{},]", sound):
        for at in mark.span():
            folder = tmp_path / f"{mark.start()} {at}"
            folder.mkdir()
            slip = f"{sound[:at]},{sound[at:]}"
            (folder / "settings.json").write_text(slip)
            values = SettingsFile(folder, lambda warning: None).values
            assert (values.sound, values.theme) == (False, "light"), slip
            assert values.keys == keys or ":," in slip, slip
            assert (folder / "settings-damaged.json").read_text() == slip


@pytest.mark.parametrize("slip", ['"j"', "[4]", "null", "[" * 900 + "]" * 900], ids=range(4))
def test_a_slip_in_one_key_costs_no_other_key(home, warnings, slip):
    home.mkdir()
    keys = '{"snake": {"west": SLIP, "north": ["I"]}, "chess": 1, "2048": {"undo": ["z"]}}'
    (home / "settings.json").write_text(f'{{"keys": {keys.replace("SLIP", slip)}}}')
    values = SettingsFile(home, warnings.append).values
    assert values.keys == {"snake": {"north": ["i"]}, "2048": {"undo": ["z"]}}
    assert "keys: Expected" in warnings[0]

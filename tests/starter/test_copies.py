"""A master's changed copy of the content."""

import shutil

import pytest

from vataga.gamefile.starter import CONTENT, read_set
from vataga.gamefile.unreadable import Unreadable


def changed(folder, name, old, new):
    shutil.copytree(CONTENT, folder, dirs_exist_ok=True)
    path = folder / name
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    return folder


def test_a_renamed_thing_is_renamed_on_every_sheet(tmp_path):
    mine = read_set(changed(tmp_path, "shelf.yaml", "ru: меч", "ru: кладенец"), "ru")
    assert "кладенец" in mine.shelf["items"]
    assert mine.heroes["guard"].sheet["wields"] == ["кладенец", "щит"]
    assert mine.enemies["bandit"].sheet["wields"] == ["кладенец"]


@pytest.mark.parametrize(
    ("name", "old", "new", "place"),
    [
        ("shelf.yaml", ", en: sword", "", ("items", "sword", "name", "en")),
        ("heroes.yaml", "[sword, shield]", "[sabre]", ("guard", "sheet", "wields", 0)),
        ("heroes.yaml", "haggling", "juggling", ("guard", "sheet", "skills", "juggling")),
        ("mission.yaml", "wolf: 6", "wolf: 11", ("fights", "wolves", "enemies")),
        ("mission.yaml", "fight: wolves", "fight: bears", ("legs", 0, "ways", 0, "fight")),
    ],
)
def test_a_mistake_names_its_file_and_place(tmp_path, name, old, new, place):
    with pytest.raises(Unreadable) as caught:
        read_set(changed(tmp_path, name, old, new), "en")
    assert caught.value.place == (name, *place)
    assert caught.value.line is not None


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Unreadable) as caught:
        read_set(tmp_path, "en")
    assert caught.value.place == ("creation.yaml",)

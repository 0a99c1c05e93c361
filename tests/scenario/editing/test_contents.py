import pytest

from senate.kernel.atlas import Picture
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput
from senate.scenario.editing import background, forum, recovery, rome, shapes
from senate.scenario.editing.draft import Draft, blank, renamed, spellings
from senate.scenario.files import load_scenario
from tests.support.map_pictures import honeycomb


@pytest.fixture(scope="module")
def game():
    return load_scenario().state


@pytest.fixture(scope="module")
def cells():
    image = honeycomb(4, 4)
    draft = background.with_picture(blank("hegemony", Name("Test")), Picture(b"<svg/>", "svg", image.size))
    return background.traced(draft, image, "", "Sea", lambda _: None)


def test_what_is_removed_leaves_no_reference_behind(game):
    allied = rome.with_allies(game, "gauls", ["carthage"])
    after = rome.remove_senator(rome.remove_faction(allied, "gauls"), "scipio")
    assert (after.provinces["liguria"].owner, after.units["I"].commander, after.alliances) == (None, None, ())
    assert "g1" not in after.units
    assert sum(after.balances.values()) == 0
    assert {finding.phrase.key for finding in Draft("rome", after).findings()} == {"scenario-no-commander"}


def test_rome_itself_stays(game):
    with pytest.raises(BadInput):
        rome.remove_faction(game, "rome")
    with pytest.raises(BadInput):
        rome.with_faction(game, "rome", kind="barbarian")


def test_land_painted_roman_becomes_home_unless_it_was_roman_already(game):
    provinces = rome.owned_by(game, ["liguria", "corsica"], "rome").provinces
    assert (provinces["liguria"].home, provinces["corsica"].home) == (True, False)


def test_a_new_legion_gets_the_next_numeral_and_the_consul_with_fewest(game):
    after, key = rome.add_unit(rome.remove_unit(game, "V"), "roma", "rome")
    assert (key, after.units[key].commander) == ("V", "marius")


def test_a_senator_cannot_take_an_accounts_id(game):
    assert rome.add_senator(game, "State")[1] == "state_2"


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", [Name("Галлия"), Name("Rome", {"ru": "Рим"})])
def test_a_name_survives_its_two_fields(name, language):
    assert renamed(name, language, *spellings(name, language)) == name


def test_a_traced_forum_map_has_numbered_cells_and_one_sea(cells):
    board = cells.subject
    assert list(board.atlas.places) == [str(n) for n in range(1, 17)]
    assert [len(sea.coast) for sea in board.seas.values()] == [12]
    assert list(board.faults()) == []


def test_regions_never_overlap_and_ports_stay_on_a_coast(cells):
    board, north = forum.add_group(cells.subject, "regions", "North")
    board, south = forum.add_group(board, "regions", "South")
    board = forum.painted(forum.painted(board, "regions", north, ["1", "2"], True), "regions", south, ["2"], True)
    assert board.region_of == {"1": north, "2": south}
    inland = next(cell for cell in board.atlas.places if cell not in board.shores)
    with pytest.raises(BadInput):
        forum.with_feature(board, "port", [inland], True)
    assert forum.remove_group(forum.with_feature(board, "port", ["1"], True), "seas", "sea").ports == ()


def test_features_follow_a_merge(cells):
    board = forum.with_feature(forum.with_feature(cells.subject, "city", ["1"], True), "port", ["1"], True)
    after = shapes.merge(cells.with_subject(board), "1", "3").subject
    assert (list(after.cities), after.ports, list(after.faults())) == (["3"], ("3",), [])


def test_a_kept_draft_comes_back_whole_and_a_broken_file_is_passed_over(game, cells, tmp_path):
    for draft in (shapes.add_place(Draft("rome", game), (600, 700), "Province")[0], cells):
        path = recovery.new_path()
        recovery.keep(path, draft, tmp_path / "mine.toml")
        recovery.new_path().write_bytes(path.read_bytes()[:200])
        [(found, kept)] = recovery.waiting()
        assert (found, recovery.restored(kept)) == (path, draft)
        recovery.discard(path)

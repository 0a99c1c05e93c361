import sys
from itertools import product
from pathlib import Path

import pytest

from senate.desktop.readiness import verdicts
from senate.desktop.readiness.disks import Disk, Stick, are_apart, disks_under
from senate.desktop.readiness.verdicts import Grade, Mirror, Phones
from senate.kernel.phrases import phrase
from senate.language import LANGUAGES, words_for
from senate.views.card_reading import TRIAL_CODE

PLACE, WIFI, HOTSPOT = Path("stick", "game.senate"), "192.168.1.5", "192.168.137.1"
EITHER, UNSURE, FAILURE = (False, True), (None, False, True), phrase("web-port-busy", port="1")
CASES = {
    "mirror": [
        (Mirror(*seen),)
        for seen in product((None, PLACE), EITHER, UNSURE, EITHER, (None, FAILURE), (None, Stick(PLACE.parent, "")))
    ],
    "cloud": list(product((None, "OneDrive"), [PLACE])),
    "sleep": list(product(UNSURE, EITHER)),
    "projector": list(product(("one", "duplicated", "extended"), EITHER)),
    "printer": list(product(UNSURE, ("none", "out", "true", "false"))),
    "scanner": [("none",), ("whole",), ("garbled",), ("foreign",)],
    "phones": [
        (Phones(*seen),)
        for seen in product(((), (WIFI,)), (None, "127.0.0.1", WIFI, HOTSPOT), EITHER, ((), (FAILURE,)))
    ],
}
EVIDENCE = {
    "mirror": lambda seen: seen[:5] == (PLACE, True, True, True, None),
    "cloud": lambda service, _: service is None,
    "sleep": lambda granted, _: granted is True,
    "projector": lambda *seen: seen == ("extended", True),
    "printer": lambda _, trial: trial == "true",
    "scanner": lambda scan: scan == "whole",
    "phones": lambda seen: seen == ((WIFI,), WIFI, True, ()),
}


@pytest.mark.parametrize("topic", CASES)
def test_a_line_is_fine_only_on_its_evidence_and_always_has_its_words(topic):
    for seen, words in product(CASES[topic], map(words_for, LANGUAGES)):
        verdict = getattr(verdicts, topic)(*seen)
        assert (verdict.grade is Grade.FINE) == EVIDENCE[topic](*seen), seen
        assert all(words.has(key) for key in (*verdict.remedies, *(line.key for line in verdict.says)))
        assert "{" not in words.say(verdict.says)


def test_a_current_mirror_on_a_disk_that_the_system_does_not_name_is_not_judged():
    assert verdicts.mirror(Mirror(PLACE, in_reach=True, apart=None, current=True)).grade is Grade.UNKNOWN


def test_a_phone_that_came_through_the_laptops_hotspot_does_not_hide_its_limit():
    assert "only 8 devices" in words_for("en").say(verdicts.phones(Phones([HOTSPOT], HOTSPOT, reached=True)).says)


def test_a_scan_is_whole_only_if_its_digits_can_be_checked():
    scans = (f"]Q1{TRIAL_CODE}", TRIAL_CODE[:-1], TRIAL_CODE.replace("9", "8"), "4600000000015")
    assert list(map(verdicts.scan_of, scans)) == ["whole", "garbled", "garbled", "foreign"]


def test_two_partitions_of_one_disk_are_not_apart():
    c, d, stick, share = Disk(1, frozenset("a")), Disk(2, frozenset("a")), Disk(3, frozenset("b")), Disk(4)
    assert [are_apart(c, other) for other in (c, d, stick, share, None)] == [False, False, True, None, None]
    assert are_apart(share, share) is False


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs an administrator there")
def test_linux_traces_an_encrypted_volume_to_its_disk(tmp_path):
    for entry in ("sda/device", "sda/sda2/partition", "dm-0/slaves", "loop0"):
        (tmp_path / entry).mkdir(parents=True)
    (tmp_path / "dm-0/slaves/sda2").symlink_to(tmp_path / "sda/sda2")
    assert [disks_under(tmp_path / name) for name in ("dm-0", "loop0", "gone")] == [{"sda"}, set(), set()]

import socket

import pytest
import zxingcpp
from PIL import Image

from senate.desktop.desk.join_card import QrCode
from senate.desktop.desk.phones import PhonesPage
from senate.outside_undo.print_settings import base_address
from senate.printing.output import to_pdf
from senate.session import Session
from senate.web.addresses import Address
from tests.support.desktop import button, click, settle
from tests.support.pdfs import codes_of


@pytest.fixture
def page(window, monkeypatch):
    monkeypatch.setattr("senate.web.addresses.local_addresses", list)
    window.table.show_page("phones")
    settle()
    found = window.findChild(PhonesPage)
    found.port.setValue(0)
    return found


def codes_on_screen(page, tmp_path):
    page.grab().save(str(tmp_path / "screen.png"))
    with Image.open(tmp_path / "screen.png") as screen:
        return {code.text for code in zxingcpp.read_barcodes(screen)}


def test_phones_are_off_until_turned_on_and_the_staff_code_is_hidden_until_asked_for(page, window, tmp_path):
    assert page.server is None and "no network" in page.advice.text()
    click(page.on_button)
    assert codes_on_screen(page, tmp_path) == {page.server.players_url}
    click(page.reveal_button)
    assert codes_on_screen(page, tmp_path) == {page.server.players_url, page.server.staff_url}
    for key in ("desk", "phones"):
        window.table.show_page(key)
        settle()
    assert codes_on_screen(page, tmp_path) == {page.server.players_url}
    click(page.off_button)
    assert codes_on_screen(page, tmp_path) == set()


def test_the_printed_code_is_the_link_and_revoking_changes_it(page, window, monkeypatch):
    shown = []
    monkeypatch.setattr("senate.desktop.printing.dialog.show_handout", lambda _, build, __: shown.append(build))
    click(page.on_button)
    old = page.server.staff_url
    click(page.revoke_button)
    assert page.server.staff_url == old
    click(button(window.notices, "web-phones-revoke"))
    click(button(page.staff, "web-phones-print"))
    assert list(codes_of(to_pdf(shown[0](page.ui.words)).data)) == [page.server.staff_url] != [old]


def test_each_posts_link_is_shown_and_revoked_on_its_own(page, window, tmp_path):
    click(page.on_button)
    for place, post in enumerate(("till", "battles"), 1):
        before = page.server.links
        page.link.setCurrentIndex(place)
        page.link.activated.emit(place)
        settle()
        assert codes_on_screen(page, tmp_path) == {page.server.players_url}
        click(page.revoke_button)
        click(button(window.notices, "web-phones-revoke"))
        click(page.reveal_button)
        assert [key for key, url in page.server.links.items() if url != before[key]] == [post]
        assert codes_on_screen(page, tmp_path) == {page.server.players_url, page.server.links[post]}


def test_a_busy_port_is_explained(page):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        page.port.setValue(taken.getsockname()[1])
        click(page.on_button)
    assert page.server is None and "is in use" in page.advice.text()


def test_a_network_that_appears_is_offered(page, window, monkeypatch):
    monkeypatch.setattr("senate.web.addresses.local_addresses", lambda: [Address("192.168.1.5", "Wi-Fi")])
    for key in ("desk", "phones"):
        window.table.show_page(key)
        settle()
    assert page.host.value() == "192.168.1.5"


def test_the_server_stops_when_the_game_closes(page, window, session):
    click(page.on_button)
    port = page.server.port
    window.close()
    socket.create_server(("127.0.0.1", port)).close()
    with Session.open(session.path) as reopened:
        assert base_address(reopened) is None


def test_a_code_has_a_quiet_zone_of_four_modules(qapp, tmp_path):
    code = QrCode()
    code.setStyleSheet("background: red")
    code.show_code("http://192.168.1.5:8753/", "")
    code.grab().save(str(tmp_path / "code.png"))
    with Image.open(tmp_path / "code.png") as picture:
        row = [picture.convert("RGB").getpixel((x, picture.height // 2)) for x in range(picture.width)]
        left, top = picture.convert("L").point(lambda shade: shade == 0).getbbox()[:2]
        # The corner's square is seven modules wide.
        square = next(x for x in range(left, picture.width) if picture.convert("L").getpixel((x, top))) - left
    assert left - row.index((255, 255, 255)) == 4 * square // 7

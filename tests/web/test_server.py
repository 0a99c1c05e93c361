import json
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from senate.cli.app import main
from senate.kernel.phrases import Problem
from senate.language import words_for
from senate.outside_undo.print_settings import base_address
from senate.printing.tokens import card_token
from senate.web import addresses, limits
from senate.web.server import PhoneServer
from tests.support.desk_game import play


def fetch(url, body=None):
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    connection = HTTPConnection(parts.netloc, timeout=30)
    try:
        payload = json.dumps(body) if body else None
        connection.request("POST" if body else "GET", parts.path, payload, {"Content-Type": "application/json"})
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def race(url, sales):
    start = threading.Barrier(len(sales))

    def clerk(sale):
        start.wait()
        return json.loads(fetch(f"{url}sell", sale)[1])

    with ThreadPoolExecutor(len(sales)) as clerks:
        return list(clerks.map(clerk, sales))


def sale(ware, province, payer, quoted, key):
    basket = {"payer": payer, "lines": [{"ware": ware, "province": province}], "key": key}
    return {"basket": basket, "clerk": f"clerk {key}", "quoted": quoted}


def test_two_clerks_racing_for_one_province_yield_one_sale(server, session):
    for province in ("samnium", "apulia", "lucania", "sicilia", "sardinia", "corsica"):
        entries = len(session.history.entries)
        replies = race(
            server.staff_url, [sale("road", province, "cato", 6, "a"), sale("fort", province, "sulla", 21, "b")]
        )
        assert sorted(reply["outcome"] for reply in replies) == ["refused", "sold"]
        assert len(session.history.entries) == entries + 1
        assert session.state.provinces[province].road != session.state.provinces[province].fort


def test_taps_that_arrive_together_charge_once(server, session):
    replies = race(server.staff_url, [sale("level", "roma", "cato", 14, "a")] * 4)
    assert {reply["entry"] for reply in replies} == {len(session.history.entries)}
    assert session.state.provinces["roma"].level == 4


def test_a_slow_save_holds_up_no_players_refresh(server, session):
    urls = [f"{server.players_url}{page}live" for page in ("", f"c/{card_token(session, 'I')}/")]
    statuses = [fetch(url)[0] for url in urls]

    def while_the_file_is_locked():
        statuses.extend(fetch(url)[0] for url in urls)
        return {}

    session.revise("slow", while_the_file_is_locked)
    assert statuses == [200] * 4


def test_cards_carry_the_address_only_while_the_server_is_on_and_the_staff_link_outlives_it(session):
    with PhoneServer(session, "en", port=0) as first:
        assert base_address(session) == f"http://127.0.0.1:{first.port}"
        assert fetch(first.players_url)[0] == 200
    assert base_address(session) is None
    assert not any(thread.name == "phones" for thread in threading.enumerate())
    with PhoneServer(session, "en", port=first.port) as second:
        assert second.staff_url == first.staff_url and len(second.staff_url.split("/")[-2]) >= 32


def test_a_busy_port_gets_a_clear_message(server, session, capsys):
    assert main(["serve", str(session.path), "--port", str(server.port)]) == 2
    assert f"Port {server.port} is in use" in capsys.readouterr().err
    assert base_address(session) == server.urls[0]


def test_an_address_that_is_not_ours_gets_a_clear_message(session, monkeypatch):
    def refuse(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "unknown")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(Problem) as caught:
        PhoneServer(session, "en", "elsewhere")
    assert "elsewhere is not an address of this laptop" in words_for("en").explain(caught.value)


def test_the_wifi_address_comes_first_and_dead_adapters_are_left_out(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.5", "v6": ("::1",)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [address.host for address in addresses.local_addresses()] == ["192.168.1.5", "172.17.0.1"]
    hotspot = SimpleNamespace(
        nice_name="Microsoft Wi-Fi Direct Virtual Adapter", ips=[SimpleNamespace(ip="192.168.137.1")]
    )
    adapters.append(hotspot)
    assert [address.host for address in addresses.local_addresses()] == ["192.168.137.1", "192.168.1.5", "172.17.0.1"]


def test_only_a_request_from_another_device_counts_as_reaching_the_laptop(session, monkeypatch):
    monkeypatch.setattr("senate.web.server.local_addresses", lambda: [addresses.Address("192.0.2.5", "Wi-Fi")])
    with PhoneServer(session, "en", port=0) as server:
        fetch(server.players_url)
        # The test client calls the pages directly, so these addresses are only labels.
        server.app.test_client().get("/", environ_base={"REMOTE_ADDR": "192.0.2.5"})
        assert not server.was_reached
        server.app.test_client().get("/", environ_base={"REMOTE_ADDR": "192.0.2.77"})
        assert server.was_reached


def test_serve_prints_its_addresses_follows_the_file_and_sells(session):
    command = [sys.executable, "-m", "senate", "serve", str(session.path), "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            printed = json.loads(process.stdout.readline())
            assert fetch(printed["players"])[0] == 200
            assert {post: fetch(url)[0] for post, url in printed["posts"].items()} == {"till": 200, "battles": 200}
            play(session, "price item=road amount=12")
            assert fetch(f"{printed['staff']}sell", sale("road", "apulia", "cato", 8, "a"))[0] == 200
        finally:
            process.terminate()
    session.refresh()
    assert session.state.provinces["apulia"].road
    assert sys.platform == "win32" or (process.returncode, base_address(session)) == (0, None)


def test_revoking_beside_a_running_server_prints_the_link_that_it_takes(server, session, capsys):
    old = server.staff_url
    assert main(["serve", str(session.path), "--port", str(server.port), "--revoke", "--json"]) == 0
    session.refresh()
    assert [fetch(url)[0] for url in (old, json.loads(capsys.readouterr().out)["staff"])] == [403, 200]


def test_a_posts_link_is_revoked_on_its_own_from_the_command_line(server, session, capsys):
    old = server.links
    assert main(["serve", str(session.path), "--port", str(server.port), "--revoke-post", "till", "--json"]) == 0
    session.refresh()
    assert {post: fetch(url)[0] for post, url in old.items()} == {"": 200, "till": 403, "battles": 200}
    assert fetch(json.loads(capsys.readouterr().out)["posts"]["till"])[0] == 200


def test_at_the_limit_an_idle_connection_makes_room_for_a_new_phone(session, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 20)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 3600)
    with PhoneServer(session, "en", port=0) as server, ExitStack() as held:
        for _ in range(40):
            held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert fetch(server.players_url)[0] == 200

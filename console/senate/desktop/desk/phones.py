"""Turns the phone pages on and off, and shows the codes to join by."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from senate.desktop.console import Console, View
from senate.desktop.desk.join_card import JoinCard
from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.pickers import NumberBox, Picker
from senate.desktop.kit.ui import plain_label, set_role
from senate.kernel.phrases import Phrase, Problem, phrase
from senate.rome.state import Game
from senate.session import Session
from senate.web import addresses, staff_link
from senate.web.addresses import HOTSPOT_DEVICES, LOOPBACK, USUAL_PORT, WINDOWS_HOTSPOT
from senate.web.server import PhoneServer

LOOK_AT_NETWORK_MS = 3000


class PhonesPage(View[Game]):
    topics = (staff_link.TOPIC,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.server: PhoneServer | None = None
        self.failure: tuple[Phrase, ...] = ()
        self._chosen: str | None = None
        self._post = ""
        """Whose link the second card shows."""
        self._addresses = addresses.local_addresses()
        self.host, self.port = Picker(), NumberBox(0, 65535)
        self.host.setMinimumWidth(220)
        self.host.setMaximumWidth(400)
        self.host.activated.connect(self._choose_host)
        self.port.setValue(USUAL_PORT)
        self.on_button = ui.button("web-phones-turn-on", self.turn_on, "play", "primary")
        self.off_button = ui.button("web-phones-turn-off", self.turn_off, "stop")
        self.status, self.advice = plain_label(role="title"), plain_label(wrap=True)
        self.reveal_button = ui.button("web-phones-reveal", self.invalidate, "eye-outline")
        self.reveal_button.setCheckable(True)
        self.revoke_button = ui.button("web-phones-revoke", self._ask_to_revoke, "link-off")
        self.players = JoinCard(console, "players")
        self.link = Picker()
        self.link.setMinimumWidth(280)
        self.link.activated.connect(self._choose_link)
        self.staff = JoinCard(console, "staff", self.reveal_button, self.revoke_button, choice=self.link)
        settings = (ui.label("web-phones-address", "muted"), (self.host, 4), ui.label("web-phones-port", "muted"))
        switch = card(row(self.status, None, *settings, self.port, 6, self.on_button, self.off_button), self.advice)
        self.setLayout(column(switch, (row((self.players, 1), (self.staff, 1), spacing=12), 1), spacing=12, margins=14))
        self._watch = QTimer(self, interval=LOOK_AT_NETWORK_MS)
        self._watch.timeout.connect(self._look_at_network)
        self._watch.start()
        console.closing.connect(self.turn_off)

    def refresh(self) -> None:
        server, words = self.server, self.ui.words
        hosts = {address.host: f"{address.host} · {address.adapter}" for address in self._addresses}
        hosts[LOOPBACK] = words("web-phones-this-laptop")
        if server:
            hosts.setdefault(server.host, server.host)
        self.host.set_options(hosts)
        wanted = server.host if server else self._chosen
        self.host.set_value(wanted if wanted in hosts else next(iter(hosts)))
        for setting in (self.host, self.port):
            self.ui.enable(setting, server is None, "why-phones-on")
        self.on_button.setVisible(server is None)
        self.off_button.setVisible(server is not None)
        self.ui.enable(self.reveal_button, server is not None, "why-phones-off")
        self.status.setText(words("web-phones-on" if server else "web-phones-off"))
        tone, advice = self._advice()
        self.advice.setText(" ".join(map(words.say, advice)))
        set_role(self.advice, tone)
        self.players.show_link(server.players_url if server else "")
        self.link.set_options({post: words(f"web-phones-{post or 'staff'}") for post in staff_link.PATHS})
        self.link.set_value(self._post)
        url, concealed = server.links[self._post] if server else "", not self.reveal_button.isChecked()
        self.staff.show_link(url, concealed=concealed, audience=self._post or "staff")

    def turn_on(self) -> None:
        self._serve(self.host.value(), self.port.value())

    def turn_on_unseen(self) -> None:
        """As its button would, though the page may never have been shown."""
        self._addresses = addresses.local_addresses()
        self.refresh()
        self.turn_on()

    def resume(self, host: str, port: int) -> None:
        """After a restart, when nobody is looking at this page."""
        self._chosen = host
        self.port.setValue(port)
        self._serve(host, port)
        if self.failure:
            self.ui.notify(*self.failure, tone="warn", key="phones")

    def _serve(self, host: str, port: int) -> None:
        def fail(problem: Problem) -> None:
            self.failure = problem.phrases

        def serve(session: Session[Game]) -> PhoneServer:
            return PhoneServer(session, language, host, port, lambda: console.in_suspense)

        console, self.failure = self.console, ()
        language = self.ui.words.language
        self.server = console.change(serve, failed=fail)
        self.invalidate()

    def turn_off(self) -> None:
        server, self.server = self.server, None
        if server:
            self.console.change(lambda _: server.stop())
            self.reveal_button.setChecked(False)
            self.invalidate()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._look_at_network()

    def hideEvent(self, event: QHideEvent) -> None:
        """The staff's code must not be waiting on screen when the page is next opened in front of players."""
        super().hideEvent(event)
        self.reveal_button.setChecked(False)
        self.staff.show_link(self.staff.url, concealed=True)

    def _advice(self) -> tuple[str, tuple[Phrase, ...]]:
        if self.failure:
            return "bad", self.failure
        if self._address_is_lost():
            return "bad", (phrase("web-phones-lost"),)
        if not self._addresses:
            return "warn", (phrase("web-no-network"),)
        if self.host.value() == LOOPBACK:
            return "warn", (phrase("web-phones-loopback"),)
        advice = phrase("web-phones-advice-on" if self.server else "web-phones-advice-off")
        if self.host.value() == WINDOWS_HOTSPOT:
            return "warn", (phrase("ready-hotspot-limit", devices=HOTSPOT_DEVICES), advice)
        return "muted", (advice,)

    def _address_is_lost(self) -> bool:
        hosts = (LOOPBACK, *(address.host for address in self._addresses))
        return self.server is not None and self.server.host not in hosts

    def _choose_host(self) -> None:
        self._chosen, self.failure = self.host.value(), ()
        self.invalidate()

    def _choose_link(self) -> None:
        """A volunteer may be holding his camera to the screen, and the next link isn't his."""
        self._post = self.link.value()
        self.reveal_button.setChecked(False)
        self.invalidate()

    def _look_at_network(self) -> None:
        if (self.server or self.isVisible()) and (found := addresses.local_addresses()) != self._addresses:
            self._addresses = found
            if self._address_is_lost():
                self.ui.notify("web-phones-lost", tone="warn", key="phones")
            self.invalidate()

    def _ask_to_revoke(self) -> None:
        question = phrase("web-phones-revoke-ask", post=self._post or "staff")
        actions = [("web-phones-revoke", partial(self.revoke, self._post))]
        self.ui.notify(question, tone="warn", actions=actions, key="phones")

    def revoke(self, post: str = "") -> None:
        self.console.change(lambda session: staff_link.revoke(session, post))

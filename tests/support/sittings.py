"""A handle on a game in the real window, which outlasts a restart."""

from tests.support.desktop import settle


class Sitting:
    def __init__(self, referee, *orders, path=None, language="en"):
        self._referee, self.window = referee, referee(*orders, path=path, language=language)
        self.path = self.session.path

    @property
    def console(self):
        return self.window.table.console

    @property
    def session(self):
        return self.console.session

    @property
    def game(self):
        return self.console.state

    def page(self, key):
        page = self.window.table.show_page(key)
        settle()
        return page

    def tab(self, key, name):
        page = self.page(key)
        page.tabs.setCurrentWidget(tab := getattr(page, name))
        settle()
        return tab

    def play(self, *lines, operator=""):
        for line in lines:
            receipt = self.session.commit(self.session.parse(line), operator)
            assert receipt.entry, (line, receipt.decision.refusals)
        settle()

    def restart(self):
        self.window.close()
        self.window = self._referee(path=self.path, language=self.window.ui.words.language)

"""The map editor: a window of its own that hands back the position it has made."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRect, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QPushButton, QStackedWidget, QWidget

from senate.desktop.editor import picture_work
from senate.desktop.editor.document import Document, Edited
from senate.desktop.editor.fields import Form
from senate.desktop.editor.filing import Filing
from senate.desktop.editor.work_area import WorkArea
from senate.desktop.kit.files import choose_file, local_files
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, fit_to_screen, framed, row
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.kit.ui import Handler, Ui, caption, describe, plain_label
from senate.desktop.kit.work import WorkBar
from senate.desktop.sheets.panel import SheetImportPanel
from senate.kernel.names import Name
from senate.scenario.editing import background, shapes
from senate.scenario.editing.draft import Draft, blank
from senate.scenario.picture_faults import PICTURE_SUFFIXES


class EditorWindow(QMainWindow):
    finished = Signal(object)
    """With the edited state, which has no errors. The window then closes."""

    def __init__(self, ui: Ui, game_name: str, state: Any = None, picture: Path | None = None) -> None:
        super().__init__()
        self.ui = ui
        draft = blank(game_name, Name(ui.words("editor-untitled"))) if state is None else Draft(game_name, state)
        self.document = document = Document(ui, draft, self)
        self.notices = NoticeBar(ui)
        document.noticed.connect(self.notices.add)
        document.withdrawn.connect(self.notices.withdraw)
        self.work_area = WorkArea(document)
        self.filing = Filing(document, self, self.work_area.checks)
        self.importer: Any = None
        self._warned_of_loss = False
        self._stack = QStackedWidget()
        self._stack.addWidget(self.work_area)
        self._bar = self._make_bar()
        self.setCentralWidget(framed(column(self._bar, (self._stack, 1), self._make_progress(), spacing=0)))
        self.notices.float_over(self._stack, room=self._room_for_notices)
        self._add_shortcuts()
        self.setAcceptDrops(True)
        fit_to_screen(self, 1366, 720)
        for signal in (document.changed, document.steps.indexChanged, document.steps.cleanChanged):
            signal.connect(self._refresh)
        ui.live(self, self._refresh)
        self.filing.offer_draft()
        if picture:
            self.load_picture(picture)
        QTimer.singleShot(0, self.work_area.map, self.work_area.map.setFocus)

    def load_picture(self, path: Path) -> None:
        picture_work.load_picture(self.document, path)

    def restore(self, draft_path: Path) -> None:
        """Takes up one of `drafts.waiting`."""
        self.filing.restore(draft_path)

    def import_sheets(self, paths: tuple[Path, ...] = ()) -> None:
        if self.importer is None:
            self.importer = SheetImportPanel(self.ui, lambda: self.document.subject)
            self.importer.imported.connect(self._take_import)
            self.importer.cancelled.connect(self._close_importer)
            self._stack.setCurrentIndex(self._stack.addWidget(self.importer))
            self._bar.setEnabled(False)
        if paths:
            self.importer.open_files(list(paths))

    def finish(self) -> None:
        if self.work_area.review.reading:
            self.document.notify("editor-review-first", tone="warn")
        elif self.filing.save_for_play():
            self.finished.emit(self.document.draft.state)
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Asks nothing, since the draft is kept. If it can't be, the first try only says so."""
        if not self.document.keep() and not self._warned_of_loss:
            self._warned_of_loss = True
            event.ignore()
            return
        self.document.leave()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = tuple(local_files(event.mimeData()))
        suffix = paths[0].suffix.lower()
        if suffix == ".toml":
            self.filing.open(paths[0])
        elif suffix in PICTURE_SUFFIXES or not self.document.draft.is_rome:
            self.load_picture(paths[0])
        else:
            self.import_sheets(paths)

    def _room_for_notices(self) -> QRect:
        """Above the importer's buttons."""
        return self._stack.rect().adjusted(0, 0, 0, -self.importer.footer.sizeHint().height() if self.importer else 0)

    def _make_bar(self) -> QWidget:
        ui, document = self.ui, self.document
        self._undo = ui.tool("undo", "editor-undo", document.undo)
        self._redo = ui.tool("redo", "editor-redo", document.redo)
        self._title = Form(document, lambda: "scenario")
        self._title.name(
            "editor-title",
            lambda subject, _: subject.name,
            lambda subject, _, name: replace(subject, name=name),
            translated=False,
        )
        saving = ("editor-save", self.filing.save), ("editor-save-as", self.filing.choose_to_save)
        parts = [
            ui.button("editor-open", self.filing.choose_to_open, "folder-open-outline", "flat"),
            self._menu("editor-save", "content-save-outline", *saving),
            self._picture_menu(),
            self._shapes_menu(),
        ]
        if document.draft.is_rome:
            parts.append(ui.button("editor-import", self.import_sheets, "table-arrow-left", "flat"))
        done = ui.button("editor-finish", self.finish, "check", "primary")
        bar = row(*parts, self._undo, self._redo, 12, (self._title, 1), 12, done, spacing=2, margins=(6, 6, 10, 6))
        return framed(bar, "bar")

    def _picture_menu(self) -> QPushButton:
        button = self._menu(
            "editor-picture",
            "image-outline",
            ("editor-picture-load", self._choose_picture),
            ("editor-picture-trace", lambda: picture_work.find_regions(self.document)),
            self._edit("editor-picture-remove", lambda draft: background.with_picture(draft, None)),
            self._edit(
                "editor-picture-in-play",
                lambda draft: background.with_picture_hidden(draft, not self._in_play.isChecked()),
            ),
        )
        self._in_play = button.menu().actions()[-1]
        self._in_play.setCheckable(True)
        return button

    def _shapes_menu(self) -> QPushButton:
        button = self._menu(
            "editor-shapes",
            "vector-polygon",
            ("editor-shapes-propose", lambda: picture_work.loosen(self.document)),
            self._edit("editor-shapes-dry", shapes.drained),
            self._edit("editor-shapes-relink", lambda draft: replace(draft, relink=not draft.relink)),
        )
        self._relink = button.menu().actions()[-1]
        self._relink.setCheckable(True)
        return button

    def _edit(self, title: str, edit: Callable[[Draft], Edited]) -> tuple[str, Handler]:
        return title, lambda: self.document.apply(title, lambda: edit(self.document.draft))

    def _menu(self, title: str, icon: str, *entries: tuple[str, Handler]) -> QPushButton:
        button = self.ui.button(title, icon=icon, role="flat")
        button.setMenu(QMenu(button))
        for key, handler in entries:
            button.menu().addAction(self._action(key, handler))
        return button

    def _action(self, key: str, handler: Handler) -> QAction:
        action = QAction(self)
        action.setObjectName(key)
        action.triggered.connect(lambda: handler())
        self.ui.live(action, lambda: action.setText(caption(self.ui.words(key))))
        return action

    def _make_progress(self) -> QWidget:
        label, worker = plain_label(), self.document.worker
        bar = WorkBar(worker, self.ui.button("editor-cancel", worker.cancel), shown_after_ms=0)
        strip = framed(row(label, (bar, 1), margins=8), "footer")
        strip.hide()

        def follow() -> None:
            label.setText(self.ui.words(self.document.work_title))
            strip.setVisible(worker.busy)
            self._stack.setEnabled(not worker.busy)
            self._bar.setEnabled(not worker.busy and self.importer is None)

        worker.busy_changed.connect(follow)
        return strip

    def _add_shortcuts(self) -> None:
        shortcut(self.work_area, "Ctrl+Z", self.document.undo)
        shortcut(self.work_area, "Ctrl+Y", self.document.redo)
        shortcut(self.work_area, "Ctrl+Shift+Z", self.document.redo)
        shortcut(self.work_area, "Ctrl+S", self.filing.save)
        shortcut(self.work_area, "Ctrl+Shift+S", self.filing.choose_to_save)
        shortcut(self.work_area, "Ctrl+O", self.filing.choose_to_open)

    def _refresh(self) -> None:
        steps, words, path = self.document.steps, self.ui.words, self.document.scenario_path
        buttons = (self._undo, "editor-undo", steps.undoText()), (self._redo, "editor-redo", steps.redoText())
        for button, key, step in buttons:
            button.setEnabled(bool(step))
            describe(button, f"{words(key)}: {words(step)}" if step else words(key))
        self._relink.setChecked(self.document.draft.relink)
        picture = self.document.draft.atlas.picture
        self._in_play.setEnabled(picture is not None)
        self._in_play.setChecked(picture is not None and not picture.hidden)
        self._title.refresh()
        name = path.name if path else words.say(self.document.subject.name)
        self.setWindowTitle(f"{'' if steps.isClean() else '• '}{name} — {words('editor-window')}")

    def _choose_picture(self) -> None:
        kinds = f"{self.ui.words('editor-pictures')} ({' '.join(f'*{suffix}' for suffix in PICTURE_SUFFIXES)})"
        kinds += f";;{self.ui.words('editor-any-file')} (*)"
        choose_file(self, self.ui.words("editor-picture-load"), Path.home(), kinds, self.load_picture)

    def _take_import(self, game: Any) -> None:
        self._close_importer()
        draft = self.document.draft
        loose = draft.loose.intersection(game.provinces)
        self.document.apply("editor-import", lambda: replace(draft, state=game, loose=loose))

    def _close_importer(self) -> None:
        self._stack.removeWidget(self.importer)
        self.importer.deleteLater()
        self.importer = None
        self._bar.setEnabled(True)

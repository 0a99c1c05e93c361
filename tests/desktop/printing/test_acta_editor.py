from PySide6.QtCore import Qt

from tests.support.desktop import button, click
from tests.support.printed_games import MARKUP, handout, play


def test_the_organiser_rewords_strikes_adds_and_picks_the_lead(window):
    session, page = window.table.console.session, window.table.show_page("print")
    play(session, "approve legions=2\nnext\nbuild what=road province=samnium by=cato")
    page.handouts.setCurrentItem(page.handouts.rows["acta"])
    click(button(page, "acta-edit"))
    editor = page.acta_editor

    def paper():
        return handout(session, "acta").parts[0].document

    editor.listing.item(0).setCheckState(Qt.CheckState.Unchecked)
    assert "two legions" not in str(paper())
    editor.listing.setCurrentRow(1)
    editor.text.setPlainText("Samnium rejoices")
    click(button(editor, "acta-editor-add"))
    assert paper().lead.text == "Samnium rejoices"
    editor.headline.setText(MARKUP)
    editor.save()
    click(button(editor, "acta-editor-lead"))
    assert paper().lead.headline == MARKUP

    window.table.console.change(lambda _: play(session, "build what=road province=apulia by=cato"))
    editor.listing.setCurrentRow(2)
    assert "Apulia" in editor.warning.text() and "rejoices" not in str(paper())
    click(button(editor, "acta-editor-keep"))
    assert "rejoices" in str(paper())
    click(button(editor, "acta-editor-restore"))
    assert "two roads (Samnium and Apulia)" in editor.text.toPlainText()
    editor.text.setPlainText("Typed at the last moment")
    editor.reject()
    assert "Typed at the last moment" in str(paper())

import json
from importlib.metadata import PathDistribution

import pytest

from shipping import contents, licences, nsis
from shipping.steps import Failed, made_once


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def wheel(folder, name, records):
    """Installs a distribution of one module."""
    info = f"{name}-1.0.dist-info"
    files = {f"{name}.py": "", f"{info}/METADATA": f"Name: {name}\nVersion: 1.0\n"}
    files |= {f"{info}/{record}": text for record, text in records.items()}
    write(folder, files | {f"{info}/RECORD": "".join(f"{file},,\n" for file in files)})
    return licences.wheel(PathDistribution(folder / info))


def crates(*expressions):
    parts = [
        {"name": "crate", "version": "2", "author": "A", "purl": "pkg:cargo/crate@2", "licenses": [{"expression": it}]}
        for it in expressions
    ]
    return {"LICENSE": "own", "sboms/parts.json": json.dumps({"components": parts})}


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def entries(*names):
    return [(name, name, "DATA") for name in names]


def test_only_what_is_bundled_brings_its_licences(tmp_path):
    packages = [
        wheel(tmp_path, "used", {"licenses/LICENSE": "own", "licenses/part/COPYING": "part", "WHEEL": ""}),
        wheel(tmp_path, "shiboken6", {"licenses/LicenseRef-Qt-Commercial.txt": "for sale"}),
        wheel(tmp_path, "rusty", crates("(Unlicense OR MIT) AND Zlib", "Apache-2.0 WITH LLVM-exception")),
        wheel(tmp_path, "unused", {}),
    ]
    licences.gather(
        [tmp_path / f"{name}.py" for name in ("used", "shiboken6", "rusty")], packages * 2, tmp_path / "out"
    )
    assert files_in(tmp_path / "out") == {
        "README.txt",
        *("used/LICENSE", "used/part/COPYING"),
        *("shiboken6/LGPL-3.0.txt", "shiboken6/GPL-3.0.txt", "shiboken6/Qt-notice.txt"),
        *("rusty/LICENSE", "rusty/compiled-in.txt", "rusty/MIT.txt", "rusty/Zlib.txt", "rusty/Apache-2.0.txt"),
    }
    assert (tmp_path / "out/README.txt").read_text("utf-8").endswith("rusty 1.0\nshiboken6 1.0\nused 1.0\n")


@pytest.mark.parametrize(("records", "named"), [({}, "library"), (crates("MIT AND Homemade"), "Homemade")])
def test_a_library_with_no_licence_text_stops_the_build(tmp_path, records, named):
    with pytest.raises(Failed, match=named):
        licences.gather([tmp_path / "library.py"], [wheel(tmp_path, "library", records)], tmp_path / "out")


def test_a_dll_is_traced_to_its_conda_package_or_is_a_stray(tmp_path):
    record = {"name": "openssl", "version": "3", "files": ["bin/ssl.dll"], "extracted_package_dir": str(tmp_path / "x")}
    write(tmp_path, {"conda-meta/openssl.json": json.dumps(record), "x/info/licenses/LICENSE.txt": "Apache"})
    packages, bundled = [*licences.conda_packages(tmp_path)], [tmp_path / "bin/ssl.dll", tmp_path / "bin/other.dll"]
    assert licences.strays(bundled, packages) == bundled[1:]
    licences.gather(bundled, packages, tmp_path / "out")
    assert (tmp_path / "out/openssl/LICENSE.txt").read_text() == "Apache"


def test_every_supplied_text_is_there():
    assert {f"{name}.txt" for names in licences.SUPPLIED.values() for name in names} <= files_in(licences.TEXTS)


def test_only_our_languages_are_bundled():
    kept = entries(
        r"babel\locale-data\ru_RU.dat",
        r"babel\locale-data\root.dat",
        r"PySide6\translations\qtbase_ru.qm",
        r"flask-3.dist-info\METADATA",
        r"senate_manual\ru\images\table.png",
    )
    dropped = entries(r"babel\locale-data\rwk.dat", r"PySide6\translations\qt_help_ru.qm", r"flask-3.dist-info\RECORD")
    assert contents.needed_data(kept + dropped, ("en", "ru")) == kept


def test_a_library_of_qt_goes_with_the_last_plugin_that_imports_it():
    imports = {
        r"PySide6\plugins\imageformats\qsvg.dll": ["Qt6Svg.dll", "KERNEL32.dll"],
        r"PySide6\Qt6Svg.dll": ["Qt6Gui.dll"],
        r"PySide6\plugins\generic\qtuiotouchplugin.dll": ["Qt6Network.dll", "Qt6Gui.dll"],
    }
    others = (r"PySide6\Qt6Gui.dll", r"PySide6\Qt6Network.dll", r"PySide6\opengl32sw.dll", "ucrtbase.dll", "zlib.dll")
    kept = contents.needed_on_windows(entries(*imports, *others), lambda name: imports.get(name, ()))
    assert {name.split("\\")[-1] for name, *_ in kept} == {"qsvg.dll", "Qt6Svg.dll", "Qt6Gui.dll", "zlib.dll"}


def test_the_removal_list_empties_a_folder_first_and_never_names_a_game(tmp_path):
    write(tmp_path, dict.fromkeys(("a/b/c.dll", "a.exe", nsis.FILE_LIST), ""))
    assert nsis.removal_list(tmp_path).split("\r\n") == ["a.exe", "a\\b\\c.dll", "a\\b\\", "a\\", ""]
    write(tmp_path, {"a/Рим.senate": ""})
    with pytest.raises(Failed, match="Рим"):
        nsis.removal_list(tmp_path)


def test_a_folder_is_made_again_after_a_new_recipe_or_a_failure(tmp_path):
    made = []
    for recipe in (1, 1, 2):
        made_once(tmp_path / "tool", recipe, lambda _, recipe=recipe: made.append(recipe))
    with pytest.raises(ZeroDivisionError):
        made_once(tmp_path / "tool", 3, lambda _: 1 / 0)
    made_once(tmp_path / "tool", 2, lambda _: made.append(2))
    assert made == [1, 2, 2]

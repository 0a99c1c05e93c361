"""Renders a scene as SVG that needs no other file, with its lettering left as text for an illustrator to restyle."""

import base64
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from senate.exports.scene import FAMILY, Backing, Fill, Lettering, Scene, Stroke, baseline
from senate.kernel.atlas import Line

_MEDIA = {"png": "image/png", "jpeg": "image/jpeg", "svg": "image/svg+xml"}


def svg_bytes(scene: Scene) -> bytes:
    width, height = scene.size
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"})
    _set(root, viewBox=f"0 0 {width:g} {height:g}", width=f"{width:g}mm", height=f"{height:g}mm", fill_rule="evenodd")
    _set(root, stroke_linejoin="round", font_family=f"'{FAMILY}', Georgia, 'Times New Roman', serif")
    SubElement(root, "title").text = _printable(scene.title)
    for mark in scene.marks:
        match mark:
            case Fill():
                _set(SubElement(root, "path"), d=_path(mark.rings, "Z"), fill=mark.colour, opacity=mark.opacity)
            case Stroke():
                path = _set(SubElement(root, "path"), d=_path(mark.lines, ""), fill="none", stroke=mark.colour)
                _set(path, stroke_width=mark.width, stroke_dasharray=mark.dash or "none")
            case Lettering():
                # A halo of its own element, since some programs ignore `paint-order`.
                if mark.halo:
                    _set(_text(root, mark), fill=mark.halo, stroke=mark.halo, stroke_width=mark.size / 5)
                _set(_text(root, mark), fill=mark.colour)
            case Backing():
                address = f"data:{_MEDIA[mark.picture.format]};base64,{base64.b64encode(mark.picture.data).decode()}"
                image = SubElement(root, "image", {"xlink:href": address, "preserveAspectRatio": "none"})
                _set(image, x=mark.corner[0], y=mark.corner[1], width=mark.size[0], height=mark.size[1])
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document


def _text(root: Element, mark: Lettering) -> Element:
    x, y = baseline(mark)
    text = _set(SubElement(root, "text"), x=x, y=y, font_size=mark.size, text_anchor="middle")
    text.set("font-weight" if mark.style == "bold" else "font-style", mark.style)
    text.text = _printable(mark.text)
    return text


def _set(element: Element, **attributes: str | float) -> Element:
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), value if isinstance(value, str) else f"{round(value, 3):g}")
    return element


def _path(lines: tuple[Line, ...], ending: str) -> str:
    return "".join("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in line) + ending for line in lines if len(line) > 1)


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)

"""Looks at an embedded picture's header, so that no window later unpacks a broken or enormous one."""

import io
import warnings

from PIL import Image

from senate.kernel.phrases import Phrase, phrase
from senate.scenario import limits


def picture_fault(data: bytes, kind: str) -> Phrase | None:
    if kind == "svg":
        return None if b"<svg" in data.replace(b"\0", b"") else phrase("scenario-picture-damaged")
    too_large = phrase("scenario-picture-too-large", limit=limits.PICTURE_PIXELS // 1_000_000)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
            return too_large if image.width * image.height > limits.PICTURE_PIXELS else None
    except Image.DecompressionBombError:
        return too_large
    except (OSError, ValueError):
        return phrase("scenario-picture-damaged")

"""What a USB scanner's keystrokes turn into under each keyboard layout."""

_RUSSIAN = str.maketrans("qwertyuiop[]asdfghjkl;'zxcvbnm,./:", "йцукенгшщзхъфывапролджэячсмитьбю.Ж")

LAYOUTS = {
    "english": str,
    "caps lock": str.swapcase,
    "russian": lambda text: text.translate(_RUSSIAN),
    "russian with caps lock": lambda text: text.translate(_RUSSIAN).swapcase(),
}

"""Lists what a program may call, one name a line, and checks such a list against today's code."""

import ast
import importlib.util
import inspect
from enum import Enum
from pathlib import Path

PACKAGES = ("senate", "senate_printables", "senate_resources", "senate_data")
INTERNAL = ("senate.desktop.", "senate.cli.")
WAYS_IN = ("senate.desktop.app", "senate.desktop.console", "senate.cli.app")
POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
GATHERING = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


def surface():
    """`module`, `module:name`, `module:Class.member`; after a callable, its parameters."""
    for name, path in _modules():
        yield name
        if name.endswith(".__main__") and name != "senate.__main__":
            continue
        module = importlib.import_module(name)
        for attribute in _defined(ast.parse(path.read_bytes())):
            thing = getattr(module, attribute)
            yield f"{name}:{attribute}{_parameters(thing)}"
            if inspect.isclass(thing) and thing.__module__ == name:
                members = thing.__members__ if issubclass(thing, Enum) else vars(thing)
                for member in sorted(member for member in members if not member.startswith("_")):
                    yield f"{name}:{attribute}.{member}{_parameters(getattr(thing, member))}"


def complaint(line):
    """Why a program that relies on this line would fail today, if it would."""
    target, _, parameters = line.partition(" ")
    module, _, path = target.partition(":")
    try:
        if not path:
            return None if importlib.util.find_spec(module) else f"{module} is gone"
        thing = importlib.import_module(module)
        for attribute in path.split("."):
            thing = getattr(thing, attribute)
    except (ImportError, AttributeError) as error:
        return f"{target}: {error}"
    return _mismatch(target, thing, parameters.strip("()").split()) if parameters else None


def _mismatch(target, thing, words):
    """A word is `name` or, if it may be left out, `name=`; `/` and `*` divide them as in Python."""
    signature = _signature(thing)
    by_position = [word for word in words[: words.index("*")] if word != "/"]
    by_keyword = words[words.index("*") + 1 :]
    unnamed = words.index("/") if "/" in words else 0
    named = [parameter.name for parameter in signature.parameters.values() if parameter.kind in POSITIONAL]
    try:
        for kept in (lambda word: True, lambda word: not word.endswith("=")):
            keywords = {word.rstrip("="): None for word in by_keyword if kept(word)}
            signature.bind(*filter(kept, by_position), **keywords)
            keywords |= {word.rstrip("="): None for word in by_position[unnamed:] if kept(word)}
            signature.bind(*filter(kept, by_position[:unnamed]), **keywords)
    except TypeError as error:
        return f"{target}: {error}"
    if any(word.rstrip("=") != name for word, name in list(zip(by_position, named, strict=False))[unnamed:]):
        return f"{target}: its parameters are in another order"
    return None


def _signature(thing):
    """A struct's own signature evaluates its annotations, which fails on a recursive alias."""
    try:
        return inspect.signature(thing)
    except NameError:
        fields, kind = thing.__struct_fields__, inspect.Parameter.POSITIONAL_OR_KEYWORD
        required = len(fields) - len(thing.__struct_defaults__)
        defaults = [inspect.Parameter.empty] * required + [None] * (len(fields) - required)
        return inspect.Signature([inspect.Parameter(f, kind, default=d) for f, d in zip(fields, defaults, strict=True)])


def _modules():
    for package in PACKAGES:
        folder = Path(importlib.import_module(package).__file__).parent
        for path in sorted(folder.rglob("*.py")):
            name = ".".join((package, *path.relative_to(folder).with_suffix("").parts)).removesuffix(".__init__")
            if name in WAYS_IN or not (name.startswith(INTERNAL) or "._" in name.replace(".__main__", "")):
                yield name, path


def _defined(tree):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)]
        else:
            continue
        yield from (name for name in names if not name.startswith("_") and not _is_type_variable(node))


def _is_type_variable(node):
    call = getattr(node, "value", None)
    return isinstance(call, ast.Call) and getattr(call.func, "id", None) == "TypeVar"


def _parameters(thing):
    is_ours = getattr(thing, "__module__", "").startswith("senate") and not (
        inspect.isclass(thing) and issubclass(thing, Enum)
    )
    if not (is_ours and (inspect.isclass(thing) or inspect.isroutine(inspect.unwrap(thing)))):
        return ""
    try:
        parameters = [one for one in _signature(thing).parameters.values() if one.kind not in GATHERING]
    except ValueError:
        return ""

    def spelled(*kinds):
        return [one.name + ("" if one.default is one.empty else "=") for one in parameters if one.kind in kinds]

    unnamed = spelled(POSITIONAL[0])
    words = [*unnamed, *"/"[: len(unnamed)], *spelled(POSITIONAL[1]), "*", *spelled(inspect.Parameter.KEYWORD_ONLY)]
    return f" ({' '.join(words)})"

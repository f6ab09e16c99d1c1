"""Answers the requests of docs/runner-protocol.md, in CPython or in a browser.

Its name is one that no solution's own module has.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import enum
import functools
import importlib.machinery
import itertools
import json
import os
import re
import sys
import types
from collections.abc import Callable, Iterator, Mapping

MAX_DEPTH = 6
MAX_ITEMS = 1_000_000
ROOT = os.getcwd()

modules: list[types.ModuleType] = []
folders: list[str] = []
problems: list[str] = []
# The names that a failed statement would have defined, each with the reason why it failed.
undefined: dict[str, str] = {}


class Loader(importlib.machinery.SourceFileLoader):
    """Runs a module one statement at a time, so that its definitions outlive a failed `input()`."""

    seconds = 0.0
    # Whoever starts the runner sets this. It interrupts after so many seconds, and gives the way to call that off.
    alarm: Callable[[float], Callable[[], None]]

    def create_module(self, spec: object) -> types.ModuleType | None:
        # A file is one module under all its names, or its enums would differ from themselves.
        return loaded(self.path)

    def exec_module(self, module: types.ModuleType) -> None:
        if module in modules:
            return
        tree = ast.parse(self.get_data(self.path), self.path)
        modules.append(module)
        futures = [node for node in tree.body if getattr(node, "module", "") == "__future__"]
        cancel = Loader.alarm(self.seconds)
        for statement in tree.body:
            try:
                code = compile(ast.Module([*futures, statement], []), self.path, "exec", dont_inherit=True)
                exec(code, vars(module))  # noqa: S102
            except BaseException as error:  # noqa: BLE001
                line = f"line {statement.lineno} of {os.path.basename(self.path)}"
                reason = missing(error) or f"{line} fails when it is loaded: {headline(error)}"
                problems.append(reason)
                undefined.update(dict.fromkeys(names_bound_by(statement), reason))
        cancel()


class Finder(importlib.machinery.PathFinder):
    """Gives the solution's own modules to `Loader`, whoever imports them."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):  # type: ignore[no-untyped-def]
        spec = super().find_spec(name, path, target)
        origin = (spec and spec.origin) or ""
        if spec and origin.startswith(ROOT) and origin.endswith(".py") and not origin.startswith(LIBRARIES):
            spec.loader = Loader(name, origin)
            return spec
        return None


LIBRARIES = tuple(path for path in sys.path if path and not ROOT.startswith(path))


def names_bound_by(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        yield statement.name
        return
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def headline(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return "it does not end"
    return f"{type(error).__name__}: {error}".rstrip(": ")


def missing(error: BaseException) -> str | None:
    """What is lacking, if the error comes from this machine or from loading, and not from the call."""
    if isinstance(error, ModuleNotFoundError):
        return f"it needs the module `{error.name}`, which is not installed"
    name = re.search(r"name '(\w+)'", str(error)) if isinstance(error, (NameError, ImportError)) else None
    return undefined.get(name[1]) if name else None


def load(file: str, seconds: float) -> dict[str, object]:
    Loader.seconds = seconds
    path = os.path.join(ROOT, file)
    parts = os.path.splitext(file)[0].split(os.sep)
    # People import from the project's folder, and from any folder on the way down to the file.
    for depth in range(len(parts)):
        folder = os.path.join(ROOT, *parts[:depth])
        if folder not in folders:
            sys.path.insert(len(folders), folder)
            folders.append(folder)
    name = ".".join(parts)
    problems.clear()
    try:
        with contextlib.suppress(ImportError):
            if loaded(path) is None and os.path.isfile(os.path.join(ROOT, parts[0], "__init__.py")):
                importlib.import_module(name)
        if loaded(path) is None:
            module = types.ModuleType(name)
            module.__file__, module.__package__ = path, ".".join(parts[:-1])
            sys.modules.setdefault(name, module)
            Loader(name, path).exec_module(module)
    except (SyntaxError, ValueError) as error:
        problems.append(headline(error))
    return {"problems": problems}


def loaded(path: str) -> types.ModuleType | None:
    return next((module for module in modules if module.__file__ == path), None)


def outline() -> dict[str, object]:
    import inspect  # It takes as long to import as Python takes to start.

    def parameters(function: object, skip: int = 0) -> list[object]:
        try:
            found = list(inspect.signature(function).parameters.values())[skip:]  # type: ignore[arg-type]
        except (TypeError, ValueError):
            return []
        return [
            {
                "name": each.name,
                "type": None if each.annotation is each.empty else inspect.formatannotation(each.annotation),
                "optional": each.default is not each.empty,
                "keyword": each.kind is each.KEYWORD_ONLY,
            }
            for each in found
            if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        ]

    own = {module.__name__ for module in modules}
    functions, classes = [], []
    for name, value in {name: Scope()[name] for module in modules for name in vars(module)}.items():
        if getattr(value, "__module__", None) not in own:
            continue
        if inspect.isclass(value):
            bases = [base for base in reversed(value.__mro__) if base.__module__ in own]
            members = {key: member for base in bases for key, member in vars(base).items()}
            members = {key: member for key, member in members.items() if not key.endswith("_") and key[:2] != "__"}
            methods = []
            for key, member in members.items():
                if isinstance(member, (staticmethod, classmethod)):
                    functions.append({"name": f"{name}.{key}", "parameters": parameters(getattr(value, key))})
                elif inspect.isfunction(member):
                    methods.append({"name": key, "parameters": parameters(member, skip=1)})
            is_enum = issubclass(value, enum.Enum)
            classes.append({
                "name": name,
                "constructors": [] if is_enum or inspect.isabstract(value) else [parameters(value)],
                "methods": methods,
                "constants": [key for key in getattr(value, "__members__", members) if key[0].isupper()],
                "supertypes": [base.__name__ for base in value.__mro__[1:]],
            })
        elif inspect.isfunction(inspect.unwrap(value)):
            functions.append({"name": name, "parameters": parameters(value)})
    return {"functions": functions, "classes": classes}


class Scope(dict):  # type: ignore[type-arg]
    """A call's variables, and behind them the solution's names as they are at this moment."""

    def __missing__(self, name: str) -> object:
        found = [vars(module)[name] for module in modules if name in vars(module)]
        found.sort(key=lambda value: isinstance(value, types.ModuleType))
        found += [module for module in modules if module.__name__.rpartition(".")[2] == name]
        if found:
            return found[0]
        return vars(builtins)[name]


def plain(value: object, within: tuple[int, ...] = ()) -> object:
    """The value as JSON can hold it. `within` has the objects that it is a part of."""
    if isinstance(value, enum.Enum):
        return value.name
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return value if value - value == 0 else str(value)
    if len(within) >= MAX_DEPTH or id(value) in within or callable(value):
        return value.__name__ if isinstance(value, type) else None
    within += (id(value),)
    if hasattr(value, "tolist"):
        return plain(value.tolist(), within)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, (list, tuple, set, frozenset, Iterator)):
        return [plain(item, within) for item in itertools.islice(value, MAX_ITEMS)]
    if isinstance(value, Mapping):
        return {str(key): plain(item, within) for key, item in value.items()}
    fields: dict[str, object] = {"$class": type(value).__name__}
    readers = {name: functools.partial(getattr, value, name) for name in field_names(value)}
    if type(value).__str__ is not object.__str__ or type(value).__repr__ is not object.__repr__:
        readers["$text"] = functools.partial(str, value)
    for name, read in readers.items():
        try:
            fields[re.sub(r"^_\w+?__", "", name)] = plain(read(), within)
        except Exception:  # noqa: BLE001, S112 - a broken property is not the call's fault
            continue
    return fields


def field_names(value: object) -> Iterator[str]:
    yield from getattr(value, "__dict__", ())
    for base in type(value).__mro__:
        for name, member in vars(base).items():
            if isinstance(member, (property, types.MemberDescriptorType)):
                yield name


@functools.cache
def compiled(code: str, mode: str) -> types.CodeType:
    result: types.CodeType = compile(code, "--call", mode, dont_inherit=True)
    return result


def failure(error: Exception) -> dict[str, object]:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename not in (__file__, "--call")]
    trace = "".join(traceback.format_list(own[-20:]))
    return {"exception": headline(error), "trace": trace, "in_call": not own, "missing": missing(error)}


def call(steps: list[str], answer: str, variables: dict[str, object]) -> dict[str, object]:
    scope = Scope(variables)
    reply: dict[str, object] = {}
    try:
        exec(compiled("\n".join(steps), "exec"), scope)  # noqa: S102
    except Exception as error:  # noqa: BLE001
        reply = failure(error)
    try:
        result = eval(compiled(answer, "eval"), scope)
        if isinstance(result, types.CoroutineType):
            import asyncio

            result = asyncio.run(result)
        reply["result"] = plain(result)
    except Exception as error:  # noqa: BLE001
        reply = reply or failure(error)
    reply["variables"] = {name: plain(value) for name, value in variables.items() if isinstance(value, (list, dict))}
    return reply


OPERATIONS = {"load": load, "list": outline, "call": call}


def reply_to(line: str) -> str:
    request = json.loads(line)
    reply = OPERATIONS[request.pop("op")](**request)  # type: ignore[operator]
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", True):
            stream.flush()
    return json.dumps(reply)

"""Runs inside Pyodide, as bytecode suits only the Python that made it.

For each NAME.py in sources.zip, compiled.zip gets NAME.pyc, and NAME.json with what it may import.
"""

import ast
import json
import marshal
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER

# The flags of a .pyc that is never checked against its source, and an empty source hash.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
# Pyodide reads its own docstrings, and our code keeps the assertions that it was tested with.
UNSTRIPPED = ("ninefold/", "pyodide/", "_pyodide/", "main.py")
NOT_AT_IMPORT = ("__name__ == '__main__'", "TYPE_CHECKING")


def imported(node: ast.AST, package: list[str]) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        parts = package[: len(package) + 1 - node.level] if node.level else []
        base = ".".join(parts + ([node.module] if node.module else []))
        return [base] + [f"{base}.{alias.name}" for alias in node.names]
    return []


def imports(node: ast.AST, package: list[str], when: str = "eager") -> Iterator[tuple[str, str]]:
    """Each import, and whether it runs with the module (eager) or in a function (lazy)."""
    for name in imported(node, package):
        yield name, when
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        when = "lazy"
    if isinstance(node, ast.If) and ast.unparse(node.test).endswith(NOT_AT_IMPORT):
        when = "lazy"
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from imports(child, package, when)


def is_built_in(path: str) -> bool:
    """Whether the interpreter holds the module frozen, and so never reads its file."""
    name = path.removesuffix(".py").replace("/", ".")
    return name.startswith("importlib._bootstrap") or FrozenImporter.find_spec(name) is not None


def without_docstrings(tree: ast.Module) -> ast.Module:
    """Classes keep theirs, since a dataclass that has none takes time to write its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def without_annotations(tree: ast.Module) -> ast.Module:
    """Those of functions, which nothing reads, would each be compiled as one more function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def compile_all() -> None:
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as out:
        for path in sources.namelist():
            if not path.endswith(".py"):
                continue
            tree = ast.parse(sources.read(path), path)
            if path.startswith("ninefold/"):
                tree = without_annotations(without_docstrings(tree))
            optimize = 0 if path.startswith(UNSTRIPPED) else 2
            code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            bytecode = MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            out.writestr(path + "c", b"" if is_built_in(path) else bytecode)
            found = sorted(set(imports(tree, path.split("/")[:-1])))
            out.writestr(path.removesuffix(".py") + ".json", json.dumps(found))


if __name__ == "__main__":
    compile_all()

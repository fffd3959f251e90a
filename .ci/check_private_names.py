"""Finds the uses of another module's private names that ruff's SLF001 misses.

These are imports, and names given as text to `setattr`, `patch` and the like.
"""

import ast
import re
import sys
from pathlib import Path

PRIVATE = re.compile(r"(^|\.)_(?!_)")
TAKE_A_NAME = {"getattr", "hasattr", "setattr", "delattr", "patch", "object"}


def names_used(node):
    match node:
        case ast.Import(names=names):
            return [alias.name for alias in names]
        case ast.ImportFrom(module=module, names=names):
            return [f"{module}.{alias.name}" for alias in names]
        case ast.Call(func=ast.Name(id=called) | ast.Attribute(attr=called), args=arguments):
            texts = [one.value for one in arguments[:2] if isinstance(one, ast.Constant)]
            return [text for text in texts if called in TAKE_A_NAME and isinstance(text, str)]
    return []


def findings(path):
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        for name in filter(PRIVATE.search, names_used(node)):
            yield f"{path}:{node.lineno}: {name} is private to its module"


if __name__ == "__main__":
    files = sorted(path for folder in sys.argv[1:] for path in Path(folder).rglob("*.py"))
    sys.exit("\n".join(found for path in files for found in findings(path)) or None)

"""Flags, which are true or false, as against numbers."""

import ast
from collections.abc import Mapping

from narrator.scenario.expressions import EXTREMES


def is_flag(node: ast.expr, variables: Mapping[str, bool]) -> bool | None:
    """Whether an expression gives true or false. None if it may give either kind, or reads a built-in name."""
    match node:
        case ast.Constant(value):
            return isinstance(value, bool)
        case ast.Name(name):
            return variables.get(name)
        case ast.UnaryOp(op, operand):
            return is_flag(operand, variables) if isinstance(op, ast.UAdd) else isinstance(op, ast.Not)
        case ast.BinOp():
            return False
        case ast.IfExp(_, body, orelse):
            parts = [body, orelse]
        case ast.Call(ast.Name(name), arguments) if name in EXTREMES:
            parts = arguments
        case _:
            return True
    kinds = {is_flag(part, variables) for part in parts}
    return kinds.pop() if len(kinds) == 1 else None

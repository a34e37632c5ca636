"""Says where each column of a step's result comes from, as far as its code shows.

It gives expressions in the form of DuckDB's syntax tree, so that Rowan works out their meanings as for SQL.
Whatever is not understood is unknown.
"""

import ast
import contextlib
from dataclasses import dataclass, replace
from typing import Any

from dependence import RESULT_NAMES

Expression = dict[str, Any]
UNKNOWN: Expression = {"class": "UNKNOWN"}
# The name of a result with none, and the key for all columns that are not named.
SCALAR, OTHERS = "result", ""

OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
ARITHMETIC = {"add": "+", "sub": "-", "mul": "*", "div": "/"}
AGGREGATES = {name: name for name in ("sum", "mean", "median", "min", "max", "first", "last", "count", "abs")}
AGGREGATES |= {"size": "count", "nunique": "count", "std": "stddev", "quantile": "median", "shift": "lag"}
KEEPING = {"astype", "copy", "drop", "drop_duplicates", "dropna", "fillna", "groupby", "head", "item"}
KEEPING |= {"nlargest", "nsmallest", "query", "reindex", "resample", "rolling", "round", "sample"}
KEEPING |= {"set_index", "sort_index", "sort_values", "tail", "to_dict", "tolist"}


@dataclass(frozen=True)
class Series:
    expression: Expression
    name: str = SCALAR


Frame = dict[str, Expression]
Value = Series | Frame | None


def call(name: str, *arguments: Expression, kind: str = "FUNCTION") -> Expression:
    return {"class": kind, "function_name": name, "children": list(arguments)}


def text_of(node: ast.AST | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def expression_of(value: Value) -> Expression:
    return value.expression if isinstance(value, Series) else UNKNOWN


def aggregated(method: str | None, expression: Expression) -> Expression:
    if method == "diff":
        return call("-", expression, expression)
    if method == "pct_change":
        return call("/", expression, expression)
    if method == "cumsum":
        return call("sum", expression, kind="WINDOW")
    return call(AGGREGATES[method], expression) if method in AGGREGATES else UNKNOWN


class Follower:
    def __init__(self, names: dict[str, Value]) -> None:
        self.names = names

    def value(self, node: ast.AST) -> Value:
        match node:
            case ast.Name(id=name):
                return self.names.get(name)
            case ast.Constant(value=int() | float() as number):
                return Series({"class": "CONSTANT", "value": {"value": float(number)}})
            case ast.Compare():
                return Series({"class": "COMPARISON"})
            case ast.UnaryOp(operand=operand):
                return self.value(operand)
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in OPERATORS:
                return self.combined(OPERATORS[type(operator)], self.value(left), self.value(right))
            case ast.Dict(keys=keys, values=values):
                pairs = zip(map(text_of, keys), values, strict=True)
                return {key: expression_of(self.value(value)) for key, value in pairs if key}
            case ast.List(elts=[only]):
                return self.value(only)
            case ast.Attribute(value=owner, attr="loc" | "iloc" | "values"):
                return self.value(owner)
            case ast.Attribute(value=owner, attr=name):
                return self.selected(self.value(owner), ast.Constant(name))
            case ast.Subscript(value=owner, slice=key):
                return self.selected(self.value(owner), key.elts[-1] if isinstance(key, ast.Tuple) else key)
            case ast.Call():
                return self.called(node)
        return None

    @staticmethod
    def combined(operator: str, left: Value, right: Value) -> Value:
        if not (isinstance(left, Series) and isinstance(right, Series)):
            return None
        names = {left.name, right.name} - {SCALAR}
        return Series(
            call(operator, left.expression, right.expression), names.pop() if len(names) == 1 else SCALAR
        )

    @staticmethod
    def selected(owner: Value, key: ast.AST) -> Value:
        if not isinstance(owner, dict):
            return (
                owner
                if isinstance(key, (ast.Constant, ast.Compare, ast.Slice, ast.UnaryOp, ast.Call))
                else None
            )
        if name := text_of(key):
            return Series(owner.get(name, owner.get(OTHERS, UNKNOWN)), name)
        # A mask or a list of names leaves what the columns mean. A variable may hold either, or one name.
        return None if isinstance(key, (ast.Name, ast.Constant)) else owner

    def called(self, node: ast.Call) -> Value:
        match node.func, node.args:
            case ast.Name(id="len"), _:
                return Series(call("count"))
            case ast.Name(id="float" | "round" | "abs" | "int"), [first, *_]:
                return self.value(first)
            case ast.Attribute(value=ast.Name(id="pd"), attr="DataFrame"), [first]:
                return None if node.keywords else self.value(first)
            case ast.Attribute(value=ast.Name(id="np"), attr=method), [first, *_]:
                return Series(aggregated(method, expression_of(self.value(first))))
            case ast.Attribute(value=owner, attr=method), arguments:
                options = {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}
                value = self.value(owner)
                if method in KEEPING:
                    return value
                if isinstance(value, Series):
                    return self.series_method(value, method, arguments, options)
                return None if value is None else self.frame_method(value, method, arguments, options)
        return None

    def series_method(
        self, series: Series, method: str, arguments: list[ast.expr], options: dict[str, ast.expr]
    ) -> Value:
        first = arguments[0] if arguments else None
        if method in ("reset_index", "to_frame", "rename"):
            renamed = replace(series, name=text_of(options.get("name", first)) or series.name)
            return renamed if method == "rename" or "drop" in options else {renamed.name: series.expression}
        if method in ARITHMETIC and first:
            return self.combined(ARITHMETIC[method], series, self.value(first))
        if method == "unstack":
            return {OTHERS: series.expression}
        if method == "value_counts":
            count = call("count")
            return (
                Series(call("/", count, call("count", kind="WINDOW")), "proportion")
                if "normalize" in options
                else Series(count, "count")
            )
        if method == "agg" and isinstance(first, ast.List):
            return {name: aggregated(name, series.expression) for name in map(text_of, first.elts) if name}
        if method == "agg" and not first:
            return {name: aggregated(text_of(how), series.expression) for name, how in options.items()}
        return replace(
            series,
            expression=aggregated(
                text_of(first) if method in ("agg", "transform") else method, series.expression
            ),
        )

    def frame_method(
        self, frame: Frame, method: str, arguments: list[ast.expr], options: dict[str, ast.expr]
    ) -> Value:
        first = arguments[0] if arguments else None

        def column(name: ast.AST | None, how: ast.AST | None) -> Expression:
            return aggregated(text_of(how), frame.get(text_of(name) or "", UNKNOWN))

        if method == "reset_index":
            return frame
        if method == "size":
            return Series(call("count"))
        if method == "assign":
            return frame | {name: expression_of(self.value(value)) for name, value in options.items()}
        if method == "merge" and first:
            other = self.value(first)
            return other | frame if isinstance(other, dict) else frame
        if method == "rename" and isinstance(pairs := options.get("columns"), ast.Dict):
            new = {text_of(old): text_of(name) for old, name in zip(pairs.keys, pairs.values, strict=True)}
            return {new.get(name) or name: expression for name, expression in frame.items()}
        if method == "pivot_table":
            return {OTHERS: column(options.get("values"), options.get("aggfunc", ast.Constant("mean")))}
        if method == "agg" and isinstance(first, ast.Dict):
            return {
                text_of(name) or "?": column(name, how)
                for name, how in zip(first.keys, first.values, strict=True)
            }
        if method == "agg" and not first:
            return {
                name: column(*how.elts)
                for name, how in options.items()
                if isinstance(how, ast.Tuple) and len(how.elts) == 2
            }
        if method in AGGREGATES:
            return {name: aggregated(method, expression) for name, expression in frame.items()}
        return None

    def follow(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                self.names[name] = self.value(value)
            case ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name), slice=key)], value=value) if (
                column := text_of(key)
            ) and isinstance(frame := self.names.get(name), dict):
                frame[column] = expression_of(self.value(value))
            case _:
                self.forget_changed(statement)

    def forget_changed(self, statement: ast.stmt) -> None:
        for node in ast.walk(statement):
            assigned = isinstance(getattr(node, "ctx", None), ast.Store)
            in_place = isinstance(node, ast.Call) and any(
                keyword.arg == "inplace" for keyword in node.keywords
            )
            for inner in ast.walk(node) if assigned or in_place else ():
                if isinstance(inner, ast.Name):
                    self.names[inner.id] = None


def size_of(expression: Expression, limit: int) -> int:
    """Stops counting at `limit`, since a value that is used twice in each of many lines doubles each time."""
    size = 1
    for child in expression.get("children", ()):
        size += size_of(child, limit - size) if size < limit else 0
    return size


def result_expressions(tree: ast.Module, tables: dict[str, tuple[str, list[str]]]) -> Frame:
    """`tables` gives, for each variable that holds one, the table's name and its columns."""
    largest = 60
    follower = Follower(
        {
            variable: {column: {"class": "COLUMN_REF", "column_names": [table, column]} for column in columns}
            for variable, (table, columns) in tables.items()
        }
    )
    with contextlib.suppress(RecursionError):
        for statement in tree.body:
            follower.follow(statement)
        for name in RESULT_NAMES:
            if value := follower.names.get(name):
                frame = (
                    {value.name: value.expression, SCALAR: value.expression}
                    if isinstance(value, Series)
                    else value
                )
                return {
                    key: own if size_of(own, largest) < largest else UNKNOWN for key, own in frame.items()
                }
    return {}

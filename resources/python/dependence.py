"""Whether what a step gives back can depend on the open tables, judged from its syntax alone."""

import ast

RESULT_NAMES = {"result", "RESULT"}


def names_in(node: ast.AST) -> set[str]:
    return {child.id for child in ast.walk(node) if isinstance(child, ast.Name)}


def flows(node: ast.AST) -> tuple[set[str], set[str]]:
    """The names that a statement or expression reads, and those it may pass their values on to."""
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.NamedExpr)):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        return names_in(node.value) if node.value else set(), set().union(*map(names_in, targets))
    if isinstance(node, (ast.For, ast.If, ast.While)):
        inside = {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        return names_in(node.iter if isinstance(node, ast.For) else node.test), inside
    if isinstance(node, ast.FunctionDef):
        return names_in(node), {node.name}
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        # model.fit(data) and rows.append(row) change what they are called on.
        return names_in(node), names_in(node.value.func)
    return set(), set()


def depends_on(tree: ast.Module, tables: set[str]) -> bool:
    edges = [flows(node) for node in ast.walk(tree)]
    # A table's name that the code first fills with something of its own is no longer the table.
    replaced = {
        name
        for statement in tree.body
        if isinstance(statement, ast.Assign) and not names_in(statement.value) & tables
        for target in statement.targets
        if isinstance(target, ast.Name)
        for name in names_in(target)
    }
    reached = tables - replaced
    while more := {name for reads, writes in edges if reads & reached for name in writes} - reached:
        reached |= more
    assigned = names_in(tree) & RESULT_NAMES
    return bool(assigned & reached if assigned else reached)

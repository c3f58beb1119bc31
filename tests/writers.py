"""Finding the modules that write each field of some classes, by reading their source.

A write is an assignment, a deletion, or a call that changes a collection. It counts for every class with a field of
that name, unless the object's annotation, constructor or name says what it is, or the module is certain to write one
of those fields anyway.
"""

import ast
import re
from collections import defaultdict
from inspect import signature

_CHANGES = {"append", "extend", "insert", "remove", "pop", "popitem", "clear", "sort", "reverse"}
_CHANGES |= {"add", "discard", "update", "setdefault"}
_SAYS_NOTHING = {"T", "Any", "object"}


def writers(classes, sources):
    """Maps `Class.field` to the names of the `sources` that write it. Those are syntax trees, by name."""
    declared = {each.__name__: _fields(each) for each in classes}
    owners, types = defaultdict(dict), defaultdict(set)  # both by the name of a field
    for each in classes:
        for name, words in declared[each.__name__].items():
            first = next(base for base in reversed(each.__mro__) if name in declared.get(base.__name__, ()))
            owners[name][each.__name__] = f"{first.__name__}.{name}"
            types[name] |= words
    found = defaultdict(set)
    for module, tree in sources.items():
        in_scope = {node.asname or node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
        named_for_a_class = {name.lower(): {name} for name in in_scope if name.istitle()}
        candidates = []
        for target, is_call, names in _writes(tree, named_for_a_class):
            if is_call and not types[target.attr] & {"list", "set", "dict"}:
                continue
            holder = target.value
            is_field = isinstance(holder, ast.Attribute)
            known = types[holder.attr] if is_field else names.get(getattr(holder, "id", ""))
            kinds = known if known and not known & _SAYS_NOTHING else declared
            candidates.append({field for kind, field in owners[target.attr].items() if kind in kinds})
        certain = {field for each in candidates if len(each) == 1 for field in each}
        for each in candidates:
            for field in each & certain or each:
                found[field].add(module)
    return found


def _fields(kind):
    return {name: _words(str(each.annotation)) for name, each in signature(kind).parameters.items()}


def _words(annotation):
    return set(re.findall(r"\w+", annotation))


def _writes(node, names):
    """Yields each attribute that is written, whether by a call, and the classes that are known for the variables."""
    if isinstance(node, ast.ClassDef):
        names = names | {"self": {node.name}}
    elif isinstance(node, ast.FunctionDef):
        names = names | dict(_variables(node))
    target = None
    if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
        target = node
    elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _CHANGES:
        target = node.func.value
    while isinstance(target, ast.Subscript):
        target = target.value
    if isinstance(target, ast.Attribute):
        yield target, isinstance(node, ast.Call), names
    for child in ast.iter_child_nodes(node):
        yield from _writes(child, names)


def _variables(function):
    for node in ast.walk(function):
        match node:
            case ast.arg(arg=name, annotation=ast.expr() as annotation):
                yield name, _words(ast.unparse(annotation))
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=ast.Name(id=kind))):
                if kind.lstrip("_").istitle():
                    yield name, {kind}

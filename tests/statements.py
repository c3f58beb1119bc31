"""Compiling each SQL statement once for all worlds, where SQLAlchemy would do it again for each one's engine."""


class _Compiled(dict):
    """SQLAlchemy's keys begin with an engine's own dialect. All engines of one kind are set up alike here."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, statement):
        super().__setitem__((key[0].name, *key[1:]), statement)


_COMPILED = _Compiled()


def share_compiled(engine):
    engine.update_execution_options(compiled_cache=_COMPILED)

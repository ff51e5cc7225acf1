"""For the queries of every request: Django takes longer to write their SQL than to run it."""

from collections.abc import Callable, Collection, Hashable
from copy import copy
from functools import cache
from typing import Any

from django.db import connections
from django.db.models import QuerySet

_STAND_IN = 1_987_654_320  # An id that no query has as a constant.


def prepared[Row](build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """`build` runs once for each set of keyword arguments. Its positional arguments are ids,
    which it may only filter by."""

    @cache
    def compiled(count: int, **options: Hashable) -> tuple[QuerySet[Any, Row], Any, str, Any]:
        queryset = build(*range(_STAND_IN, _STAND_IN + count), **options)
        compiler = queryset.query.get_compiler(queryset.db)
        sql, parameters = compiler.as_sql()
        return queryset, compiler, sql, parameters

    def run(*ids: int, **options: Hashable) -> list[Row]:
        queryset, compiler, sql, parameters = compiled(len(ids), **options)
        real = dict(enumerate(ids, _STAND_IN))
        bound = [
            real.get(value, value) if isinstance(value, int) else value for value in parameters
        ]
        # Copies, as threads share the originals. Django still makes the rows into objects.
        compiler, queryset = copy(compiler), queryset.all()
        compiler.connection, compiler.as_sql = connections[queryset.db], lambda: (sql, bound)
        queryset.query.get_compiler = lambda *args, **kwargs: compiler  # type: ignore[method-assign]
        return list(queryset)

    return run


def padded(ids: Collection[int]) -> list[int]:
    """For an `in` of any length: SQL is kept for each length, so only powers of two are used."""
    return [*ids, *[0] * (2 ** len(ids).bit_length() - len(ids))]

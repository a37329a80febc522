"""Turns the values of a request file or a log into exchanges."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from .documents import Document, read_documents
from .errors import InputError
from .json_input import whole_number

REQUEST_CONTEXT = ("platform", "endpoint", "betas", "api_version", "model")
ACCOUNT_CONTEXT = ("account", "legacy_account")


@dataclass(frozen=True)
class Exchange:
    """A request, with whatever else was saved with it."""

    id: Any
    where: str
    request: Any
    context: dict[str, Any] = field(default_factory=dict)
    account: dict[str, Any] = field(default_factory=dict)
    response: Any = None
    status: int | None = None

    def under(self, context: dict[str, Any], account: dict[str, Any]) -> "Exchange":
        """Return the exchange with some of its context replaced."""
        return replace(
            self, context=self.context | context, account=self.account | account
        )

    @property
    def is_batch(self) -> bool:
        request = self.request
        return (
            isinstance(request, dict)
            and "requests" in request
            and "messages" not in request
        )


Reader = Callable[[Document], Iterator[Exchange | InputError]]


def exchanges_in(document: Document) -> Iterator[Exchange | InputError]:
    """Read a request, a log line, a Batches body or item, or a list of those."""
    if not isinstance(document.value, list):
        yield _exchange(document.value, document.where)
    elif not document.value:
        yield InputError(f"{document.where}: the list holds no request")
    else:
        for index, value in enumerate(document.value):
            yield _exchange(value, f"{document.where}#{index}")


def read_exchanges(
    paths: Iterable[str],
    reader: Reader = exchanges_in,
    progress: Callable[[int], None] | None = None,
) -> Iterator[Exchange | InputError]:
    """Yield the exchanges of some files, with an error in place of each bad one."""
    for path in paths:
        is_empty = True
        for document in read_documents(path, progress):
            is_empty = False
            yield from (
                [document] if isinstance(document, InputError) else reader(document)
            )
        if is_empty:
            yield InputError(f"{path}: the file holds no request")


def _exchange(value: Any, where: str) -> Exchange | InputError:
    if not isinstance(value, dict):
        return InputError(f"{where}: expected a request, which is a JSON object")
    if "messages" in value:
        return Exchange(where, where, value)
    if "params" in value:
        return Exchange(where, where, {"requests": [value]})
    if "request" not in value:
        exchange = Exchange(where, where, value)
        if exchange.is_batch and not (
            isinstance(value["requests"], list) and value["requests"]
        ):
            return InputError(f"{where}: a batch's requests must be a list of items")
        return exchange
    status = value.get("status")
    if isinstance(status, str) and status.isdecimal():
        status = int(status[:9])
    if status is not None and (status := whole_number(status)) is None:
        return InputError(f"{where}: status must be a whole number")
    if type(value.get("legacy_account") or False) is not bool:
        return InputError(f"{where}: legacy_account must be true or false")
    context, account = (
        {name: value[name] for name in names if value.get(name) is not None}
        for names in (REQUEST_CONTEXT, ACCOUNT_CONTEXT)
    )
    return Exchange(
        where if value.get("id") is None else value["id"],
        where,
        value["request"],
        {"betas": None, **context},
        account,
        value.get("response"),
        status,
    )

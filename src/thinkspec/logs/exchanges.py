"""Turns the values of any known file into exchanges."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ..common.errors import InputError
from ..common.files import decode
from ..common.json_input import parse_json, whole_number
from ..common.rules_package import Toolkit, load_rules, toolkit_of
from ..wire.codings import Decoder
from ..wire.http import header_context, is_for_another_vendor, route_of, unwrapped
from . import debug_log
from .calls import HttpCall, kept_headers
from .documents import Document, read_documents
from .other_formats import seems_to_be
from .recordings import mapping, recorded_calls

REQUEST_CONTEXT = ("platform", "endpoint", "betas", "api_version", "model")
ACCOUNT_CONTEXT = ("account", "legacy_account")

_HISTORY_KEY = re.compile(r"""["']messages["']\s*:\s*\[""")
_OTHER_API = re.compile(r"/(?:chat/completions|v1/responses|v1/embeddings)\b")
_MAGIC = {b"\x1f\x8b": "gzip", b"\x28\xb5": "zstd"}
# Recorders often unpack a body and leave its Content-Encoding.
_UNPACKED = re.compile(rb'\s*(?:\{\s*"|event:|data:)|\0\0')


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
    # Why the response's body could not be unpacked.
    response_problem: str | None = None
    # A body in another vendor's format, which no rule is about.
    is_foreign: bool = False
    # Whether the URL asked for a stream, so that `stream` was added to the body.
    streams_by_url: bool = False

    def under(self, context: dict[str, Any], account: dict[str, Any]) -> "Exchange":
        """Return the exchange with some of its context replaced."""
        return replace(
            self, context=self.context | context, account=self.account | account
        )

    @property
    def is_batch(self) -> bool:
        return _is_batch(self.request)

    def reports(
        self, rules: Any, check: Callable[..., Any] | None = None
    ) -> Iterator[tuple[Any, Any]]:
        """Yield the id and the report of the request, or of each item of a batch."""
        check = check or rules.validate
        if self.is_foreign:
            yield self.id, rules.Report([], None)
        elif not self.is_batch:
            yield self.id, check(self.request, **self.context)
        elif isinstance(items := self.request["requests"], Iterator):
            validate_items = toolkit_of(rules).validate_items
            yield from validate_items(items, check=check, **self.context)
        else:
            body = self.request | {"requests": list(items)}
            yield from rules.validate_batch(body, check=check, **self.context)


def read_exchanges(
    paths: Iterable[str],
    rules: Any = None,
    progress: Callable[[int], None] | None = None,
) -> Iterator[Exchange | InputError]:
    """Yield the exchanges of some files, with an error in place of each bad one."""
    toolkit = toolkit_of(load_rules(rules))
    for path in paths:
        is_empty = True
        for document in read_documents(path, progress):
            if isinstance(document, InputError):
                is_empty = False
                yield document
                continue
            for where, value in _values(document):
                try:
                    found: Exchange | InputError | None = _read(value, where, toolkit)
                except InputError as error:
                    found = error
                if found:
                    is_empty = False
                    yield found
        if is_empty:
            yield InputError(f"{path}: no request to the Messages API was found")


def _values(document: Document) -> list[tuple[str, Any]]:
    value = document.value
    if (calls := recorded_calls(value)) is not None:
        return [(f"{document.file}#{index}", call) for index, call in calls]
    # CloudWatch gives each entry as a string.
    if isinstance(events := mapping(value).get("events"), list) and events:
        value = [mapping(each).get("message", each) for each in events]
    if isinstance(value, list) and value:
        return [(f"{document.where}#{index}", each) for index, each in enumerate(value)]
    return [(document.where, value)]


def _read(value: Any, where: str, toolkit: Toolkit) -> Exchange | None:
    if isinstance(value, HttpCall):
        return _from_call(value, where, toolkit)
    if isinstance(value, str) and "ModelInvocationLog" in value:
        value = _parsed(value, where)
    if value == []:
        raise InputError(f"{where}: the list holds no request")
    if not isinstance(value, dict) or "messages" in value:
        return Exchange(where, where, _request(value, where))
    if "params" in value and (
        "custom_id" in value or "messages" in mapping(value["params"])
    ):
        return Exchange(where, where, {"requests": [value]})
    if value.get("schemaType") == "ModelInvocationLog":
        return _from_invocation_log(value, where, toolkit)
    if "modelInput" in value:
        return _from_bedrock_batch(value, where)
    if "request" in value or "body" in value:
        return _from_log(value, where, toolkit)
    if debug_log.MARKER in (text := str(value.get("message") or value.get("msg"))):
        call = debug_log.call_in(text, where, 1)
        return _from_call(call, where, toolkit) if call else None
    return Exchange(where, where, _request(value, where))


def _is_batch(request: Any) -> bool:
    return type(request) is dict and "requests" in request and "messages" not in request


def _parsed(body: Any, where: str) -> Any:
    text = decode(body, where) if isinstance(body, bytes) else body
    is_json = isinstance(text, str) and text.lstrip().startswith(("{", "["))
    return parse_json(text, f"{where}, in its body") if is_json else text


def _request(value: Any, where: str) -> Any:
    request = _parsed(value, where)
    if _is_batch(request):
        if not (isinstance(items := request["requests"], list | Iterator) and items):
            raise InputError(f"{where}: a batch's requests must be a list of items")
    elif what := seems_to_be(request):
        problem = "expected a request, which is a JSON object with messages"
        raise InputError(f"{where}: {problem}; this seems to be {what}")
    return request


def _from_log(line: dict[str, Any], where: str, toolkit: Toolkit) -> Exchange:
    if line.get("refused_by") == "thinkspec":
        # The proxy gave this answer, so it says nothing of the API.
        line = line | {"status": None, "response": None}
    answer = mapping(line.get("response"))
    codes = (
        each.get(key)
        for each in (line, answer)
        for key in ("status", "status_code", "statusCode")
    )
    status = (
        line["status"]
        if line.get("status") is not None
        else next((each for each in codes if str(each).isdecimal()), None)
    )
    if isinstance(status, str) and status.isdecimal():
        status = int(status[:9])
    if status is not None and (status := whole_number(status)) is None:
        raise InputError(f"{where}: status must be a whole number")
    if type(line.get("legacy_account") or False) is not bool:
        raise InputError(f"{where}: legacy_account must be true or false")
    context, account = (
        {name: line[name] for name in names if line.get(name) is not None}
        for names in (REQUEST_CONTEXT, ACCOUNT_CONTEXT)
    )
    holder = line
    request: Any = line.get("request", line.get("body"))
    if "body" in mapping(request) and "messages" not in request:
        holder, request = request, request["body"]
    response = line.get("response")
    if response is None and line.get("error"):
        response = {"error": line["error"]}
    if bodies := [answer[key] for key in ("body", "body_raw") if key in answer]:
        response = next(filter(None, bodies), None)
    elif answer and answer.keys() <= {
        "status",
        "status_code",
        "statusCode",
        "headers",
        "timestamp",
    }:
        response = None
    implied: dict[str, Any] = {"betas": None}
    url = str(holder.get("url") or holder.get("path"))
    if route := route_of(url, toolkit):
        implied |= route.context
    elif other := _OTHER_API.search(url):
        raise InputError(f"{where}: this is a request to another API, {other[0]}")
    elif isinstance(holder.get("modelId"), str):
        implied |= {"platform": "bedrock", "model": holder["modelId"]}
    if headers := mapping(holder.get("headers")):
        kept = kept_headers(list(headers.items()))
        implied |= header_context(kept, implied.get("platform", ""))
    name, context = where if line.get("id") is None else line["id"], implied | context
    request = _parsed(request, where)
    is_foreign = _is_foreign(request, context, toolkit)
    # What the API refused may be any value, and is a request all the same.
    was_refused = status == 400 and "request" in line
    if not is_foreign and (not was_refused or _is_batch(request)):
        request = _request(request, where)
    return Exchange(
        name, where, request, context, account, response, status, None, is_foreign
    )


def _is_foreign(request: Any, context: dict[str, Any], toolkit: Toolkit) -> bool:
    is_converse = context.get("endpoint") == "converse" or "modelId" in mapping(request)
    return not is_converse and is_for_another_vendor(request, context, toolkit)


def _from_invocation_log(
    line: dict[str, Any], where: str, toolkit: Toolkit
) -> Exchange:
    operation, given = str(line.get("operation")), mapping(line.get("input"))
    if "inputBodyJson" not in given:
        place = "is in S3" if "inputBodyS3Path" in given else "was not logged"
        raise InputError(f"{where}: the request's body {place}")
    request = _parsed(given["inputBodyJson"], where)
    context = {"platform": "bedrock", "model": str(line.get("modelId"))}
    streams = operation.endswith("ResponseStream") and isinstance(request, dict)
    if operation.startswith("Converse"):
        context["endpoint"] = "converse"
    elif streams:
        request = request | {"stream": True}
    return Exchange(
        line.get("requestId") or where,
        where,
        request,
        context,
        {"account": line["accountId"]} if line.get("accountId") else {},
        mapping(line.get("output")).get("outputBodyJson"),
        400 if line.get("errorCode") == "ValidationException" else None,
        is_foreign=_is_foreign(request, context, toolkit),
        streams_by_url=streams,
    )


def _from_bedrock_batch(line: dict[str, Any], where: str) -> Exchange:
    """The job names the model, so only `anthropic_version` shows that this is Claude's."""
    request = _parsed(line["modelInput"], where)
    is_claude = mapping(request).keys() >= {"messages", "max_tokens"}
    return Exchange(
        line.get("recordId") or where,
        where,
        request,
        {"platform": "bedrock"},
        response=line.get("modelOutput"),
        is_foreign=not is_claude and "anthropic_version" not in mapping(request),
    )


def _from_call(call: HttpCall, where: str, toolkit: Toolkit) -> Exchange | None:
    route = route_of(call.url, toolkit)
    if route is None and call.is_pasted and "$" not in call.url:
        raise InputError(f"{where}: the URL is not one of the Messages API or Converse")
    if not call.is_pasted:
        # Mail and SMS services have a /v1/messages too.
        is_ours = call.is_debug_line or "anthropic" in f"{call.url}{list(call.headers)}"
        if not route or not (is_ours or _HISTORY_KEY.search(str(call.body))):
            return None
    if not call.body:
        raise InputError(f"{where}: the request's body was not recorded")
    context: dict[str, Any] = (
        dict(route.context) if route else {"platform": "claude_api"}
    )
    try:
        body = _unpacked(call.body, "".join(call.headers.get("content-encoding", ())))
        body = decode(body, where) if isinstance(body, bytes) else body
        if isinstance(body, str):
            body = parse_json(body, f"{where}, in its body")
        body = unwrapped(body, context) if route and route.wrapped else body
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{where}: the request's body: {error}") from None
    if (is_foreign := _is_foreign(body, context, toolkit)) and not call.is_pasted:
        return None
    if streams := bool(route and route.streams and isinstance(body, dict)):
        body = body | {"stream": True}
    context |= header_context(call.headers, context["platform"])
    if call.has_all_betas is not None:
        context["betas"] = (context["betas"] or []) if call.has_all_betas else None
    try:
        response, problem = _unpacked(call.response, call.response_coding), None
        if call.lacks_response:
            problem = "its body was not recorded"
    except ValueError as error:
        response, problem = None, str(error)
    body = _request(body, where) if _is_batch(body) else body
    return Exchange(
        where,
        where,
        body,
        context,
        {},
        response,
        call.status,
        problem,
        is_foreign,
        streams,
    )


def _unpacked(body: Any, coding: str) -> Any:
    if not isinstance(body, bytes) or _UNPACKED.match(body):
        return body
    return Decoder(_MAGIC.get(body[:2], coding)).decode(body)

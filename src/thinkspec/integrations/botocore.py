"""Guards a `bedrock-runtime` client of boto3: invoke and Converse, streamed or not."""

import io
from collections.abc import Iterator
from typing import Any, TypeVar, Unpack

from botocore.awsrequest import AWSResponse
from botocore.eventstream import EventStream
from botocore.response import StreamingBody

from ..guard.gate import Gate, Options
from ..guard.guarded_call import REFUSAL_HEADERS, GuardedCall
from ..guard.refusals import our_words
from ..guard.taps import Tap

__all__ = ["guard"]

Client = TypeVar("Client")

_SERVICE = "bedrock-runtime"
_KEY = "thinkspec"


def guard(client: Client, **options: Unpack[Options]) -> Client:
    """Guard a client in place, and return it. Options are `Guard`'s.

    A refusal is the client's own `ValidationException`. Guarding again replaces the guard.
    """
    meta = client.meta  # type: ignore[attr-defined]
    if (service := meta.service_model.service_name) != _SERVICE:
        raise ValueError(f"expected a {_SERVICE} client, not one for {service}")
    gate = Gate(**options)

    # This runs before the request is signed, so its body may still be changed.
    def before(params: dict[str, Any], context: dict[str, Any], **_: Any) -> Any:
        with gate.log.own_faults("check a request"):
            guarded = GuardedCall(
                gate, params["method"], params["url"], params["headers"]
            )
            if guarded.is_checked:
                if hasattr(params["body"], "read"):
                    params["body"] = params["body"].read()
                guarded.check(params["body"])
                if guarded.refusal:
                    return _refusal(params["url"], guarded)
                params["body"] = guarded.new_bytes() or params["body"]
                _replace_headers(params["headers"], guarded)
                context[_KEY] = guarded
        return None

    def again(
        response: Any,
        request_dict: dict[str, Any],
        endpoint: Any,
        operation: Any,
        **_: Any,
    ) -> bool | None:
        """Send a repaired request as a call of its own, so that it uses up no attempt."""
        guarded = request_dict["context"].get(_KEY)
        if not (
            guarded and response and guarded.needs_reading(response[0].status_code)
        ):
            return None
        if not guarded.retry(response[1]):
            return None
        request_dict["body"] = guarded.new_bytes()
        _replace_headers(request_dict["headers"], guarded)
        http_response, parsed = endpoint.make_request(operation, request_dict)
        # A handler cannot return another answer, so the refused one is overwritten.
        vars(response[0]).update(vars(http_response))
        response[1].clear()
        response[1].update(parsed)
        return False

    def failed(context: dict[str, Any], **_: Any) -> None:
        if guarded := context.get(_KEY):
            guarded.finish(None)

    def after(
        http_response: Any, parsed: dict[str, Any], context: dict[str, Any], **_: Any
    ) -> None:
        if guarded := context.get(_KEY):
            guarded.finish(http_response.status_code)
            with gate.log.own_faults("word a refusal"):
                _annotate(guarded, parsed)
        if guarded and http_response.status_code == 200:
            with gate.log.own_faults("record a response"):
                _watch(guarded, http_response, parsed)

    handlers: dict[str, Any] = {
        "before-call": before,
        "needs-retry": again,
        "after-call": after,
        "after-call-error": failed,
    }
    for event, handler in handlers.items():
        name, identity = f"{event}.{_SERVICE}", f"{_KEY}-{event}"
        meta.events.unregister(name, unique_id=identity)
        register = (
            meta.events.register_first if handler is again else meta.events.register
        )
        register(name, handler, unique_id=identity)
    return client


def _replace_headers(headers: dict[str, Any], guarded: GuardedCall) -> None:
    own = guarded.request_headers()
    headers.update({name: own[name.lower()] for name in headers if name.lower() in own})


def _annotate(guarded: GuardedCall, parsed: dict[str, Any]) -> None:
    """Say in the answer what we changed, and why the API refused the request."""
    parsed["ResponseMetadata"]["HTTPHeaders"].update(guarded.response_headers())
    if guarded.cause:
        text = f"{parsed['Error']['Message']}\n{our_words(guarded.cause.errors)}"
        parsed["Error"]["Message"] = parsed["message"] = text


def _refusal(url: str, guarded: GuardedCall) -> tuple[Any, dict[str, Any]]:
    message = guarded.refusal_body()["error"]["message"]
    headers = dict(REFUSAL_HEADERS)
    return AWSResponse(url, 400, headers, None), {
        "Error": {"Code": "ValidationException", "Message": message},
        "message": message,
        "ResponseMetadata": {
            "HTTPStatusCode": 400,
            "HTTPHeaders": headers,
            "RetryAttempts": 0,
        },
    }


def _watch(guarded: GuardedCall, http_response: Any, parsed: dict[str, Any]) -> None:
    key = "stream" if "stream" in parsed else "body"
    body = parsed.get(key)
    kind = "eventstream" if isinstance(body, EventStream) else "json"
    if not (tap := guarded.tap(200, {"content-type": kind})):
        return
    if isinstance(body, EventStream):
        parsed[key] = _TappedEvents(body, tap)
    elif isinstance(body, StreamingBody):
        length = http_response.headers.get("content-length")
        parsed[key] = StreamingBody(_TappedBody(body, tap), length)
    else:
        tap.see(http_response.content)
        tap.see(None)


class _TappedEvents(EventStream):  # type: ignore[misc]
    def __init__(self, events: Any, tap: Tap) -> None:
        self._events, self._tap = events, tap

    def __iter__(self) -> Iterator[Any]:
        try:
            for event in self._events:
                self._tap.see(event)
                yield event
        finally:
            self._tap.see(None)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._events, name)

    def close(self) -> None:
        self._events.close()
        self._tap.see(None)


class _TappedBody(io.RawIOBase):
    def __init__(self, body: Any, tap: Tap) -> None:
        self._body, self._tap = body, tap

    def __getattr__(self, name: str) -> Any:
        """`set_socket_timeout` looks for the socket in here."""
        return getattr(self.__dict__["_body"]._raw_stream, name)

    def tell(self) -> int:
        return int(self._body.tell())

    def readable(self) -> bool:
        return True

    def read(self, size: int | None = -1) -> bytes:
        is_all = size is None or size < 0
        data: bytes = self._body.read(None if is_all else size)
        self._tap.see(data)
        if is_all or (size and not data):
            self._tap.see(None)
        return data

    def readinto(self, buffer: Any) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._body.close()
        super().close()

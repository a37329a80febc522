"""Sends trials through the official SDK, and adds each answer to a log."""

import json
import logging
import os
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ...common.errors import InputError
from ...common.files import read_text
from ...common.limits import PAGE_BYTES
from ...spec.loading.load import Spec
from .answers import LOG_FORMAT, Answer, Trial, logged

# A request for more is streamed, and ended as soon as the API has taken it.
MOST_TOKENS_RUN = 4096
_RETRIES, _SECONDS_TO_WAIT = 6, 180
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD")
_SHORTEST_SECRET = 8


def answers_in(
    path: Path, model: str, platform: str, host: str | None, spec: Spec
) -> dict[str, Answer]:
    """Return the final answers that a log has of this model, from this host if one is given."""
    text = read_text(path, PAGE_BYTES) if path.is_file() else ""
    return {
        line["probe"]["id"]: answer
        for line, answer in logged(text, str(path))
        if (line["probe"]["model"], line.get("platform")) == (model, platform)
        and line.get("host", "") == (host or line.get("host"))
        and answer.is_final(spec.probes)
    }


def output_bound(trial: Trial) -> int:
    wanted = trial.request.get("max_tokens")
    return (
        min(max(wanted, 0), MOST_TOKENS_RUN) if type(wanted) is int else MOST_TOKENS_RUN
    )


class Asker:
    def __init__(
        self, spec: Spec, model: str, platform: str, base_url: str | None, log: Path
    ) -> None:
        try:
            import anthropic
        except ImportError:
            raise InputError(
                "probe needs the anthropic package: install the sdk extra"
            ) from None
        self._sdk, self._model, self._platform, self._log = (
            anthropic,
            model,
            platform,
            log,
        )
        # The SDK's own default may be a version that refuses every sampling field.
        self._version_in_body = platform in spec.probes.versions
        self._version = spec.probes.versions.get(platform) or next(
            name for name, each in spec.api.versions.items() if each.default
        )
        # Its debug log holds headers.
        logging.getLogger("anthropic").setLevel(logging.WARNING)
        self._secrets = {
            value for name, value in os.environ.items() if _SECRET_NAME.search(name)
        }
        self._secrets.update(re.findall(r"://[^/]*:([^/]*)@", base_url or ""))
        options = {"base_url": base_url} if base_url else {}
        try:
            kind = getattr(anthropic, spec.platforms[platform].sdk_client or "")
            self._client = kind(
                max_retries=_RETRIES, timeout=_SECONDS_TO_WAIT, **options
            )
        except Exception as error:
            raise InputError(
                self._without_secrets(f"no client for {platform}: {error}")
            ) from None
        self.host: str = self._client.base_url.host

    def ask(self, trial: Trial) -> Answer:
        request, context = trial.request, {"api_version": self._version} | trial.context
        wanted = request.get("max_tokens")
        if (
            isinstance(wanted, int | float)
            and wanted > MOST_TOKENS_RUN
            and "endpoint" not in context
        ):
            request = request | {"stream": True}
        headers = {"anthropic-version": context["api_version"]}
        if self._version_in_body:
            # There the SDK would put its own version in the body.
            request, headers = {
                "anthropic_version": context["api_version"]
            } | request, {}
        if trial.betas:
            headers["anthropic-beta"] = ",".join(trial.betas)
        try:
            status, body = 200, self._sent(request, headers, context.get("endpoint"))
        except self._sdk.APIStatusError as error:
            status, body = error.status_code, error.body
        except Exception as error:
            raise InputError(
                self._without_secrets(f"the API was not reached: {error}")
            ) from None
        body = json.loads(self._without_secrets(json.dumps(body, default=str)))
        self._write(
            {
                "probe": {"model": self._model, "id": trial.id, "format": LOG_FORMAT},
                "id": trial.id,
                "time": datetime.now(UTC).isoformat(timespec="seconds"),
                "platform": self._platform,
                "host": self.host,
                "betas": trial.betas,
                **context,
                "request": request,
                "status": status,
                "response": body,
            }
        )
        return Answer(status, body)

    def _sent(
        self, request: dict[str, Any], headers: dict[str, str], endpoint: str | None
    ) -> Any:
        # The SDK's own methods would check the request, and add to it.
        path = (
            "/v1/messages/count_tokens"
            if endpoint == "count_tokens"
            else "/v1/messages"
        )
        call = {
            "body": dict(request),
            "cast_to": object,
            "options": {"headers": headers},
        }
        if request.get("stream") is not True:
            return self._client.post(path, **call)
        self._client.post(
            path, **call, stream=True, stream_cls=self._sdk.Stream[object]
        ).close()
        return None

    def _without_secrets(self, text: str) -> str:
        for secret in self._secrets:
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "[left-out]")
        return text

    def _write(self, line: dict[str, Any]) -> None:
        with self._log.open("a+b") as file:
            file.seek(max(file.tell() - 1, 0))
            start = "" if file.read(1) in (b"", b"\n") else "\n"
            file.write(f"{start}{json.dumps(line)}\n".encode())

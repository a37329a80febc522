"""Reads pasted curl commands. Nothing is run, expanded or fetched."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..common.errors import InputError
from .calls import HttpCall, kept_headers

STARTS_AS_CURL = re.compile(rb"\s*(?:[$%>] +)?curl(?:\.exe)?(?:\s|$)", re.IGNORECASE)

HOLDS_CURL = re.compile(
    rb"(?:^[^\n#]{0,120}|^echo [^\n]*\| *)\bcurl(?:\.exe)?[ \t]+(?:-|\\|\^|['\"]?(?:https?:|\$))",
    re.MULTILINE,
)
_CURL = re.compile(r"(?:.*/)?curl(?:\.exe)?", re.IGNORECASE)
_ONLY_MENTIONS = (
    "echo",
    "printf",
    "command",
    "which",
    "type",
    "apt",
    "apt-get",
    "brew",
)

# Where another command starts inside one: x=$(curl ...), "$(curl ...)", `curl ...`, (curl ...).
_INNER_CURL = re.compile(r'(?:"?\$\(|"?`|<?\()(?=\s*curl\s)')
_TOKEN = re.compile(
    r"""(?P<space>[ \t]+|[\\^][ \t]*\n|(?<=\s)`[ \t]*\n)
    |(?P<fed><<<)
    |<<-?[ \t]*(?P<quote>['"\\]?)(?P<marker>\w+)['"]?
    |(?P<end>\n|[;|&]+|[()]|```\w*)
    |'(?P<single>[^']*)'
    |\$'(?P<escaped>(?:[^'\\]++|\\.)*+)'
    |"(?P<double>(?:[^"\\]++|\\.)*+)"
    |\\(?P<character>.)
    |(?P<bare>\$\([^()]*\)|(?:[^\s'"\\;|&<$()`]|\$(?!['(]))++|[^'"\\])""",
    re.VERBOSE | re.DOTALL,
)
_HIDDEN_CALL = re.compile(r"\bcurl\s.*(?:/v1/messages|/model/|rawPredict)", re.DOTALL)
_EXPANSION = re.compile(r"\\.|(\$[{(]?[A-Za-z_]\w*|`)", re.DOTALL)
_ESCAPE = re.compile(
    r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|[0-7]{1,3}|.)", re.S
)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", "'": "'", '"': '"'}
_BODY = ("-d", "--data", "--data-raw", "--data-binary", "--data-ascii", "--json")
_NEXT = ("--next", "-:")
_CONFIG = ("-K", "--config")
_HEADER = ("-H", "--header")
_URL = re.compile(r"(?:https?://|\$|[\w.:-]+/(?:v1|model)/)", re.IGNORECASE)
_NOT_THE_URL = (
    "-x",
    "--proxy",
    "-e",
    "--referer",
    "-u",
    "--user",
    "-o",
    "--output",
    "-m",
    "--max-time",
)


class _Word(NamedTuple):
    text: str
    # The first thing in it that a shell would replace.
    variable: str | None


_ECHO = _Word("echo", None)


def parse_curl(text: str, name: str) -> Iterator[tuple[int, HttpCall]]:
    """Yield each curl command of a text, with the line on which it starts."""
    text = re.sub(r"\r\n?", "\n", text)
    if re.search(r'^\s*curl(?:\.exe)? (?:--url )?\^"', text, re.MULTILINE):
        text = _from_cmd(text)
    for line, words, fed in _commands(text, name):
        # Before it may stand variables, `do`, `timeout 30`, `sudo` and the like.
        at = next((n for n, word in enumerate(words) if _CURL.fullmatch(word.text)), -1)
        if at >= 0 and not any(word.text in _ONLY_MENTIONS for word in words[:at]):
            for is_next, part in groupby(
                words[at + 1 :], lambda word: word.text in _NEXT
            ):
                if not is_next:
                    yield line, _call(list(part), fed, f"{name}:{line}")
        elif at < 0 and any(
            _HIDDEN_CALL.search(word.text) for word in (*words, fed) if word
        ):
            problem = "a curl command stands inside a string, where it is not read"
            raise InputError(f"{name}:{line}: {problem}; check it by itself")
        elif at < 0 and _sends_a_request(words):
            raise InputError(
                f"{name}:{line}: this command sends a request, but only curl is read"
            )


def _sends_a_request(words: list[_Word]) -> bool:
    has_url = any(word.text.endswith("/v1/messages") for word in words)
    return has_url and any(
        word.text.startswith((*_BODY, "--post-", "--body-", "-Body")) for word in words
    )


def _from_cmd(text: str) -> str:
    """Browsers copy for Windows with a caret before each special character."""
    text = re.sub(r"\^[ \t]+\n", "^\n", text)
    text = re.sub(r"\^(.)", lambda m: m[1].replace("\n", "\\\n"), text, flags=re.DOTALL)
    return re.sub(r"[$`]", r"\\\g<0>", text)


def _call(words: list[_Word], fed: _Word | None, where: str) -> HttpCall:
    url, body, headers, has_all_betas = "", None, [], True
    rest = iter(words)
    for word in rest:
        flag, value = word.text, None
        if found := re.match(r"(--[a-z-]+)=|-[sSLkivNf]*([dHK])", flag):
            flag, tail = found[1] or f"-{found[2]}", flag[found.end() :]
            value = word._replace(text=tail) if tail else None
        if flag in (*_BODY, *_HEADER, *_CONFIG, "<<<", *_NOT_THE_URL, "--url"):
            value = value or next(rest, _Word("", None))
            if flag in _BODY:
                # curl joins the parts of --json as they are, and those of -d with an ampersand.
                lead = body.text + "&" * (flag != "--json") if body else ""
                body = _Word(
                    lead + value.text,
                    value.variable or (body.variable if body else None),
                )
            elif flag == "<<<":
                fed = value
            elif flag in _CONFIG or (flag in _HEADER and value.text.startswith("@")):
                has_all_betas = False
            elif flag in _HEADER:
                header, _, content = value.text.partition(":")
                if not value.variable:
                    headers.append((header, content))
                elif not content or header.strip().lower() == "anthropic-beta":
                    has_all_betas = False
            elif flag == "--url":
                url = value.text
        elif "[@]" in flag or flag in ("$@", "$*"):
            has_all_betas = False
        elif _URL.match(flag) and "://" not in url:
            # Of two bare variables, one is not the URL, and may be headers.
            has_all_betas &= not url
            url = flag
        elif flag.startswith("$"):
            has_all_betas = False
    if body and body.text == "@-" and fed:
        body = fed
    if body is None:
        raise InputError(f"{where}: the curl command sends no body (-d or --json)")
    if body.text.startswith("@"):
        raise InputError(f"{where}: the body is in {body.text[1:80]}; check that file")
    if body.variable:
        problem = f"the body depends on the shell's {body.variable}"
        raise InputError(f"{where}: {problem}; nothing is run, so write its value out")
    url = url if "://" in url or url.startswith("$") else f"https://{url}"
    return HttpCall(url, body.text, kept_headers(headers), True, has_all_betas)


def _commands(text: str, name: str) -> Iterator[tuple[int, list[_Word], _Word | None]]:
    """Split as a shell does. Each command comes with the text that it is fed."""
    text += "\n"
    words: list[_Word] = []
    pieces: list[_Word] = []
    here: re.Match[str] | None = None
    piped: _Word | None = None
    closers: list[str] = []
    at, line, start = 0, 1, 0
    while at < len(text):
        if text[at] == "#" and not pieces:
            at = text.index("\n", at)
        # The edge of an inner command ends one as a semicolon does.
        edge = ""
        if inner := _INNER_CURL.match(text, at):
            edge = inner[0]
            closers.append(("`" if "`" in edge else ")") + '"' * edge.startswith('"'))
        elif closers and text.startswith(closers[-1], at):
            edge = closers.pop()
        if not (token := _TOKEN.match(";") if edge else _TOKEN.match(text, at)):
            where = f"{name}:{line + text.count(chr(10), start, at)}"
            hint = "an apostrophe inside '...' must be written '\\''"
            raise InputError(f"{where}: a quote is never closed; {hint}")
        at = at + len(edge) if edge else token.end()
        if token.lastgroup not in ("space", "marker", "end", "fed"):
            pieces.append(_piece(token))
            continue
        if pieces:
            variables = (each.variable for each in pieces if each.variable)
            joined = "".join(each.text for each in pieces)
            words.append(_Word(joined, next(variables, None)))
            pieces = []
        words += [_Word("<<<", None)] if token["fed"] else []
        here = token if token["marker"] else here
        if token["end"] == "|" and words[:1] in ([_Word("cat", None)], [_ECHO]):
            piped, words = words[-1] if words[0] == _ECHO else None, []
        elif token["end"]:
            fed, piped = piped, None
            if here:
                fed, at = _here_document(text, at - 1, here)
            yield line, words, fed
            line += text.count("\n", start, at)
            words, here, start = [], None, at


def _here_document(text: str, at: int, here: re.Match[str]) -> tuple[_Word, int]:
    first = text.index("\n", at) + 1
    end = re.compile(rf"^[ \t]*{here['marker']}[ \t]*$", re.M).search(text, first)
    content = text[first : end.start() if end else None]
    word = _Word(content, None) if here["quote"] else _expandable(content, r"$`\\")
    return word, end.end() if end else len(text)


def _piece(token: re.Match[str]) -> _Word:
    kind = str(token.lastgroup)
    if kind == "escaped":
        return _Word(_ESCAPE.sub(_unescaped, token[kind]), None)
    if kind in ("double", "bare"):
        return _expandable(token[kind], r'$`"\\')
    return _Word(token[kind], None)


def _expandable(text: str, escapable: str) -> _Word:
    variable = next(filter(None, _EXPANSION.findall(text)), None)
    return _Word(re.sub(rf"\\(?:([{escapable}])|\n)", r"\1", text), variable)


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if code[0] in "01234567":
        return chr(int(code, 8))
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, escape[0])

"""Follows the tool list of each MCP server, as far as responses show it."""

from typing import Any

from .canonical import digest
from .entries import SERVER, Entries
from .transcript import Transcript


def server_keys(body: dict[str, Any]) -> dict[str, str]:
    """A server may list other tools to another token."""
    servers = body.get("mcp_servers")
    return {
        each["name"]: SERVER
        + digest(f"{each.get('url')} {each.get('authorization_token')}")
        for each in (servers if type(servers) is list else ())
        if type(each) is dict and type(each.get("name")) is str
    }


def record_listings(
    body: dict[str, Any], transcript: Transcript, entries: Entries
) -> None:
    keys = server_keys(body)
    for name, (index, tools) in transcript.listings.items():
        if index == transcript.latest_message and name in keys:
            entries.put_record(keys[name], {"tools": tools})


def lists_in_effect(
    body: dict[str, Any], transcript: Transcript, entries: Entries
) -> dict[str, str]:
    """Give a digest of each server's list: the one in the history, else the latest seen."""
    lists = {}
    for name, key in server_keys(body).items():
        if name in transcript.listings:
            lists[name] = transcript.listings[name][1]
        elif name not in transcript.pinned_servers and (record := entries.record(key)):
            lists[name] = record["tools"]
    return lists

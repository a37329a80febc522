// Finds the places in `messages` that depend on the turns around them, as [kind, path, item].
// Neighbouring messages of one role count as one turn, as they do for the API.

import { isBlank, isEmpty, isSpace } from "./functions.js";
import { endsWith, scanSystemMessages } from "./system-turns.js";
import { EMPTY, asList, asObject, get, isString } from "./values.js";

const SERVER_CALLS = ["server_tool_use", "mcp_tool_use"];
const blockPath = ({ index, position }) => `messages.${index}.content.${position}`;

export class Scan {
  /** @type {any[]} */ places = [];
  /** @type {any[]} */ unpaired = [];
  /** The messages of the current turn, and what came first in it other than a result. */
  /** @type {number[]} */ turn = [];
  /** @type {string | null} */ otherContent = null;
  /** @type {string | null} */ role = null;
  loopStart = -1;
  inToolLoop = false;
  /** The calls of the latest assistant turn; null once one has its result. */
  calls = new Map();
  callIds = new Set();
  running = new Set();
  serverCalls = new Map();
  /** The message of each server tool's call. */
  serverIds = new Map();

  constructor(messages, body) {
    this.messages = messages;
    this.body = body;
  }

  /** The API ignores what comes before a compaction that succeeded. */
  forget() {
    this.unpaired = [];
    for (const each of [this.calls, this.callIds, this.running, this.serverCalls, this.serverIds])
      each.clear();
  }

  run() {
    const { messages, places } = this;
    let hasSystem = false;
    for (let index = 0; index < messages.length; index++) {
      const message = asObject(messages[index]);
      if (message.role === "system") hasSystem = true;
      else if (message.role === "user" || message.role === "assistant")
        this.readMessage(index, message.role, message.content);
      else places.push(["malformed_message", `messages.${index}`, message]);
    }
    this.endRound(this.role === "assistant");
    if (this.role === "user") {
      this.endTurn();
      for (const found of this.serverCalls.values())
        this.pair("waiting_server_call", found, found.block);
    }
    for (const place of this.unpaired) places.push(place);
    if (hasSystem) scanSystemMessages(messages, asList(this.body.tools), places);
    if (this.inToolLoop && this.loopStart >= 0) this.readOpenTurn();
    if (this.role === "assistant" && this.turn.at(-1) === messages.length - 1) this.readEnding();
    return places;
  }

  readMessage(index, role, content) {
    if (role !== this.role) {
      this.endTurn();
      [this.role, this.turn, this.otherContent] = [role, [], null];
      if (role === "assistant") {
        this.endRound(false);
        if (!this.inToolLoop || this.loopStart < 0) this.loopStart = index;
        this.inToolLoop = false;
      }
    }
    this.turn.push(index);
    if (!Array.isArray(content)) {
      if (role === "user") this.readOtherContent(`messages.${index}.content`);
      return;
    }
    const signatures = new Set();
    for (let position = 0; position < content.length; position++) {
      const block = asObject(content[position]);
      const [found, type] = [{ block, index, position }, isString(block.type) ? block.type : ""];
      if (type === "compaction" && block.content != null) this.forget();
      else if (role === "assistant") this.readAnswer(found, type, signatures);
      else if (type === "tool_result") this.readResult(found);
      else this.readOtherContent(blockPath(found));
    }
  }

  readAnswer(found, type, signatures) {
    const { id, tool_use_id: resultId, signature } = found.block;
    if (type === "tool_use" && isString(id)) {
      if (this.callIds.has(id))
        this.pair("repeated_tool_use", found, { id, in_same_turn: this.calls.has(id) });
      this.callIds.add(id);
      this.calls.set(id, found);
    } else if (SERVER_CALLS.includes(type) && isString(id)) {
      this.serverCalls.set(id, found);
      if (this.serverIds.get(id) === found.index) this.pair("repeated_server_call", found, { id });
      this.serverIds.set(id, found.index);
    } else if (type === "text") {
      if (this.calls.size > 0 && !this.otherContent) this.pair("text_after_tool_use", found, EMPTY);
      if (this.calls.size > 0) this.otherContent = blockPath(found);
    } else if (type.endsWith("_tool_result") && isString(resultId)) {
      this.serverCalls.delete(resultId);
      if (!this.serverIds.has(resultId)) {
        // If a call is open, this is its result under a wrong id: one fault, not two.
        const [openId = null] = this.serverCalls.keys();
        this.serverCalls.delete(openId);
        this.pair("orphan_server_result", found, { id: resultId, open_id: openId });
      }
    } else if (type === "fallback") {
      this.cutOffServerCalls(true);
    } else if (type === "thinking" && isString(signature) && signature) {
      if (signatures.has(signature)) this.pair("repeated_thinking", found, EMPTY);
      signatures.add(signature);
    }
  }

  readResult(found) {
    this.inToolLoop = true;
    const id = found.block.tool_use_id;
    if (!isString(id)) return;
    if (!this.calls.has(id)) {
      if (!this.running.has(id)) this.pair("orphan_tool_result", found, { id });
      return;
    }
    const call = this.calls.get(id)?.block;
    if (call) {
      if (this.otherContent) {
        this.unpaired.push(["content_before_result", this.otherContent, { id }]);
        this.otherContent = "";
      }
      if (call.toolset_name || get(call.caller, "tool_id")) {
        this.pair("special_tool_result", found, {
          ...found.block,
          call,
          is_last: found.index === this.messages.length - 1,
        });
      }
    } else if (!this.running.has(id)) {
      this.pair("repeated_tool_result", found, { id });
    }
    this.calls.set(id, null);
    // An asynchronous tool may send more results in later turns.
    if (found.block.status === "running") this.running.add(id);
  }

  readOtherContent(path) {
    this.otherContent ??= path;
    this.cutOffServerCalls(false);
  }

  cutOffServerCalls(byFallback) {
    for (const [id, found] of this.serverCalls)
      this.pair("unanswered_server_call", found, { id, by_fallback: byFallback });
    if (this.serverCalls.size > 0) this.serverCalls.clear();
  }

  endRound(isLast) {
    for (const [id, found] of this.calls)
      if (found) this.pair("unanswered_tool_use", found, { id, is_last: isLast });
    if (this.calls.size > 0) this.calls.clear();
  }

  turnContents() {
    return this.turn.map((index) => this.messages[index].content);
  }

  endTurn() {
    const contents = this.turnContents();
    if (contents.length > 0 && contents.every(isBlank)) {
      this.places.push([
        "blank_turn",
        `messages.${this.turn[0]}.${isString(contents[0]) ? "content" : "content.0.text"}`,
        EMPTY,
      ]);
    }
    const last = asList(contents.at(-1));
    if (this.role === "assistant" && get(last.at(-1), "type") === "thinking") {
      this.pair(
        "thinking_at_end_of_turn",
        { index: this.turn.at(-1), position: last.length - 1 },
        EMPTY,
      );
    }
  }

  readOpenTurn() {
    const thinks = asList(this.messages[this.loopStart].content)
      .map((block) => get(block, "type"))
      .filter((type) => type !== "compaction" && type !== "fallback")
      .map((type) => type === "thinking" || type === "redacted_thinking");
    if (thinks.includes(true))
      this.places.push(["tool_turn_with_thinking", `messages.${this.loopStart}`, EMPTY]);
    if (!thinks[0])
      this.places.push(["tool_turn_without_thinking", `messages.${this.loopStart}`, EMPTY]);
  }

  readEnding() {
    const [contents, type] = [this.turnContents(), endsWith(this.messages.at(-1))];
    if (type === "call" || type === "result" || contents.every(isEmpty)) return;
    const last = contents.at(-1);
    const text = Array.isArray(last) ? get(last.at(-1), "text") : last;
    const hasServerCall = contents
      .flatMap(asList)
      .some((block) => SERVER_CALLS.includes(get(block, "type")));
    const item = { type, ends_in_space: isString(text) && isSpace(text.slice(-1)) };
    this.places.push([
      hasServerCall ? "prefill_after_server_tool" : "prefill",
      `messages.${this.turn.at(-1)}`,
      item,
    ]);
  }

  pair(kind, found, item) {
    this.unpaired.push([kind, blockPath(found), item]);
  }
}

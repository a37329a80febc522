// Finds the places that only a request with system messages has.

import { EMPTY, asList, asObject, get, isString } from "./values.js";

const TOOL_CHANGES = ["tool_addition", "tool_removal"];

/** Names the end of a turn: a server tool's call or result, compaction, or other. */
export function endsWith(message) {
  const type = get(asList(get(message, "content")).at(-1), "type");
  if (type === "server_tool_use" || type === "mcp_tool_use") return "call";
  if (isString(type) && type.endsWith("_tool_result")) return "result";
  return type === "compaction" ? "compaction" : "other";
}

/** The tools that a reference may name at a point in the conversation. */
class DeclaredTools {
  names = new Set();
  servers = new Set();
  hasUnlisted = false;

  declare(tool) {
    if (isString(get(tool, "name"))) this.names.add(tool.name);
    else if (isString(get(tool, "mcp_server_name"))) this.servers.add(tool.mcp_server_name);
    // A toolset does not name its members.
    else if (isString(get(tool, "type"))) this.hasUnlisted = true;
  }

  /** Takes in a tool change, and says whether the tool that it names exists. */
  follow(change) {
    const tool = get(change, "tool");
    const type = get(tool, "type");
    if (type === "tool_reference") return this.hasUnlisted || this.names.has(get(tool, "name"));
    if (type === "mcp_tool_reference" || type === "mcp_toolset_reference") {
      return this.hasUnlisted || this.servers.has(get(tool, "server_name"));
    }
    this.declare(get(tool, "definition"));
    return true;
  }
}

/** Neighbouring system messages are placed as one. */
export function scanSystemMessages(messages, tools, places) {
  const declared = new DeclaredTools();
  for (const tool of tools) declared.declare(tool);
  /** @type {any} */
  let before = null;
  let [beforeIndex, firstWithContent, lastWithContent] = [-1, -1, -1];
  const checkPlacement = (wellFollowed) => {
    const wellPreceded =
      get(before, "role") === "user" || ["result", "compaction"].includes(endsWith(before));
    if (firstWithContent >= 0 && !(wellPreceded && wellFollowed)) {
      places.push([
        "misplaced_system_message",
        `messages.${wellPreceded ? lastWithContent : firstWithContent}`,
        { is_first: before === null },
      ]);
    }
  };
  const lastOfTurns = messages.findLastIndex((each) => get(each, "role") !== "system");
  messages.forEach((message, index) => {
    if (get(message, "role") === "system") {
      const isEmpty = scanSystemMessage(
        { ...message, is_last: index > lastOfTurns },
        index,
        before,
        declared,
        places,
      );
      if (!isEmpty) lastWithContent = index;
      if (!isEmpty && firstWithContent < 0) firstWithContent = index;
      return;
    }
    checkPlacement(get(message, "role") === "assistant");
    [before, beforeIndex, firstWithContent] = [asObject(message), index, -1];
    // A compaction block opens its message, and carries the changes that it replaced.
    for (const change of asList(get(asList(get(message, "content"))[0], "tool_changes")))
      declared.follow(change);
  });
  checkPlacement(true);
  const endsEmpty = firstWithContent < 0 && beforeIndex < messages.length - 1;
  if (endsEmpty && get(before, "role") === "assistant" && endsWith(before) === "other") {
    places.push(["prefill_before_system_message", `messages.${beforeIndex}`, EMPTY]);
  }
}

/** Scans one system message, and says whether it is empty. */
function scanSystemMessage(message, index, before, declared, places) {
  const content = get(message, "content");
  const isEmpty =
    content === null || content === "" || (Array.isArray(content) && content.length === 0);
  places.push(["system_message", `messages.${index}`, { ...message, is_empty: isEmpty }]);
  asList(content).forEach((block, position) => {
    const path = `messages.${index}.content.${position}`;
    if (get(message, "clear_at") === "next_user_message")
      places.push(["turn_scoped_block", path, asObject(block)]);
    if (TOOL_CHANGES.includes(get(block, "type"))) {
      const followsPause = get(before, "role") === "assistant" && endsWith(before) === "result";
      places.push([
        "tool_change",
        path,
        { ...block, follows_pause: followsPause, is_resolved: declared.follow(block) },
      ]);
    }
  });
  return isEmpty;
}

// The scan: the places that rules with `at` look at, each as [kind, path, item]

const THINKING_BLOCKS = ["thinking", "redacted_thinking"];
const TOOL_CHANGES = ["tool_addition", "tool_removal"];

function scan(body, mode) {
  const places = [];
  const thinking = get(body, "thinking");
  if (isObject(thinking) && THINKING_FIELDS.has(mode)) {
    const fields = THINKING_FIELDS.get(mode);
    scanExtraFields("thinking", thinking, fields, places);
    for (const [name, innerFields] of CLOSED_THINKING_OBJECTS) {
      if (fields.includes(name)) scanExtraFields(`thinking.${name}`, asObject(get(thinking, name)), innerFields, places);
    }
  }
  asList(get(get(body, "context_management"), "edits")).forEach((edit, index) => {
    places.push(["context_edit", `context_management.edits.${index}`, edit]);
  });
  const tools = asList(get(body, "tools"));
  tools.forEach((tool, index) => scanToolName(tool, `tools.${index}`, places));
  scanMessages(asList(get(body, "messages")), tools, places);
  return places;
}

/** The vendor's own tools have fixed names, and a toolset has none. */
function scanToolName(tool, path, places) {
  if (!isName(get(tool, "name"), MAX_TOOL_NAME_LENGTH) && [null, "custom"].includes(get(tool, "type"))) {
    places.push(["misnamed_tool", path, tool]);
  }
}

function scanExtraFields(path, settings, fields, places) {
  for (const name of Object.keys(settings).sort()) {
    if (!fields.includes(name) && get(settings, name) !== null) {
      places.push(["extra_thinking_field", `${path}.${name}`, { name }]);
    }
  }
}

/** Pairs tool calls with their results. Neighbouring messages of one role are one turn. */
class Pairing {
  calls = new Map();
  running = new Set();
  unpaired = [];

  answer(block, path) {
    const id = get(block, "tool_use_id");
    if (this.calls.has(id)) {
      this.calls.set(id, null);
      // An asynchronous tool may send more results in later turns.
      if (get(block, "status") === "running") this.running.add(id);
    } else if (!this.running.has(id)) {
      this.unpaired.push(["orphan_tool_result", path, { id }]);
    }
  }

  endRound(isLast) {
    for (const [id, path] of this.calls) {
      if (path !== null) this.unpaired.push(["unanswered_tool_use", path, { id, is_last: isLast }]);
    }
    this.calls.clear();
  }

  forget() {
    this.calls.clear();
    this.unpaired = [];
  }
}

function scanMessages(messages, tools, places) {
  const pairing = new Pairing();
  let [turnStart, inToolLoop, lastRole] = [-1, false, null];
  messages.forEach((message, index) => {
    const role = get(message, "role");
    if (role === "system") return;
    if (role !== "user" && role !== "assistant") {
      places.push(["malformed_message", `messages.${index}`, message]);
      return;
    }
    if (role === "assistant" && lastRole !== "assistant") {
      pairing.endRound(false);
      if (!inToolLoop || turnStart < 0) turnStart = index;
      inToolLoop = false;
    }
    lastRole = role;
    if (Object.keys(message).length !== 2 || get(message, "content") === null) {
      places.push(["message_with_options", `messages.${index}`, message]);
    }
    asList(get(message, "content")).forEach((block, position) => {
      const [type, path] = [get(block, "type"), `messages.${index}.content.${position}`];
      if (type === "tool_use") {
        if (role === "assistant" && isString(get(block, "id"))) pairing.calls.set(block.id, path);
      } else if (type === "tool_result") {
        inToolLoop ||= role === "user";
        if (role === "user") pairing.answer(block, path);
      } else if (type === "compaction") {
        // The API ignores what comes before a compaction that succeeded.
        if (get(block, "content") !== null) pairing.forget();
      } else {
        scanBlock(block, role, path, places);
      }
    });
  });
  pairing.endRound(lastRole === "assistant");
  for (const place of pairing.unpaired) places.push(place);
  scanSystemMessages(messages, tools, places);
  if (inToolLoop && turnStart >= 0) {
    const thinks = asList(get(messages[turnStart], "content"))
      .map((block) => get(block, "type"))
      .filter((type) => type !== "compaction" && type !== "fallback")
      .map((type) => THINKING_BLOCKS.includes(type));
    if (thinks.includes(true)) places.push(["tool_turn_with_thinking", `messages.${turnStart}`, EMPTY]);
    if (!thinks[0]) places.push(["tool_turn_without_thinking", `messages.${turnStart}`, EMPTY]);
  }
  const type = endsWith(messages.at(-1));
  if (get(messages.at(-1), "role") === "assistant" && type !== "call" && type !== "result") {
    places.push(["prefill", `messages.${messages.length - 1}`, { type }]);
  }
}

function scanBlock(block, role, path, places) {
  const type = get(block, "type");
  if (THINKING_BLOCKS.includes(type)) {
    const isWhole = isString(get(block, "signature")) && block.signature !== "" && isString(get(block, "thinking"));
    if (type !== "thinking" || !isWhole || has(block, "cache_control")) places.push(["damaged_thinking_block", path, block]);
  } else if (TOOL_CHANGES.includes(type)) {
    places.push(["stray_tool_change", path, block]);
  } else if (role === "assistant") {
    if (type === "document") places.push(["assistant_document", path, block]);
  } else if (type === "search_result") {
    asList(get(block, "content")).forEach((text, inner) => scanCitations(text, `${path}.content.${inner}`, places));
  } else {
    scanCitations(block, path, places);
  }
}

function scanCitations(block, path, places) {
  if (get(block, "type") === "text" && asList(get(block, "citations")).length > 0) {
    places.push(["user_citations", path, block]);
  }
}

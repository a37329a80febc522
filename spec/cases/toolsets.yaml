# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: toolset-member-unknown
  severity: error
  path: tools.0.configs
  fires:
    request:
      {model: claude-opus-5-5, tools: [{type: computer_toolset_20260801, configs: {navigate: {enabled: false}}}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{type: browser_toolset_20260801, configs: {navigate: {enabled: false}}}]}

- id: toolset-all-off
  severity: error
  path: tools.0.configs
  fires:
    request:
      {model: claude-opus-5-5, tools: [{type: computer_toolset_20260801, configs: {cursor_position: {
                enabled: false}, double_click: {enabled: false}, hold_key: {enabled: false}, key: {
                enabled: false}, left_click: {enabled: false}, left_click_drag: {enabled: false},
              left_mouse_down: {enabled: false}, left_mouse_up: {enabled: false}, middle_click: {
                enabled: false}, mouse_move: {enabled: false}, right_click: {enabled: false}, screenshot: {
                enabled: false}, scroll: {enabled: false}, triple_click: {enabled: false}, type: {
                enabled: false}, wait: {enabled: false}, zoom: {enabled: false}}}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{type: computer_toolset_20260801, configs: {zoom: {enabled: false}}}]}

- id: toolset-result-block-invalid
  severity: error
  path: messages.2.content.0.content.0
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: screenshot, input: {}, toolset_name: browser}]}, {
            role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [
                  {type: document, source: {type: text, media_type: text/plain, data: Hi}}]}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: screenshot, input: {}, toolset_name: browser}]}, {
            role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [
                  {type: text, text: Hi}]}]}]}

- id: toolset-name-stray
  severity: error
  path: messages.2.content.0.toolset_name
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: screenshot, input: {}}]}, {role: user, content: [{
                type: tool_result, tool_use_id: t1, toolset_name: browser, content: Done}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: screenshot, input: {}, toolset_name: browser}]}, {
            role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: Done}]}]}

- id: browser-state-misplaced
  severity: error
  path: messages.2.content.0.content.0
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: screenshot, input: {}, toolset_name: browser}]}, {
            role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, is_error: true,
                content: [{type: browser_state, tabs: [{tab_id: a, title: A, url: 'https://example.com',
                        active: true}]}]}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: screenshot, input: {}, toolset_name: browser}]}, {
            role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [
                  {type: browser_state, tabs: [{tab_id: a, title: A, url: 'https://example.com',
                        active: true}]}]}]}]}

- id: browser-state-active-tabs
  severity: error
  path: messages.2.content.0.content.0.tabs
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: screenshot, input: {}, toolset_name: browser}]}, {
            role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [
                  {type: browser_state, tabs: [{tab_id: a, title: A, url: 'https://example.com'}]}]}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: screenshot, input: {}, toolset_name: browser}]}, {
            role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [
                  {type: browser_state, tabs: [{tab_id: a, title: A, url: 'https://example.com',
                        active: true}]}]}]}]}

- id: browser-tab-result-invalid
  severity: error
  path: messages.2.content.0.content
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: list_tabs, input: {}, toolset_name: browser}]}, {role: user,
            content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: One tab}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant, content: [
              {type: tool_use, id: t1, name: list_tabs, input: {}, toolset_name: browser}]}, {role: user,
            content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [{type: browser_state,
                    tabs: [{tab_id: a, title: A, url: 'https://example.com', active: true}]}]}]}]}

- id: note-too-long
  severity: error
  at: Block.note
  condition: length(item.text) > model.max_note_length
  path: text
  message: "{model.name} takes no note this long."
  fix: Shorten it.

models:
  features.max_note_length: {type: count, label: Longest note, table: features}

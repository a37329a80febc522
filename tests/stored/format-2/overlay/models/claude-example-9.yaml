name: Claude Example 9
output: {max_tokens: 128000}
features: {max_note_length: 3}

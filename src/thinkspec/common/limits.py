"""The sizes past which input is refused. docs/figures.md lists them for users."""

MEGABYTE = 1024 * 1024

# Above the API's 256 MB for a batch. In JSON Lines the limit is for each line.
JSON_BYTES = 300 * MEGABYTE
# Above the API's 128 MB for a request.
REQUEST_BYTES = YAML_BYTES = 140 * MEGABYTE
SPEC_FILE_BYTES = 1 * MEGABYTE
PAGE_BYTES = 8 * MEGABYTE

NESTING = 256
# Also the most in a Python dict.
YAML_VALUES = 1_000_000

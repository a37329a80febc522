READS: dict[str, dict[str, bool | dict[str, bool | None] | None]]

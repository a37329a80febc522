DIFFERENCES: dict[str, tuple[tuple[str, object, tuple[str, ...]], ...]]

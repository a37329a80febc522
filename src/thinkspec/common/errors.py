"""The error for input that cannot be used."""


class InputError(ValueError):
    """A file or an argument is unusable; the message says where and why."""

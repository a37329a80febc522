"""What Python 3.10 lacks."""

import sys
from typing import TYPE_CHECKING

if sys.version_info >= (3, 11):
    from enum import StrEnum
    from typing import Never, NotRequired, TypedDict
else:
    from enum import Enum

    class StrEnum(str, Enum):
        def __str__(self) -> str:
            return str(self.value)

    if TYPE_CHECKING:
        from typing_extensions import Never, NotRequired, TypedDict
    else:
        from typing import NoReturn as Never
        from typing import TypedDict

        class NotRequired:
            """Only a type checker tells the keys apart on this version."""

            def __class_getitem__(cls, kind: object) -> object:
                return kind


__all__ = ["Never", "NotRequired", "StrEnum", "TypedDict"]

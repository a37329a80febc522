"""Which models, platform, columns and language a table is for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...common.errors import InputError
from ...spec.problems import allowed
from ...spec.resolved.catalog import Catalog


@dataclass(frozen=True)
class Choice:
    """The options of a table, as flags and markers give them."""

    models: Sequence[str] = ()
    platform: str | None = None
    columns: Sequence[str] = ()
    lang: str | None = None
    # A CSV file need not fit a page, so it has a column for each fact.
    is_for_a_page: bool = True


def chosen_models(
    catalog: Catalog, names: Iterable[str], platform: str | None = None
) -> list[str]:
    """Return the ids for some spellings, or for `active`; all ids if there are none."""
    ids = []
    for name in names:
        if name.lower() == "active":
            ids += [
                each
                for each in catalog.models
                if catalog.status_of(each, platform) in ("active", None)
            ]
            continue
        if (model_id := catalog.find_model(name)) is None:
            raise InputError(
                f"unknown model {name!r}; {allowed(name, catalog.models, 5)}"
            )
        ids.append(model_id)
    return list(dict.fromkeys(ids)) or list(catalog.models)


def check_platform(catalog: Catalog, platform: str | None) -> None:
    if platform is not None and platform not in catalog.platforms:
        hint = allowed(platform, catalog.platforms)
        raise InputError(f"unknown platform {platform!r}; {hint}")

"""Where the spec, the templates and the runtime that ship with this package are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout has them at its root.
_ROOT = (
    PACKAGE / "_bundled"
    if (PACKAGE / "_bundled" / "spec").is_dir()
    else PACKAGE.parents[1]
)

SPEC = _ROOT / "spec"
TEMPLATES = _ROOT / "templates"
RUNTIME = _ROOT / "runtime"
LICENSE = _ROOT / "LICENSE"
GENERATED = _ROOT / "generated"

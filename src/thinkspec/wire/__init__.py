"""HTTP as Claude's platforms speak it: routes, codings, frames and streams."""

# Only the generated walk calls into this module.

"""The spec with everything worked out: what rules read and targets publish."""

"""Each module turns a project into the files of one output."""

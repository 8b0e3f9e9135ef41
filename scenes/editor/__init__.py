"""The editor, for any game that gives it an `EditorAdapter`."""

"""The one place that states the version. A frozen program has no package metadata to ask."""

VERSION = "0.1.0"

"""The version of the package. Rule sets and stored formats have their own."""

VERSION = "0.1.0"

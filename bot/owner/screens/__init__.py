"""The wording of the owner's tools."""

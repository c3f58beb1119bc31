"""The host's menus."""

"""The GM's quick-find and keyboard shortcuts."""

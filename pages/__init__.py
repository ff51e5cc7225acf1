"""What every page shares: template tags, wording in the reader's language, request keys."""

from django.dispatch import Signal

# Sent inside the transaction that removes them, with `campaign`, `user` and `actor`.
member_left = Signal()

# Sent inside the transaction, with `campaign`, by `changes.touch`.
touched = Signal()

# Sent inside the transaction, with `campaign`, `actor` and the rulebooks `before` and `after`.
rules_changed = Signal()

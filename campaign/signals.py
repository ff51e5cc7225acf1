from django.dispatch import Signal

# Sent inside the transaction that removes them, with `campaign`, `user` and `actor`.
member_left = Signal()

# Sent inside the transaction, with `campaign`, by `changes.touch`.
touched = Signal()

from django.dispatch import Signal

# Sent inside the transaction that removes them, with `campaign`, `user` and `actor`.
member_left = Signal()

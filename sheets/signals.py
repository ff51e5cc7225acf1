from django.dispatch import Signal

# Inside the transaction, with `entries`: each has its `character` and `actor` objects loaded.
written = Signal()

# Asks higher apps what to show on a sheet. With `request`, `seat` and `tab`; each returns HTML.
drawing_sheet = Signal()

# The same for the column of the log, with `seat` and `tab`.
drawing_side = Signal()

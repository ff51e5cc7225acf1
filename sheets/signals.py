from django.dispatch import Signal

# Inside the transaction, with `entries`: each has its `character` and `actor` objects loaded.
written = Signal()

# Asks higher apps what to show on a sheet. With `request`, `seat` and `tab`; each returns HTML.
drawing_sheet = Signal()

# The same for the column of the log, with `seat` and `tab`.
drawing_side = Signal()

# The same for what is pinned beside the result, and so never moves the page. With the `log` too.
drawing_dock = Signal()

# With `seat`, the `roll_id` of its latest roll and the `log` since. True if it takes no more second
# rolls. Only a fight, a call or a line of that log warrants a query.
offering_seconds = Signal()

# Before a reveal, with `gm`, `campaign`, `secret` and `scenario_id`. A receiver may undo it.
revealing = Signal()

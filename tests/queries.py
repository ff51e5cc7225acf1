import re

# The edges of a transaction, and the locks that only PostgreSQL needs.
FRAMING = re.compile(r"^BEGIN|^COMMIT|SAVEPOINT|^SELECT 1 .* FOR NO KEY UPDATE$")


def working(captured):
    """The queries that read or write, which are as many on both databases."""
    return [query for query in captured if not FRAMING.search(query["sql"])]

"""The game clock: the GM lets time pass, and what falls due is resolved in order."""

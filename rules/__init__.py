"""What the games say, in plain Python: no Django, no database, no clock."""

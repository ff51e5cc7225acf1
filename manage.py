#!/usr/bin/env python3
"""Django's own command line, for development: DEBUG is on unless TABLEE_DEBUG says otherwise."""

import os
import sys

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tablee.settings")
    os.environ.setdefault("TABLEE_DEBUG", "true")
    try:
        from django.core.management import execute_from_command_line
    except ImportError:
        sys.exit("Django is missing: run `python3 start.py check` once, then activate .venv.")
    execute_from_command_line(sys.argv)

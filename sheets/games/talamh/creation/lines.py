from sheets.log.line import Describer

CREATION_LINES: dict[str, Describer] = {}

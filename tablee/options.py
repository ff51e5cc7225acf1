"""What the command line asks for. Standard library only: start.py reads it before installing."""

import argparse
import errno
import socket
import sys

from tablee.console import words

COMMANDS_IN_ENGLISH = """commands:
  demo [--password P] [--size large]   add a sample campaign
  test, bench                          run the tests or the benchmark (start.py only)
  help                                 list Django's commands, which all work too"""
COMMANDS_IN_FRENCH = """commandes :
  demo [--password P] [--size large]   ajouter une campagne d'exemple
  test, bench                          lancer les tests ou les mesures (start.py seulement)
  help                                 lister les commandes de Django, toutes utilisables"""


def serving_options(arguments: list[str]) -> argparse.Namespace | None:
    """The server's `port` and `lan`, or None when the arguments name another command."""
    if arguments and not arguments[0].startswith("-"):
        return None
    parser = argparse.ArgumentParser(
        prog="tablee",
        description=words("With no command, serves Tablée.", "Sans commande, démarre Tablée."),
        epilog=words(COMMANDS_IN_ENGLISH, COMMANDS_IN_FRENCH),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--port",
        type=port_number,
        default=8000,
        metavar="N",
        help=words("the port to serve on (8000)", "le port à utiliser (8000)"),
    )
    parser.add_argument(
        "--lan",
        action="store_true",
        help=words("open to the phones in the room", "ouvrir aux téléphones de la pièce"),
    )
    return parser.parse_args(arguments)


def port_number(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(
            words("a port is a number from 1 to 65535", "un port est un nombre de 1 à 65535")
        )
    return int(text)


def listen(options: argparse.Namespace) -> socket.socket:
    """Take the port, or leave with one sentence."""
    port = options.port
    try:
        listener = socket.create_server(("0.0.0.0" if options.lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = words("another program is using it", "un autre programme l'utilise")
        else:
            reason = str(error.strerror)
        sys.exit(
            words(
                f"Port {port} is not available ({reason}): choose another with --port.",
                f"Le port {port} est indisponible ({reason}) : choisissez-en un autre avec --port.",
            )
        )
    # Connections inherit this. Without it, a response's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

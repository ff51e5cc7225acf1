"""What the command line asks for. Standard library only: start.py reads it before installing."""

import argparse
import errno
import os
import socket
import sys

from tablee.console import words

MOST_WORKERS = 64
SECONDS_UNREAD = 60

COMMANDS_IN_ENGLISH = """commands:
  demo [--password P] [--size large]   add a sample campaign
  backup FILE                          save the data, even while the server runs
  restore FILE                         put a backup in the place of the data
  verify                               check each sheet against its ledger
  test, bench                          run the tests or the benchmark (start.py only)
  help                                 list Django's commands, which all work too"""
COMMANDS_IN_FRENCH = """commandes :
  demo [--password P] [--size large]   ajouter une campagne d'exemple
  backup FICHIER                       sauvegarder les données, même serveur ouvert
  restore FICHIER                      remplacer les données par une sauvegarde
  verify                               comparer chaque fiche à son historique
  test, bench                          lancer les tests ou les mesures (start.py seulement)
  help                                 lister les commandes de Django, toutes utilisables"""


def serving_options(arguments: list[str]) -> argparse.Namespace | None:
    """The server's options, or None when the arguments name another command."""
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
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="IP",
        help=words("the address to serve on (127.0.0.1)", "l'adresse à utiliser (127.0.0.1)"),
    )
    where.add_argument(
        "--lan",
        action="store_true",
        help=words("open to the phones in the room", "ouvrir aux téléphones de la pièce"),
    )
    parser.add_argument(
        "--workers",
        type=worker_count,
        default=1,
        metavar="N",
        help=words("processes (1); more need REDIS_URL", "processus (1) ; au-delà, REDIS_URL"),
    )
    options = parser.parse_args(arguments)
    if options.workers > 1 and not os.environ.get("REDIS_URL", "").strip():
        sys.exit(
            words(
                "Several workers need Redis or Valkey, or a roll would reach only the pages of "
                "its own worker: set REDIS_URL, or drop --workers.",
                "Plusieurs processus demandent Redis ou Valkey, sans quoi un jet n'atteindrait "
                "que les pages du sien : définissez REDIS_URL, ou retirez --workers.",
            )
        )
    return options


def worker_count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_WORKERS):
        raise argparse.ArgumentTypeError(
            words(f"a number from 1 to {MOST_WORKERS}", f"un nombre de 1 à {MOST_WORKERS}")
        )
    return int(text)


def port_number(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(
            words("a port is a number from 1 to 65535", "un port est un nombre de 1 à 65535")
        )
    return int(text)


def listen(options: argparse.Namespace) -> socket.socket:
    """Take the port, or leave with one sentence."""
    host, port = "0.0.0.0" if options.lan else options.host, options.port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL or (error.errno or 0) < 0:  # Or an unknown name.
            sys.exit(
                words(
                    f"{host} is not an address of this computer: choose another with --host.",
                    f"{host} n'est pas une adresse de cet ordinateur : changez --host.",
                )
            )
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
    if sys.platform == "linux":
        # Closing a connection waits for its peer to read what is left, which may be never.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, SECONDS_UNREAD * 1000)
    return listener


def allow_many_sockets() -> None:
    """Each is an open file, and systems start a program with room for 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no ceiling, and refuses more than its OPEN_MAX.
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

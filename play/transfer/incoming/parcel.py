"""Opening a file that anybody may have made. What is past a limit is refused before it is read."""

import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import SEEK_END, BufferedReader, BytesIO
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from PIL import Image

from play.journal.handouts import FULL_SIDE
from play.transfer import format as fmt
from play.transfer.format import MEGABYTE, Table
from play.transfer.incoming import values
from rules import games
from rules.refusal import Refusal, _
from sheets import portraits

LARGEST_INDEX = 2 * MEGABYTE  # Twice what the most pictures need.
LARGEST_MANIFEST = 64 * 1024


class Parcel:
    def __init__(self, file: IO[bytes]) -> None:
        _check_outside(file)
        with _unzipping():
            self._zip = ZipFile(file)
        members = self._zip.infolist()
        if sum(one.file_size for one in members) > fmt.LARGEST_UNPACKED:
            raise Refusal(
                _("Unpacked, this file is larger than the limit of %(size)s MB."),
                size=fmt.LARGEST_UNPACKED // MEGABYTE,
            )
        # Python unpacks the other methods with no bound on memory.
        if any(one.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for one in members):
            raise _foreign()
        manifest = self._manifest()
        self.kind: str = manifest["kind"]
        self.game: str = manifest["game"]
        self.counts: dict[str, int] = manifest["rows"]
        self.tables = fmt.TABLES[self.kind]
        self._check_counts()
        # Reading checks each member's CRC, so this names the content however it is zipped.
        content = sorted(
            f"{one.filename} {one.CRC} {one.file_size}"
            for one in members
            if one.file_size and one.filename != fmt.MANIFEST
        )
        named = json.dumps([self.kind, self.game, content])
        self.digest = hashlib.blake2b(named.encode(), digest_size=16).hexdigest()

    def lines(self, table: Table) -> Iterator[bytes]:
        self._size(table.file)
        wrong = Refusal(
            _("%(file)s does not have the number of lines that the manifest gives (%(count)s)."),
            file=table.file,
            count=self.counts[table.name],
        )
        with _unzipping(), BufferedReader(self._zip.open(table.file)) as file:  # type: ignore[type-var]
            for _line in range(self.counts[table.name]):
                if not (line := file.readline(fmt.LONGEST_LINE + 1)):
                    raise wrong
                if len(line) > fmt.LONGEST_LINE:
                    raise Refusal(
                        _("%(file)s has a line longer than the limit of %(size)s MB."),
                        file=table.file,
                        size=fmt.LONGEST_LINE // MEGABYTE,
                    )
                yield line
            if file.read(100).strip():
                raise wrong

    def picture(self, name: str) -> IO[bytes]:
        """Its size in pixels is checked, and nothing is decoded."""
        too_large = Refusal(
            _("%(file)s is larger than %(size)s MB or %(side)s pixels a side."),
            file=name[:80],
            size=fmt.LARGEST_PICTURE // MEGABYTE,
            side=FULL_SIDE,
        )
        if self._size(name) > fmt.LARGEST_PICTURE:
            raise too_large
        with _unzipping():
            content = BytesIO(self._zip.read(name))
        try:
            if max(Image.open(content, formats=portraits.FORMATS).size) > FULL_SIDE:
                raise too_large
        except Image.DecompressionBombError:
            raise too_large from None
        except OSError, SyntaxError:
            raise Refusal(_("%(file)s is damaged or is not a picture."), file=name[:80]) from None
        content.seek(0)
        return content

    def _size(self, name: str) -> int:
        try:
            return self._zip.getinfo(name).file_size
        except KeyError:
            raise Refusal(_("%(file)s is missing from the file."), file=name[:80]) from None

    def _manifest(self) -> Any:
        if "account.json" in self._zip.namelist():
            raise Refusal(
                _("This is an account's data. Unzip it, and import one of its characters.")
            )
        if fmt.MANIFEST not in self._zip.namelist() or self._size(fmt.MANIFEST) > LARGEST_MANIFEST:
            raise _foreign()
        with _unzipping():
            text = self._zip.read(fmt.MANIFEST)
        try:
            manifest = parse(text)
        except Refusal:
            raise _foreign() from None
        match manifest:
            case {"format": fmt.FORMAT, "version": int(version)} if version > fmt.VERSION:
                raise Refusal(
                    _(
                        "This file comes from a newer Tablée (format %(version)s, where this "
                        "server reads up to %(known)s). Ask the administrator to upgrade."
                    ),
                    version=version,
                    known=fmt.VERSION,
                )
            case {
                "format": fmt.FORMAT,
                "version": fmt.VERSION,
                "kind": fmt.CAMPAIGN | fmt.CHARACTER,
                "game": str(game),
                "rows": dict(),
            }:
                if game not in games.NAMES:
                    raise Refusal(
                        _("This server does not know the game “%(game)s”."), game=game[:40]
                    )
                return manifest
        raise _foreign()

    def _check_counts(self) -> None:
        single = fmt.CAMPAIGNS if self.kind == fmt.CAMPAIGN else fmt.CHARACTERS
        self.counts = {table.name: self.counts.get(table.name, -1) for table in self.tables}
        for table in self.tables:
            count = self.counts[table.name]
            if type(count) is not int or count < 0:
                raise _foreign()
            if count > table.most:
                raise Refusal(
                    _("%(file)s has more than the limit of %(limit)s lines."),
                    file=table.file,
                    limit=table.most,
                )
        if self.counts[single.name] != 1 or self.counts["sheets"] != self.counts["characters"]:
            raise _foreign()


def parse(line: bytes) -> Any:
    try:
        value = json.loads(line.decode("utf-8-sig"))
    except RecursionError:
        raise values.too_deep() from None
    except ValueError:
        raise Refusal(_("it is not JSON in UTF-8.")) from None
    values.check_json(value)
    return value


def _check_outside(file: IO[bytes]) -> None:
    """`ZipFile` loads the whole index at once, so its size is read first from the last record."""
    size = file.seek(0, SEEK_END)
    if size > fmt.LARGEST_FILE:
        raise Refusal(
            _("This file is larger than the limit of %(size)s MB."),
            size=fmt.LARGEST_FILE // MEGABYTE,
        )
    file.seek(max(0, size - 1024))
    before, found, record = file.read().rpartition(b"PK\x05\x06")
    is_zip64 = before[-20:-16] == b"PK\x06\x07"
    if not found or is_zip64 or int.from_bytes(record[8:12], "little") > LARGEST_INDEX:
        raise _foreign()


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    # RuntimeError is for a password, and the last two for offsets and names that make no sense.
    except BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError:
        raise Refusal(_("This zip file is damaged. Export it again.")) from None


def _foreign() -> Refusal:
    return Refusal(
        _("This is not a whole character or campaign file. Choose the .zip that Tablée exported.")
    )

"""One level of our own, written in each format by the tables of docs/level-files.md."""

import struct

NATIVE_LETTERS = ".#@H-Te$EP"
ALPHABETS = {"total recall": " #@H-XS$0&", "kgoldrunner": " MXHTFZNER", "codes": "0123456789"}


def sample(width=28, height=16):
    """Every kind of cell, under open sky and with empty cells at the ends of rows."""
    rows = ["..e.$", "E-H.P", "#TH@#"]
    return tuple(row.ljust(width, ".") for row in [""] * (height - len(rows)) + rows)


def spelt(rows, alphabet):
    return [row.translate(str.maketrans(NATIVE_LETTERS, ALPHABETS[alphabet])) for row in rows]


def total_recall(rows):
    return "\n".join(spelt(rows, "total recall")) + "\n"


def javascript(*levels):
    strings = (" +\n".join(f'"{row}"' for row in spelt(rows, "total recall")) for rows in levels)
    return "var data = [\n" + ",\n".join(strings) + "\n];\n"


def kgoldrunner(*levels):
    text = '// G002 T mine N\n i18n("Our game");\n i18n("About it.");\n'
    for number, rows in enumerate(levels, 1):
        text += f"// L{number:03}\n// .dwf false\n//  {''.join(spelt(rows, 'kgoldrunner'))}\n"
        text += f' i18n("Room {number}");\n i18n("Say \\"dig\\".\\n"\n "\\n"\n "Then run.");\n'
    return text


def apple_disk(levels):
    """`levels` is by number."""
    disk = bytearray(143_360)
    for number, rows in levels.items():
        codes = "".join(spelt(rows, "codes"))
        start = 0x3000 + 256 * (number - 1)
        disk[start : start + 224] = bytes.fromhex(codes[::-1])[::-1]
    return bytes(disk)


def scavenger(*entries):
    offset, table = 8 + 8 * len(entries), b""
    for entry in entries:
        table += struct.pack(">II", offset, len(entry))
        offset += len(entry)
    return b"SCAV" + struct.pack(">I", len(entries)) + table + b"".join(entries)


def scavenger_level(rows):
    return bytes.fromhex("".join(spelt(rows, "codes")))

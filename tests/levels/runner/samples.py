"""One level of our own, written in each format by the tables of docs/level-files.md."""

import struct
from base64 import b64encode
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase
from urllib.parse import quote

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


def commodore_disk(levels, inverted=False):
    disk = bytearray((b"\x4b" + b"\x01" * 255) * 683)
    for number, rows in levels.items():
        cells = bytes.fromhex("".join(spelt(rows, "codes"))[::-1])[::-1]
        start = 0x2A00 + 5376 * ((number - 1) // 16) + 256 * ((number - 1) % 16)
        disk[start + 1 : start + 225] = bytes(byte ^ 255 * inverted for byte in cells)
    return disk


def disk_title(title):
    return bytes(ord(letter) | 128 for letter in title).ljust(16, b"\0")


def editor_level(rows):
    return "".join(spelt(rows, "kgoldrunner")) + "\nRoom\nFirst dig.\nThen run.\n"


def letter(number):
    return (ascii_uppercase + ascii_lowercase)[number - 1]


def check_letter(codes):
    return letter(sum(codes) % 32 + 1)


def packed(rows):
    codes, word = "".join(spelt(rows, "codes")), ""
    for code, run in groupby(codes):
        full, rest = divmod(len(list(run)), 52)
        word += f"z{code}" * full + (letter(rest) + code if rest > 2 else code * rest)
    return word + check_letter(map(int, codes))


def link(rows, maker="Ann"):
    details = ("141   " + maker + "@" * (-len(maker) % 3)).encode("latin-1")
    tail = check_letter(details) + quote(b64encode(details), safe="")
    return f"https://example.invalid/share.html?shareLevel={packed(rows)}.{tail}"


def backup(*levels, version=2, maker="A. Mäker"):
    body = "".join(f"\n{packed(rows)}" for rows in levels) + "\n"
    if version == 1:
        texts = [total_recall(rows) for rows in levels]
        body = "".join(f"\n{t}{check_letter(t.replace(chr(10), '').encode())}" for t in texts)
    heading = f"LODE RUNNER WEB GAME.2026-01-02 03:04:05 GMT-0330 (St. John's).{maker}."
    size = len(heading.encode()) + 20 + len(body)
    block = f"{version}{len(levels):02x}{size:06x}{sum(body.encode()) % 65536:04x}LR"
    return heading + b64encode(block.encode()).decode() + body


def scavenger(*entries):
    offset, table = 8 + 8 * len(entries), b""
    for entry in entries:
        table += struct.pack(">II", offset, len(entry))
        offset += len(entry)
    return b"SCAV" + struct.pack(">I", len(entries)) + table + b"".join(entries)


def scavenger_level(rows):
    return bytes.fromhex("".join(spelt(rows, "codes")))

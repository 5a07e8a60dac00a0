"""many_games.py TARGET_LIBRARY FOLDER COUNT: fills a folder with copies of Target, each under another id and name."""
import re
import sys
from pathlib import Path

library, folder, count = Path(sys.argv[1]).read_bytes(), Path(sys.argv[2]), int(sys.argv[3])
folder.mkdir(parents=True)
for number in range(count):
    name = f"g{number:05}".encode()  # as long as "target"
    copy = re.sub(rb'("(?:id|en)" : ")[Tt]arget"', lambda found: found[1] + name + b'"', library)
    (folder / f"{name.decode()}.so").write_bytes(copy)

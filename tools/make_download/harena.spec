# PyInstaller runs this, and gives it the names Analysis, PYZ, EXE, COLLECT and SPECPATH.

import json
import sys

from tools.make_download import contents

found = Analysis(
    [f"{SPECPATH}/entry.py"],
    pathex=[str(contents.ROOT)],
    hiddenimports=[*contents.modules(), "_cffi_backend"],  # which pymunk imports from C
    excludes=list(contents.UNUSED_MODULES),
)
libraries = [entry for entry in found.binaries if contents.is_needed(entry[0])]
data = [*found.datas, *((place, str(path), "DATA") for place, path in contents.data())]
code = PYZ(found.pure)

if sys.platform == "win32":
    # A Windows program has a console or has none, so there are two. Both read harena.pkg.
    options = {"exclude_binaries": True, "append_pkg": False, "icon": str(contents.ICON)}
    programs = [
        EXE(code, found.scripts, name="harena", console=False, **options),
        EXE(code, found.scripts, name="console", console=True, **options),
    ]
else:
    programs = [EXE(code, found.scripts, name="harena", exclude_binaries=True)]
COLLECT(*programs, libraries, data, name="Harena")

everything = [*found.scripts, *found.pure, *libraries, *data]
sources = {place: path for place, path, kind in everything if kind != "SYMLINK" and path != "-"}
contents.BUNDLED.write_text(json.dumps(sources), encoding="utf-8")

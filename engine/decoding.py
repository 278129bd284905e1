"""Text from a file that somebody else saved."""

import codecs


def decoded(content: bytes) -> str:
    """UTF-16 if it is marked so, else UTF-8, else what older Windows programs write."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")

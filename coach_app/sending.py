"""How data travels to a component."""

import json


def as_text(data: object) -> dict[str, str]:
    """Given a list or a dict, Streamlit loads pandas to see whether it is a table.

    That takes a second and 100 MB. The component reads this with `JSON.parse(data.text)`.
    """
    return {"text": json.dumps(data, separators=(",", ":"))}

"""Every bidding system, by name."""

from engine.bidding.acol import ACOL
from engine.bidding.sayc import SAYC

SYSTEMS = {"sayc": SAYC, "acol": ACOL}
DEFAULT_SYSTEM = "sayc"

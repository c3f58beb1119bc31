"""Numbers as they are written in any country. What can't be read for certain is a `ValueError`."""

import re
import unicodedata
from decimal import Decimal

_ARABIC_MARKS = str.maketrans("٫٬،", ".,,")
# In threes, or in India's twos and then a three.
_GROUPED = r"[1-9]\d{0,2}(?P<gap>[.,'’_ ])(?:\d{2,3}(?P=gap))*\d{3}"


def in_ascii(text: str) -> str:
    """Make a number's digits, signs and spaces plain, and drop the invisible marks that come with a copied one."""
    visible = (each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
    return "".join(str(unicodedata.decimal(each, each)) for each in visible).translate(_ARABIC_MARKS).strip()


def whole(written: str) -> str:
    """Drop a count's grouping. A count has no fractions, so 2.000 is two thousand."""
    text = in_ascii(written)
    return re.sub(r"\D", "", text) if re.fullmatch(_GROUPED, text) else text


def amount(written: str) -> Decimal:
    """Read a sum of money, with or without its currency's sign or code. 1.500 is ambiguous."""
    text = "".join(each for each in in_ascii(written) if each == "¢" or unicodedata.category(each) != "Sc")
    text = re.sub(r"^(?:R[ps]\.?|[A-Z]{1,3})|[A-Z]{3}$", "", text).strip()
    found = re.fullmatch(rf"(?P<units>{_GROUPED}|\d*)(?:(?P<point>[.,])(?P<fraction>\d+))?", text)
    if not text or not found or re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        raise ValueError
    if found["point"] and found["point"] == found["gap"]:
        raise ValueError
    units = re.sub(r"\D", "", found["units"]) or "0"
    return Decimal(f"{units}.{found['fraction']}" if found["fraction"] else units)

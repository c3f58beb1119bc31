#!/bin/sh
# Makes the fonts in this folder from Debian's fonts-noto-core and fonts-noto-cjk. It needs fonttools.
set -eu
from=${1:-/usr/share/fonts}
here=$(dirname "$0")
# Without the outline of the "missing" box, a letter that a font lacks leaves no ink. That is how names.py can tell.
subset() {
  python3 -m fontTools.subset --no-notdef-outline --no-hinting --name-IDs='*' "$@"
}

# With the accents of Yoruba, Vietnamese and the like, and Greek and Cyrillic.
subset "$from/truetype/noto/NotoSans-Bold.ttf" --output-file="$here/NotoSans.ttf" \
  --unicodes=20-52F,1E00-1FFF,2010-2027,2C60-2C7F,A720-A7FF
for script in Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao \
  Malayalam Myanmar Oriya Sinhala Tamil Telugu Thai; do
  subset "$from/truetype/noto/NotoSans$script-Bold.ttf" --output-file="$here/NotoSans$script.ttf" --unicodes='*'
done

# Only the everyday characters of the national standards: the whole font is 17 MB.
everyday() {
  python3 -c '
import sys
def characters(codec, first, last):
    pairs = (bytes((row, cell)) for row in range(first, last + 1) for cell in range(0x40, 0xFF))
    return {each for pair in pairs for each in pair.decode(codec, "ignore") if not each.isascii()}
simplified = characters("gb2312", 0xB0, 0xD7)
traditional = characters("big5", 0xA4, 0xC5) - simplified
japanese = (characters("euc_jp", 0xB0, 0xCF) | set(map(chr, (0x3005, *range(0x3041, 0x3100))))) - simplified - traditional
korean = characters("euc_kr", 0xB0, 0xC8)
print("".join({"SC": simplified, "TC": traditional, "JP": japanese, "KR": korean}[sys.argv[1]]))' "$1"
}
for region in SC TC JP KR; do
  subset "$from/opentype/noto/NotoSansCJK-Bold.ttc" --font-number=2 --output-file="$here/NotoSans$region.otf" \
    --layout-features= --text="$(everyday $region)"
done

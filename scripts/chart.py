"""Draws docs/figures.svg from the first table of docs/figures.md."""

from html import escape
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"
LEFT, ROOM, ROW = 250, 400, 24


def main() -> None:
    lines = [line for line in (DOCS / "figures.md").read_text().splitlines() if line.startswith("| warm")][:2]
    bars = []
    for cells in ([cell.strip().replace("`", "") for cell in line.split("|")[1:5]] for line in lines):
        bars += [(f"router, {cells[0]}", float(cells[1]), "#2f81f7"), (cells[2], float(cells[3]), "#8b949e")]
    longest, shapes = max(ms for _, ms, _ in bars), []
    for number, (label, ms, colour) in enumerate(bars):
        top, width = 14 + number * ROW + number // 2 * 12, ms / longest * ROOM
        shapes += [
            f'<text x="{LEFT - 10}" y="{top + 14}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="{LEFT}" y="{top}" width="{width:.0f}" height="18" rx="2" fill="{colour}"/>',
            f'<text x="{LEFT + width + 8:.0f}" y="{top + 14}">{ms:.0f} ms</text>',
        ]
    size = f'width="{LEFT + ROOM + 80}" height="{len(bars) * ROW + 36}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14" fill="#1f2328">'
    (DOCS / "figures.svg").write_text("\n".join([head, f'<rect {size} fill="#fff"/>', *shapes, "</svg>\n"]))


if __name__ == "__main__":
    main()

"""Prints figures beside their goals, as Markdown."""


def heading(title: str) -> None:
    print(f"\n## {title}\n\n| What | Measured | Against | Ratio | Goal |\n|---|---|---|---|---|", flush=True)


def amount(value: float, unit: str) -> str:
    return f"{value:.{0 if value >= 20 else 1 if value >= 1 else 2}f} {unit}".strip()


def ratio(what: str, value: float, unit: str, peer: str, peers: float, goal: float | None = None) -> None:
    verdict = "" if goal is None else f"{goal:g}" + ("" if value <= goal * peers else ", **missed**")
    print(f"| {what} | {amount(value, unit)} | {peer}, {amount(peers, unit)} | {value / peers:.2f} | {verdict} |")


def figure(what: str, value: float, unit: str, most: float | None = None, least: float | None = None) -> None:
    missed = (most is not None and value > most) or (least is not None and round(value) < least)
    goal = f"{most or least:g} {unit}".strip() if most or least else ""
    print(f"| {what} | {amount(value, unit)} | | | {goal}{', **missed**' if missed else ''} |", flush=True)

#!/usr/bin/env python3
"""Draws docs/balance.svg from the output of `invaders-cli sim --json`, on standard input."""

import json
import sys

INK, INVADER, MANKIND = "#30343f", "#8a4fd8", "#1f8ad6"
WAYS = [
    ("mankind_deck", "Mankind's deck", INVADER),
    ("black_goo", "Black goo", INVADER),
    ("heroes", "Heroes", INVADER),
    ("outer_zones", "Both outer zones", INVADER),
    ("eurasia", "Eurasia", INVADER),
    ("plot_track", "Plot track", MANKIND),
    ("invader_deck", "Invader's deck", MANKIND),
    ("bio_weapon", "Bio-weapon", MANKIND),
]
LAST_ROUND = 22


def text(x, y, words, anchor="start", weight="normal"):
    print(f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" font-weight="{weight}">{words}</text>')


def bar(x, y, width, height, colour):
    print(f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>')


def draw_ways(report):
    y = 0
    for index, (code, name, colour) in enumerate(WAYS):
        if index == 0 or colour != WAYS[index - 1][2]:
            y += 28
            text(16, y, "The Invader wins by" if colour == INVADER else "Mankind wins by", weight="bold")
        y += 24
        share = 100 * report["reasons"].get(code, 0) / report["games"]
        text(130, y, name, "end")
        bar(138, y - 13, 5 * share, 17, colour)
        text(144 + 5 * share, y, f"{share:.1f}%")


def draw_lengths(report):
    games = [0] * (LAST_ROUND + 1)
    for rounds, count in report["rounds"].items():
        games[min(int(rounds), LAST_ROUND)] += count
    text(440, 28, "Games by their length in rounds", weight="bold")
    for rounds in range(1, LAST_ROUND + 1):
        x, height = 424 + 18 * rounds, 175 * games[rounds] / max(games)
        bar(x, 234 - height, 15, height, INK)
        if rounds % 3 == 1:
            text(x + 7, 250, f"{rounds}+" if rounds == LAST_ROUND else rounds, "middle")
        if games[rounds] == max(games):
            text(x + 7, 228 - height, f"{100 * games[rounds] / report['games']:.0f}%", "middle")


def main():
    report = json.loads(sys.stdin.readlines()[-1])
    print('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 266" '
          f'font-family="sans-serif" font-size="13" fill="{INK}">')
    bar(0, 0, 860, 266, "#fff")
    draw_ways(report)
    draw_lengths(report)
    print("</svg>")


main()

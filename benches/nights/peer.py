"""Pairs with swisspair the standings on each line of its input, and answers each with a line of its own."""

import json
import sys
import time

from swisspair import Player
from swisspair._swisspair import create_matches


def pair(points: list[int], meetings: list[list[int]]) -> dict[str, object]:
    players = [
        Player(
            id=str(place),
            points=points[place],
            rank=place + 1,
            can_get_bye=met[place] == 0,
            cannot_be_paired_against_ids={str(other) for other, count in enumerate(met) if count and other != place},
        ).compile()
        for place, met in enumerate(meetings)
    ]
    # Its C++ alone is timed, without the checks and conversions that its Python adds.
    started = time.perf_counter()
    matches = create_matches(players, False)
    seconds = time.perf_counter() - started
    tables = [[int(match.p1.id)] if match.is_bye else [int(match.p1.id), int(match.p2.id)] for match in matches]
    return {"seconds": seconds, "tables": tables}


for line in sys.stdin:
    print(json.dumps(pair(**json.loads(line))), flush=True)

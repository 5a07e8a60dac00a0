"""The generated sounds, judged by their numbers."""
import math
import re

import pytest

from harness.builds import ROOT
from harness.media import dot, samples_of

GAMES = [score.parent.name for score in sorted(ROOT.glob("plugins/*/*_sounds.py"))]
MUSIC = re.compile(r"classic|arcade|swim|fright|tension-\d|suspense")
FULL_SCALE = 32768


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def sounds(request, game):
    files = list((ROOT / "build" / request.config.getoption("preset") / "plugins" / game / "sounds").glob("*.wav"))
    assert len(files) > 8
    return {file.stem: samples_of(file) for file in files}


def decibels(samples):
    """Of the loudest twentieth of a second."""
    parts = [samples[start:start + 1102] for start in range(0, max(len(samples) - 1102, 1), 100)]
    return 10 * math.log10(max(dot(part, part) / len(part) for part in parts) / FULL_SCALE ** 2)


def test_nothing_clips_or_is_much_louder_than_the_rest(sounds):
    for name, samples in sounds.items():
        assert max(map(abs, samples)) <= FULL_SCALE / 2, name
        quietest, loudest = (-23, -21) if MUSIC.fullmatch(name) else (-22, -15)
        assert quietest < decibels(samples) < loudest, name
        assert abs(sum(samples) / len(samples)) < FULL_SCALE / 100, name


def test_an_effect_starts_and_ends_in_silence_and_a_loop_has_no_seam(sounds):
    for name, samples in sounds.items():
        if MUSIC.fullmatch(name):
            # A click is a sharper bend in the wave than those around it.
            around = samples[-200:] + samples[:200]
            bends = [abs(a - 2 * b + c) for a, b, c in zip(around, around[1:], around[2:])]
            assert max(bends[198:200]) <= max(bends[:198] + bends[200:]), name
        else:
            assert samples[0] == samples[-1] == 0 and max(map(abs, samples[-10:])) < FULL_SCALE / 100, name


def test_the_game_names_each_of_its_sounds_and_no_other(game, sounds):
    files = [*ROOT.glob(f"plugins/{game}/ui/**/*.cpp"), *ROOT.glob("sdk/kit/ui/*.cpp")]
    code = "".join(file.read_text() for file in files)
    assert set(sounds) <= set(re.findall(r'"([\w-]+)"', code))
    calls = "".join(re.findall(r"play_(?:sound|music)\(.*", code))
    assert set(re.findall(r'"([\w-]+)"', calls)) <= set(sounds)

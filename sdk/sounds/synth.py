"""A small synthesiser. A game's score describes its sounds with `tune`, `glide`, `effect` and `loop`.

Whatever the notes, `render` gives a sound that starts and ends in silence or loops without a seam, is as loud as the
others, and leaves room for them in the mix.
"""
import math
import random
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

RATE = 22050
TABLE = 2048
# The root mean square of a sound's loudest twentieth of a second, and the highest sample allowed.
EFFECT_LOUDNESS, MUSIC_LOUDNESS, HIGHEST_PEAK = 0.17, 0.085, 0.5


class Voice(NamedTuple):
    harmonics: tuple[float, ...]  # Their strengths. With none it is noise, as bright as the note is high.
    attack: float  # seconds
    decay: float  # How often a second it falls to a third.
    release: float  # seconds


PLUCK = Voice((1, 0.45, 0.25, 0.1), 0.003, 11, 0.03)
BELL = Voice((1, 0, 0.3, 0.18, 0, 0, 0.06), 0.003, 5, 0.12)
CHIP = Voice((1, 0, 0.33, 0, 0.2, 0, 0.1), 0.004, 4, 0.025)
BRASS = Voice((1, 0.7, 0.5, 0.3, 0.2, 0.1), 0.02, 1.2, 0.1)
BASS = Voice((1, 0.6, 0.3, 0.12), 0.006, 4, 0.04)
PAD = Voice((1, 0.4, 0.25, 0.1, 0.06), 0.35, 0.1, 0.45)
BUBBLE = Voice((1, 0.12), 0.004, 9, 0.02)
DRUM = Voice((1, 0.3, 0.1), 0.002, 18, 0.02)
HISS = Voice((), 0.002, 38, 0.02)
WASH = Voice((), 0.06, 3.5, 0.2)


class Note(NamedTuple):
    voice: Voice
    start: float
    length: float
    pitch: float  # Hz
    last_pitch: float
    gain: float


class Sound(NamedTuple):
    notes: list[Note]
    loudness: float
    loop_length: float = 0


def hertz(name: str) -> float:
    """Of a note such as C4, F#5 or Bb2."""
    semitone = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name[1:].count("b")
    return 440 * math.pow(2, int(name[-1]) - 4 + (semitone - 9) / 12)


def tune(voice: Voice, step: float, text: str, gain: float = 1, start: float = 0, up: int = 0) -> list[Note]:
    """A word for each `step` seconds: a note, notes joined by +, - to hold them or . to rest. `up` is in semitones."""
    words = text.replace("|", " ").split()
    notes = []
    for index, word in enumerate(words):
        steps = next((count for count, later in enumerate(words[index + 1:], 1) if later != "-"), len(words) - index)
        for name in word.split("+") if word not in "-." else []:
            pitch = hertz(name) * math.pow(2, up / 12)
            notes.append(Note(voice, start + index * step, steps * step, pitch, pitch, gain))
    return notes


def glide(voice: Voice, length: float, first: str, last: str, gain: float = 1, start: float = 0) -> list[Note]:
    return [Note(voice, start, length, hertz(first), hertz(last), gain)]


def effect(*parts: list[Note], level: float = 1) -> Sound:
    """Give a `level` below 1 to one that comes often."""
    return Sound(list(chain(*parts)), EFFECT_LOUDNESS * level)


def loop(length: float, *parts: list[Note]) -> Sound:
    return Sound(list(chain(*parts)), MUSIC_LOUDNESS, length)


@lru_cache(maxsize=None)
def wave_table(harmonics: tuple[float, ...]) -> list[float]:
    return [sum(strength * math.sin(math.tau * number * index / TABLE) for number, strength in enumerate(harmonics, 1))
            for index in range(TABLE)]


def oscillate(voice: Voice, pitches: list[float]) -> list[float]:
    if voice.harmonics:
        # Harmonics beyond half the rate would fold back as discords.
        table = wave_table(voice.harmonics[:int(RATE / 2 / max(pitches))])
        return [table[int(phase * TABLE / RATE) % TABLE] for phase in accumulate(pitches)]
    dice, level, samples = random.Random(1), 0.0, []
    for pitch in pitches:
        share = 1 - math.exp(-math.tau * pitch / RATE)
        level += (dice.random() * 2 - 1 - level) * share
        samples.append(level / math.sqrt(share))
    return samples


@lru_cache(maxsize=None)
def play(voice: Voice, length: float, pitch: float, last_pitch: float) -> list[float]:
    count = round((length + voice.release) * RATE)
    pitches = [pitch * math.pow(last_pitch / pitch, index / count) for index in range(count)]
    attack, release, decay = voice.attack * RATE, voice.release * RATE, voice.decay / RATE
    return [sample * min(1, index / attack, (count - 1 - index) / release) * math.exp(-decay * index)
            for index, sample in enumerate(oscillate(voice, pitches))]


def loudness(samples: list[float]) -> float:
    window = min(RATE // 20, len(samples))
    energy = [0.0, *accumulate(sample * sample for sample in samples)]
    return math.sqrt(max(late - early for early, late in zip(energy, energy[window:])) / window)


def render(sound: Sound) -> list[float]:
    mix = [0.0] * round(sound.loop_length * RATE)
    for note in sound.notes:
        samples = play(note.voice, note.length, note.pitch, note.last_pitch)
        first = round(note.start * RATE)
        last = first + len(samples)
        mix += [0.0] * (last - len(mix))
        mix[first:last] = [old + new * note.gain for old, new in zip(mix[first:last], samples)]
    if length := round(sound.loop_length * RATE):
        # What rings on past the end is heard over the start, as it would be in a longer piece.
        for index in range(length, len(mix)):
            mix[index % length] += mix[index]
        del mix[length:]
    gain = min(sound.loudness / loudness(mix), HIGHEST_PEAK / max(abs(sample) for sample in mix))
    return [sample * gain for sample in mix]

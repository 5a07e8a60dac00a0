"""Classic has a slow piece in G, in step with its falling block, and Arcade a quick one in E minor."""
from synth import BASS, BELL, CHIP, DRUM, HISS, PAD, PLUCK, WASH, Sound, effect, glide, loop, tune

CLASSIC = loop(
    32 * 0.25,
    tune(PAD, 2, "G3+B3+D4 E3+G3+D4 C3+G3+E4 D3+A3+F#4", 0.25),
    tune(BASS, 1, "G2 D3 E2 B2 C3 G2 D3 A2", 0.7),
    tune(BELL, 0.25, "B4 . D5 . A5 G5 . . | . E5 . B4 D5 - . . | E5 . G5 . C5 B4 . G4 | A4 . F#5 . E5 D5 . .", 0.6))
ARCADE = loop(
    64 * 0.125,
    tune(BASS, 0.25, "E2 E3 E2 D3 E2 E3 G2 B2 | C3 C3 G2 C3 C3 E3 G2 C3 |"
                     "A2 A2 E3 A2 A2 C3 E3 A2 | B2 B2 F#3 B2 D3 D3 A2 D3"),
    tune(CHIP, 0.125, "E5 . G5 . . F#5 . D5 E5 - . . B4 . D5 . | E5 . G5 . . A5 . G5 C5 - . . E5 . G4 . |"
                      "A4 . C5 . . E5 . A5 G5 - . E5 . . C5 . | B4 . D#5 . . F#5 . B5 A5 - F#5 . D5 . . .", 0.45),
    tune(DRUM, 0.5, "A2 " * 16, 0.7),
    tune(HISS, 0.25, ". C8 " * 16, 0.3))


def clear(up: int) -> Sound:
    return effect(tune(BELL, 0.045, "E5 G5 B5 E6 - - -", up=up), glide(WASH, 0.1, "C6", "C8", 0.15))


SOUNDS = {
    "classic": CLASSIC,
    "arcade": ARCADE,
    "start": effect(tune(CHIP, 0.07, "G4 B4 D5 G5 - -")),
    "move": effect(tune(PLUCK, 0.025, "D6"), level=0.55),
    "land": effect(glide(DRUM, 0.1, "E4", "E3"), tune(HISS, 0.03, "C6", 0.4), level=0.85),
    "slam": effect(glide(DRUM, 0.16, "B4", "E2"), glide(HISS, 0.1, "C8", "C5", 0.6)),
    "special": effect(glide(CHIP, 0.35, "G6", "G4"), level=0.8),
    "crush": effect(glide(HISS, 0.12, "C7", "C4"), glide(DRUM, 0.08, "G3", "C3", 0.7)),
    "clear-1": clear(0),
    "clear-2": clear(3),
    "clear-3": clear(5),
    "clear-4": clear(7),
    "level": effect(tune(CHIP, 0.07, "B4 E5 . B4 F#5 . B5 - - -")),
    "pause": effect(tune(PLUCK, 0.09, "G5 D5 -"), level=0.7),
    "over": effect(tune(CHIP, 0.17, "B4 G4 A4 F#4 E4+B3 - - -"), tune(BASS, 0.34, "G2 B2 E2 -")),
    "record": effect(tune(CHIP, 0.1, "G4 D5 G5 . A4 E5 A5 . B4+F#5+B5 - - - - -"), tune(BASS, 0.4, "G2 A2 B2 -")),
}

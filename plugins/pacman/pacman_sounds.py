"""Pacman's sounds, all from under water. The music is in D dorian."""
from synth import BASS, BELL, BUBBLE, CHIP, DRUM, HISS, PLUCK, WASH, effect, glide, loop, tune

STEP = 0.15
SWIM = loop(
    64 * STEP,
    tune(BASS, 2 * STEP, "D2 D3 A2 D3 | F2 F3 C3 F3 | G2 G3 D3 B2 | A2 A2 E3 C3 |"
                         "D2 D3 A2 D3 | C3 C3 G2 E3 | G2 G3 B2 D3 | A2 E3 A2 C#3"),
    tune(PLUCK, STEP, "A4 . D5 E5 . F5 . D5 | C5 . A4 . C5 - F5 . | B4 . D5 G5 . F5 D5 . | E5 - - . . C5 B4 . |"
                      "A4 . D5 E5 . F5 . A5 | G5 . E5 . C5 - E5 . | D5 . B4 G4 . B4 D5 F5 | E5 - A4 . C#5 - . .", 0.6),
    tune(HISS, STEP, ". . C8 . " * 16, 0.25))
FRIGHT = loop(
    16 * 0.11,
    tune(BASS, 0.22, "D3 Ab2 D3 Ab2 Eb3 A2 Eb3 A2"),
    tune(BUBBLE, 0.11, "D5 F5 Ab5 B5 D6 B5 Ab5 F5 Eb5 Gb5 A5 C6 Eb6 C6 A5 Gb5", 0.7))

SOUNDS = {
    "swim": SWIM,
    "fright": FRIGHT,
    "ready": effect(tune(PLUCK, 0.11, "D4 A4 D5 . C5 G4 B4 . D5+A5 - - -"), tune(BASS, 0.44, "D2 G2 D3", 0.7)),
    "pearl-low": effect(glide(BUBBLE, 0.055, "D5", "A5"), level=0.65),
    "pearl-high": effect(glide(BUBBLE, 0.055, "F5", "D6"), level=0.65),
    "great-pearl": effect(glide(CHIP, 0.3, "D3", "D5"), glide(WASH, 0.25, "C4", "C7", 0.3)),
    "ghost": effect(glide(DRUM, 0.08, "A3", "A2"), tune(CHIP, 0.045, "A4 E5 A5 C6 E6 - -", 0.7, 0.03)),
    "drop": effect(tune(BELL, 0.08, "E6 B5 -"), level=0.6),
    "upgrade": effect(tune(BELL, 0.055, "G5 A5 D6 G6 - - -")),
    "life": effect(tune(CHIP, 0.08, "D5 F#5 A5 F#5 A5 D6 - - -")),
    "shield": effect(glide(HISS, 0.12, "C8", "C6"), tune(BELL, 0.25, "Ab5+D6", 0.5)),
    "caught": effect(tune(BUBBLE, 0.1, "A5 F5 G5 E5 F5 D5 E5 C#5"), glide(BASS, 0.5, "D4", "D2", 1, 0.8)),
    "cleared": effect(tune(CHIP, 0.1, "D5 F5 A5 . E5 G5 B5 . F#5+A5+D6 - - - -"), tune(BASS, 0.4, "D3 E3 D3")),
    "pause": effect(tune(BUBBLE, 0.09, "A5 D5 -"), level=0.7),
    "over": effect(tune(BELL, 0.24, "F5 D5 Bb4 C#5 D4+A4+D5 - - -"), tune(BASS, 0.48, "Bb2 A2 D2 -")),
}

"""Millionaire's sounds. The bed under a question gets higher, faster and more dissonant up the ladder."""
from synth import BASS, BELL, BRASS, BUBBLE, DRUM, HISS, PAD, PLUCK, WASH, Sound, effect, glide, loop, tune


def bed(step: float, up: int, chords: str, figure: str) -> Sound:
    """Sixteen steps in A minor, over a heartbeat, moved `up` by semitones."""
    return loop(16 * step,
                tune(PAD, 8 * step, chords, 0.3, up=up),
                tune(BASS, step, "A2 A2 . . " * 4, 0.9, up=up),
                tune(PLUCK, step, figure, 0.45, up=up))


SOUNDS = {
    "tension-1": bed(0.27, 0, "A3+C4+E4 A3+D4+F4", ". . E5 . . . B4 C5 . . F5 . . . D5 B4"),
    "tension-2": bed(0.22, 2, "A3+C4+F4 A3+B3+E4", "A4 . E5 A4 . F5 E5 . A4 . D5 A4 . E5 B4 ."),
    "tension-3": bed(0.18, 4, "A3+C4+Eb4 A3+Bb3+E4", "A4 C5 Eb5 C5 A4 C5 F5 Eb5 A4 Bb4 E5 Bb4 A4 Bb4 G5 E5"),
    "tension-4": bed(0.14, 7, "A3+Bb3+Eb4+A4 G#3+A3+D4+F4", "A5 Bb5 Eb5 Bb5 " * 2 + "G#5 A5 D5 A5 " * 2),
    "suspense": loop(1.6, tune(PAD, 1.6, "E3+B3+F4+A4", 0.4), tune(DRUM, 0.08, "E2 E3 " * 10, 0.7)),
    "opening": effect(tune(BRASS, 0.16, "A3 E4 B4 C5 - G4 D5 - A3+E4+C#5+E5 - - - -"), tune(DRUM, 0.64, "A2 C3 A2", 2)),
    "question": effect(glide(WASH, 0.25, "C4", "C7", 0.4), tune(BELL, 0.09, "E4 A4 E5 - -", 1, 0.1)),
    "pick": effect(tune(PLUCK, 0.1, "E5+B5"), level=0.7),
    "final": effect(tune(BRASS, 0.45, "E2+E3+B3+F4", 0.5), glide(DRUM, 0.25, "E3", "E2", 2)),
    "tick": effect(tune(HISS, 0.03, "C7", 0.5), tune(BUBBLE, 0.05, "B5"), level=0.8),
    "right": effect(tune(BELL, 0.09, "E5 A5 C#6 E6 - - -"), tune(BRASS, 0.6, "A3+E4", 0.3)),
    "guaranteed": effect(tune(BRASS, 0.13, "A3+E4 . A3+F4+C5 - B3+G4+D5 - A3+A4+C#5+E5 - - - - -")),
    "wrong": effect(tune(BRASS, 0.3, "Bb3+E4+G4 A2+A3+C4+Eb4 - - -"), glide(DRUM, 0.3, "A2", "A1", 3, 0.3)),
    "time-up": effect(tune(BASS, 0.16, "Eb3+A3 . Eb3+A3 . A2+Eb3 - - -")),
    "fifty-fifty": effect(glide(WASH, 0.12, "C7", "C5", 0.4), tune(PLUCK, 0.14, "B5 E5 -")),
    "phone": effect(tune(BUBBLE, 0.04, ("C6 Ab5 " * 5 + ". " * 5) * 2), level=0.8),
    "audience": effect(tune(BUBBLE, 0.09, "A4 E5 C5 G5 B4 D5 A5 C5 E5 B5 D5 G5 C6 E5 A5 E6 -"),
                       glide(WASH, 1.2, "C4", "C6", 0.3)),
    "walk-away": effect(tune(BELL, 0.2, "E5 C#5 D5 B4 A3+E4+A4 - - -")),
    "million": effect(
        tune(BRASS, 0.14, "A4 A4 E5 - C#5 E5 F5+A4 - - G5+B4 - - A4+C#5+E5+A5 - - - - - - - -"),
        tune(BASS, 0.42, "A2 A2 F2 G2 A2 - -", 1.5), tune(BELL, 0.07, "A5 C#6 E6 A6 " * 4, 0.6, 1.68)),
}

"""Target's sounds. It has no music, which would hide the moment that a target appears."""
from synth import BELL, BRASS, BUBBLE, DRUM, HISS, PLUCK, WASH, effect, glide, tune

SHOT = glide(HISS, 0.09, "C8", "C6", 0.9) + glide(DRUM, 0.09, "G3", "G2", 0.8)

SOUNDS = {
    "start": effect(tune(PLUCK, 0.09, "G4 D5 G5 - -")),
    "appear": effect(glide(BUBBLE, 0.08, "E5", "E6"), level=0.8),
    "hit": effect(SHOT, tune(BELL, 0.3, "E5", 0.7, 0.02)),
    "bullseye": effect(SHOT, tune(BELL, 0.07, "G5 B5 D6 G6 - - -", 0.7, 0.02)),
    "miss": effect(SHOT, glide(BUBBLE, 0.22, "D4", "D3", 0.8, 0.03)),
    "gone": effect(glide(WASH, 0.12, "C6", "C4"), level=0.5),
    "pause": effect(tune(PLUCK, 0.09, "D5 G4 - -"), level=0.7),
    "summary": effect(tune(BELL, 0.12, "D5 B4 C5 G4+D5 - - -")),
    "record": effect(tune(BRASS, 0.1, "G4 B4 D5 . C5 E5 G5 . G4+D5+B5 - - - - -")),
}

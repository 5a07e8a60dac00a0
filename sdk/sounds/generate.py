"""generate.py SCORE [FOLDER]: writes each of a score's SOUNDS to FOLDER as NAME.wav. With no folder, lists them."""
import array
import runpy
import sys
import wave
from pathlib import Path

from synth import BELL, PLUCK, RATE, Sound, effect, render, tune

# What the kit plays by itself.
KIT_SOUNDS = {
    "select": effect(tune(PLUCK, 0.035, "A5 E6 -"), level=0.6),
    "sound-on": effect(tune(BELL, 0.07, "D5 A5 - -"), level=0.8),
}


def write(sound: Sound, file: Path) -> None:
    with wave.open(str(file), "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(array.array("h", (round(sample * 32767) for sample in render(sound))).tobytes())


def main(score: str, folder: str = "") -> None:
    sounds = {f"{name}.wav": sound for name, sound in (KIT_SOUNDS | runpy.run_path(score)["SOUNDS"]).items()}
    if not folder:
        print(";".join(sounds))
        return
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, sound in sounds.items():
        write(sound, Path(folder, name))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Measures how much of a film's subtitles can be heard in its sound.

Usage: film.py F.mp4 ...

openai/whisper-base writes down the sound between the times of each line in F.srt. It is not given the line.
"""

import difflib
import subprocess
import sys
from pathlib import Path

import numpy
from transformers import pipeline

RATE = 16000


def seconds(timestamp):
    hours, minutes, rest = timestamp.replace(",", ".").split(":")
    return 3600 * int(hours) + 60 * int(minutes) + float(rest)


def lines_of(film):
    """Lists the start, the end and the text of each line. The pieces of a long one follow each other with no gap."""
    lines = []
    for block in film.with_suffix(".srt").read_text(encoding="utf-8").strip().split("\n\n"):
        _, times, text = block.split("\n")
        if text.startswith("["):
            continue
        start, end = map(seconds, times.split(" --> "))
        words = text.split(": ", 1)[1]
        if lines and lines[-1][1] == start:
            start, _, earlier = lines.pop()
            words = earlier + " " + words
        lines.append((start, end, words))
    return lines


def sound_of(film):
    command = ["ffmpeg", "-v", "error", "-i", f"file:{film}", "-vn", "-ac", "1", "-ar", str(RATE), "-f", "f32le", "-"]
    return numpy.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, numpy.float32)


def main(*films):
    listener = pipeline("automatic-speech-recognition", "openai/whisper-base")
    for film in map(Path, films):
        sound = sound_of(film)
        right = words = 0
        for start, end, text in lines_of(film):
            piece = sound[int((start - 0.2) * RATE) : int(end * RATE)].copy()
            heard = listener(piece, generate_kwargs={"language": "en", "num_beams": 1})["text"].strip()
            said_words = listener.tokenizer.normalize(text).split()
            matcher = difflib.SequenceMatcher(None, said_words, listener.tokenizer.normalize(heard).split())
            count = sum(match.size for match in matcher.get_matching_blocks())
            right += count
            words += len(said_words)
            print(f"{count:2} of {len(said_words):2}  {heard}", flush=True)
        print(f"{film}: {right} of {words} words were heard: {right / max(words, 1):.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])

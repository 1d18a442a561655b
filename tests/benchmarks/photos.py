"""What does a family photo cost, what does the cheap look miss, and who waits behind a backlog?

python -m tests.benchmarks.photos
"""

import os
import random
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PIL import Image, ImageEnhance, ImageOps
from sklearn.datasets import load_sample_images

from awas_core.media.reader import is_worth_reading, read_media
from tests.bot.harness import bot_in_thread
from tests.core.media import render
from tests.standins.platform import File
from tests.standins.telegram import FakeTelegram

SAMPLES = sorted((Path(render.__file__).parent / "posters").glob("*.jpg"))
PLAIN = next(path for path in SAMPLES if path.stem == "plain")
AD = "Loker CS Kamboja, gaji 15 juta, visa turis, tiket ditanggung"


def photos(count):
    """Crops of scikit-learn's two photographs, a temple and a flower, at a chat's size."""
    originals = [Image.fromarray(pixels) for pixels in load_sample_images().images]
    for number in range(count):
        draw, photo = random.Random(number), originals[number % 2]
        share = draw.uniform(0.7, 1)
        left, top = (draw.uniform(0, side * (1 - share)) for side in photo.size)
        area = (left, top, left + photo.width * share, top + photo.height * share)
        photo = photo.resize((1280, 960), box=area)
        yield ImageOps.mirror(photo) if draw.random() < 0.5 else photo


def posters():
    """The samples, also darkened; the drawn layouts; and one line of small print."""
    for path in SAMPLES:
        picture = Image.open(path).convert("RGB")
        yield path.stem, picture
        yield f"{path.stem}, dark", ImageEnhance.Brightness(picture).enhance(0.12)
    for number, case in enumerate(render.cases()[::5]):
        layout, colours = render.LAYOUTS[number % 6], render.COLOURS[number % 5]
        yield (
            f"{case['id']}, {layout.__name__}",
            layout(render.visible(case["text"]), None, colours),
        )
    temple, flower = photos(2)
    for size in (12, 16, 22):
        grounds = {
            "white": (Image.new("RGB", (1024, 1280), "white"), "black"),
            "black": (Image.new("RGB", (1024, 1280), "#0c0c10"), "#34343c"),
            "a sky": (temple.copy(), "black"),
            "leaves": (flower.copy(), "white"),
        }
        for name, (ground, ink) in grounds.items():
            render.write(ground, AD, render.font(None, size), ink, 560, 40, 440)
            yield f"{size} px on {name}", ground


def small_copy(picture):
    """As Telegram keeps one. It is the harder test: elsewhere the look has the full size."""
    return render.saved(ImageOps.contain(picture, (800, 800)), quality=80)


def cpu_seconds(data):
    started = process_time()
    read_media(data, is_asked=False)
    return process_time() - started


def cost(family):
    cpu_seconds(PLAIN.read_bytes())  # Loads the models.
    poster = median(cpu_seconds(path.read_bytes()) for path in SAMPLES[::2])
    each = [cpu_seconds(data) for data in family[:20]]
    photo, in_full = sum(each) / len(each), sum(seconds > poster / 2 for seconds in each)
    print(f"CPU seconds: a poster {poster:.2f}, a family photo {photo:.2f} ({photo / poster:.0%})")
    print(f"Photos that were read in full: {in_full} of {len(each)}")
    return photo <= poster / 5


def misses():
    seen = {name: is_worth_reading(small_copy(picture), False) for name, picture in posters()}
    missed = [name for name, is_seen in seen.items() if not is_seen]
    print(f"Posters that the cheap look misses: {len(missed)} of {len(seen)}", *missed, sep="\n  ")
    return not missed


def backlog(family):
    with (
        TemporaryDirectory() as folder,
        FakeTelegram.running(flood_limits=False) as telegram,
        bot_in_thread(telegram, data_dir=Path(folder)) as bot,
    ):

        def asked():
            chat, started = telegram.private(), perf_counter()
            chat.say(file=File(PLAIN.read_bytes()))
            chat.replies(1)
            return perf_counter() - started

        asked()  # Starts the reader.
        alone = asked()
        # As documents, so that there is no small size to make it easier.
        for group, photo in zip([telegram.group() for _ in range(12)] * 5, family, strict=True):
            group.say(file=File(photo, "image/jpeg", "foto.jpg"))
        behind = asked()
        waiting = sum(
            lane.name.startswith("media:") for lane in bot.call(bot.services.store.lanes())
        )
    print(
        f"An asked poster: {alone:.2f} s alone, {behind:.2f} s behind {len(family)} photos", end=""
    )
    print(f" ({behind / alone:.1f} times), with {waiting} groups still waiting")
    return behind <= 3 * alone


def main():
    print(f"Load average {os.getloadavg()[0]:.1f}")
    family = [render.saved(photo, quality=80) for photo in photos(60)]
    sys.exit(0 if all([cost(family), misses(), backlog(family)]) else 1)


if __name__ == "__main__":
    main()

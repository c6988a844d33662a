"""Write down what a release offers: `python tests/released/snapshot.py CHECKOUT > COMMIT.txt`."""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

SEPARATOR = "  "


def read(path):
    """Each section's names, with what was written about them."""
    sections = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("# "):
            section = sections[line[2:]] = {}
        elif line:
            name, _, facts = line.partition(SEPARATOR)
            section[name] = json.loads(facts) if section is not sections.get("names") else facts
    return sections


async def take(root, folder):
    # Imported only now that the checkout is first on the path.
    import simcord

    from bot.client import create_bot
    from bot.config import Settings
    from tests.released import names, options, outputs

    sources = {
        path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
        for path in [root / "trainer/__main__.py", *sorted(root.glob("benchmarks/*.py"))]
    }
    scripts = [script for script, source in sources.items() if '"__main__"' in source]
    sections = {
        "names": {name: names.describe(name) for name in names.public_names(root)},
        "lowball": options.lowball_commands(),
        "settings": options.settings(),
        "lowball keys": outputs.lowball_keys(folder),
        "benchmark keys": outputs.benchmark_keys(root, scripts[1:], printed_only=True),
        "numbers": outputs.numbers(),
        "scripts": options.script_commands(root, scripts),
    }
    bot = create_bot(Settings.model_construct(database=folder / "lowball.db"))
    async with simcord.run(bot):
        verbs = dict.fromkeys(sorted(bot.routes), "verb")
        return sections | {"slash commands": options.slash_commands(bot), "components": verbs}


def main():
    root = Path(sys.argv[1]).resolve()
    sys.dont_write_bytecode = True
    sys.path[:1] = [str(root), str(Path(__file__).parents[2])]
    with TemporaryDirectory() as folder:
        sections = asyncio.run(take(root, Path(folder)))
    for title, section in sections.items():
        print(f"# {title}")
        for name, facts in section.items():
            print(name, facts if title == "names" else json.dumps(facts), sep=SEPARATOR)


if __name__ == "__main__":
    main()

import asyncio

from rich.cells import cell_len
from textual import events

from tests.play.puzzles import open_puzzle
from wspdf.play.app import PlayApp
from wspdf.play.session import Session
from wspdf.play.squares import Squares


class Player:
    """A user at a terminal of 80 by 24."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, *keys):
        """Sends the keys in one burst, as a fast typist would, and gives the screen."""
        for key in keys:
            name = key if key.isalnum() or len(key) > 1 else "other"
            self.app.post_message(events.Key(name, key if len(key) == 1 else None))
        await self.pilot.pause()
        await self.pilot.pause()
        return "\n".join(self.lines())

    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    async def click(self, text):
        y, line = [(y, line) for y, line in enumerate(self.lines()) if text in line][-1]
        await self.pilot.click(offset=(cell_len(line[: line.index(text)]), y))
        return await self.press()


def playing(name):
    """Runs an async test against the app."""

    def decorate(script):
        def test(data_folder):
            async def run():
                app = PlayApp(Session.open(name, open_puzzle), open_puzzle)
                async with app.run_test(size=(80, 24)) as pilot:
                    await pilot.pause()
                    await script(Player(pilot), data_folder)

            asyncio.run(run())

        return test

    return decorate


@playing("small")
async def test_a_puzzle_is_played_to_the_end(user, _):
    screen = await user.press(*"planet", "tab", *"rain", "tab", *"pear", "tab", *"noan")
    assert "4 of 4 filled" in screen and "not all of it is right" in screen
    assert "1 wrong letter." in await user.press("ctrl+k", "a")
    assert "You solved the whole puzzle" in await user.press("up", "o")
    assert Session.open("small", open_puzzle).game.is_finished
    assert "0 of 4 filled" in await user.press("enter") + await user.press("ctrl+n")
    await user.press("ctrl+c")
    assert user.app.return_code == 0


@playing("small")
async def test_turning_erasing_undoing_and_revealing(user, _):
    assert "1 down  A fruit (4)" in await user.press("space")
    await user.press("p", "x", "x", "backspace", "ctrl+r", "l", "ctrl+r", "escape")
    assert user.app.game.written(user.app.game.word) == ("P", "X", "A", "")
    await user.press("ctrl+w")
    assert not user.app.game.letters
    await user.press("ctrl+z", "ctrl+r", "w")
    assert user.app.game.is_solved(user.app.game.word)
    assert "13 squares revealed" in await user.press("ctrl+r", "a")


@playing("small")
async def test_the_mouse_picks_clues_squares_and_commands(user, _):
    assert "2 down  Midday" in await user.click("Midday")
    await user.press("q")
    await user.pilot.click(Squares, offset=user.app.query_one(Squares).place((3, 0)).offset)
    assert "1 down  A fruit" in await user.press()
    await user.pilot.click(Squares, offset=user.app.query_one(Squares).place((3, 0)).offset)
    assert "13 across  Wet" in await user.press()
    await user.click("Reveal")
    assert "1 of 4 filled" in await user.click("Word")
    assert "Next clue" in await user.click("Help")


@playing("big")
async def test_a_big_grid_and_its_clues_follow_the_cursor(user, _):
    screen = await user.press("shift+tab", "end", "z")
    assert "Z" in "".join(user.lines()[4:-2])
    assert "20 Column 19" in screen and "Column 0" not in screen
    assert "Z" not in "".join((await user.press("tab")).splitlines()[4:-2])


@playing("small")
async def test_opening_other_files(user, _):
    await user.press("ctrl+o")
    assert "[/x]: There is no such file." in await user.press(*"[/x]", "enter")
    assert "A [b]word touches no other" in await user.press(*"warned", "enter")
    await user.press("enter")
    await user.press("ctrl+o")
    screen = await user.press(*"markup", "enter")
    assert r"[bold]Cold[/x] \x1b[2J (3,5)" in screen and r"[/]Odd\x07" in screen
    user.app.post_message(events.Paste("far too many letters"))
    assert "Not pasted" in await user.press()
    user.app.post_message(events.Paste("ice cream"))
    assert "Well done" in await user.press()


@playing("rebus")
async def test_a_square_takes_several_letters(user, _):
    await user.press("s", "ctrl+e")
    assert " TAR " in await user.press(*"tar", "enter")
    assert "Well done" in await user.press("t", "tab", "down", *"ot")


@playing("fill_in")
async def test_a_fill_in_puzzle_lists_its_words(user, _):
    screen = await user.press(*"plax")
    assert "Words to fit" in screen and "(6) planet" in screen and "letter is given" in screen


@playing("japanese")
async def test_wide_letters_keep_the_grid_straight_at_any_size(user, _):
    await user.press(*"さくら", "tab", *"くま")
    for width, height in ((80, 24), (30, 8), (5, 3), (120, 40)):
        await user.pilot.resize_terminal(width, height)
        await user.press()
        assert {cell_len(line) for line in user.lines()} == {width}
    starts = {cell_len(line.split(x)[0]) for line in user.lines()[3:] for x in "くま" if x in line}
    assert len(starts) == 1


@playing("small")
async def test_a_failure_to_save_is_shown(user, data_folder):
    data_folder.write_text("in the way")
    assert "being saved" in await user.press("p")
    assert "(not saved)" in await user.press("enter")


@playing("barred")
async def test_bars_are_drawn_and_typing_stops_at_one(player, folder):
    screen = await player.press("space", "o", "x", "x")
    assert screen.count("▐") == 6 and sum("▀" in line for line in player.lines()) == 2
    assert player.app.game.letters == {(0, 0): "O", (1, 0): "X"}

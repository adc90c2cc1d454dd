"""Teaches each phase the first time that it is the player's turn in it, and says when to pass the phone."""

from funfair.kit.view import View, find, flag, say
from funfair.pages.table.player.session import Session
from funfair.pages.table.rules.state import State

LESSONS = ["open", "bid", "scrap", "fuel", "build", "supply", "order", "era_2", "era_3"]


def lessons_for(state: State) -> list[str]:
    """Those that fit this turn, the most pressing first."""
    phase = state["phase"]
    if phase == "auction":
        fitting = ["bid"] if state["auction"] else ["open", "order"] if state["round"] > 1 else ["open"]
    else:
        fitting = [phase]
    return [*fitting, f"era_{state['era']}"] if phase == "build" and state["era"] > 1 else fitting


class Coach:
    def __init__(self, page: View) -> None:
        element, self._storage, self._words = page.element, page.app.storage, page.words
        self._note = find("[data-coach]", element)
        self._cue = find("[data-hand-over]", element)
        sheet = find(".t-sheet", element)
        sheet.insertBefore(self._note, sheet.firstChild)
        sheet.appendChild(self._cue)
        find("[data-drawer=menu] [data-do=leave]", element).after(find(".table-how", element))
        self._session: Session | None = None
        self._lesson = ""
        self._holder: int | None = None

    def follow(self, session: Session | None) -> None:
        self._session, self._holder = session, None
        self._teach("")
        flag(self._cue, "hidden", True)

    def act(self, action: str) -> bool:
        if action == "table-coach-done":
            self._learn([self._lesson])
        elif action == "table-coach-skip":
            self._learn(LESSONS)
        elif action == "table-coach-again":
            self._storage.write({"taught": []})
            self.update()
        elif action == "table-handed":
            flag(self._cue, "hidden", True)
        else:
            return False
        return True

    def update(self) -> None:
        session = self._session
        if session is None:
            return
        state, turn = session.state, session.state["turn"]
        mine = turn is not None and session.seats[turn]["mine"] and not session.seats[turn]["bot"]
        # A lesson lasts for the whole of a turn, which may be many moves.
        if self._lesson and not (mine and self._lesson in lessons_for(state)):
            self._learn([self._lesson])
        if mine and turn is not None:
            self._hand_to(session, turn)
            if not self._lesson:
                taught = self._storage.part("taught", list)
                self._teach(next((name for name in lessons_for(state) if name not in taught), ""))

    def _learn(self, lessons: list[str]) -> None:
        taught = self._storage.part("taught", list)
        self._storage.write({"taught": [name for name in LESSONS if name in taught or name in lessons]})
        self._teach("")

    def _teach(self, lesson: str) -> None:
        self._lesson = lesson
        self._note.setAttribute("data-coach", lesson)
        flag(self._note, "hidden", not lesson)
        if lesson and self._session is not None:
            settings = self._session.settings
            text = self._words("table_coach_" + lesson, target=settings["target"], rounds=settings["rounds"])
            find("p", self._note).textContent = text

    def _hand_to(self, session: Session, seat: int) -> None:
        if seat != self._holder and len([other for other in session.seats if other["mine"]]) > 1:
            text = self._words("table_hand_over", name=session.seats[seat]["name"])
            find("b", self._cue).textContent = text
            self._cue.setAttribute("data-hand-over", str(seat))
            flag(self._cue, "hidden", False)
            say(text)
        self._holder = seat

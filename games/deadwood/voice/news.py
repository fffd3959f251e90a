"""The news: each turn's events as one line, from where its reader sits."""

from collections.abc import Sequence

from games.core import Event, News, Rank
from games.deadwood import events
from games.deadwood.terms import Offer, Spot, Throw
from games.deadwood.view import DeadwoodView
from games.deadwood.voice.names import DeadwoodWords, home_name, safe_name, spot_name, who, whom
from games.deadwood.voice.story import story

# These read as well in the news as in the story.
_AS_TOLD = (
    events.CallsBegan,
    events.Qualified,
    events.ShowdownBegan,
    events.DaggerUsed,
    events.Blasted,
    events.Attached,
)


def news(view: DeadwoodView, told: Sequence[Event], words: DeadwoodWords) -> list[News]:
    digest = _Digest(view, words)
    for event in told:
        digest.read(event)
    found = digest.lines
    if view.seat is None and found:
        found[-1] = News(Rank.OUTCOME, found[-1].line)
    return found


def lent(offer: Offer, reader: int | None, words: DeadwoodWords) -> str:
    roles: dict[int | None, str] = {offer.giver: "giver", offer.fighter: "fighter"}
    giver, fighter = words.seat(offer.giver), words.seat(offer.fighter)
    return words("news-lent", you=roles.get(reader, "neither"), giver=giver, fighter=fighter)


class _Digest:
    """The events begin with the reader's last move, so they may begin in the middle of a fight."""

    def __init__(self, view: DeadwoodView, words: DeadwoodWords) -> None:
        self.reader, self.words = view.seat, words
        self.lines: list[News] = []
        self._home = None if view.seat is None else view.players[view.seat].home
        self._calling = view.stage == "calls"
        self._looks = words.content.formats[view.format].peeks
        self._own_move = view.seat is not None
        """Until the next thing begins, all that happens comes of the reader's move."""
        self._same_turn = False
        self._offers: list[Offer] = []
        self._returned = False
        self._throws: tuple[Throw, ...] = ()
        self._undecided = False
        """The latest line tells of a won fight, but not yet of what it led to."""
        self._peeked: list[Spot] = []
        self._wounds: dict[int, News] = {}

    def read(self, event: Event) -> None:
        self._read_fight(event)
        self._read_safes(event)
        self._read_other(event)

    def _read_fight(self, event: Event) -> None:
        words = self.words
        match event:
            case events.Attacked(attacker):
                self._begin(attacker)
            case events.HolstersOffered(_, offers):
                self._offers += offers
            case events.HolsterChosen(chosen):
                spare = [o for o in self._offers if o.fighter == chosen.fighter and o != chosen]
                self._offers = [offer for offer in self._offers if offer not in spare]
                self._returned |= any(offer.giver == self.reader for offer in spare)
            case events.Fought((*_, throws)):
                self._throws = throws
                self._tell_fight("news-duel-won")
                self._undecided = True
            case events.Robbed() | events.Repelled() | events.Swapped() if not self._undecided:
                self._tell(story(event, words))
            case events.Robbed():
                self._tell_fight("news-robbed")
            case events.Repelled(_, robbery):
                self._tell_fight("news-robbery-failed" if robbery else "news-duel-lost")
            case events.Swapped(winner, _, here, there):
                home = home_name(here if winner == self.reader else there, words)
                self._tell_fight("news-swapped", home, self._if_at(here, there))
            case events.Banished(winner, loser, home) if self._undecided:
                self._tell_fight("news-banished", home_name(home, words), self._if_at(home))
            case events.Banished(winner, loser) if winner != self.reader:
                self._tell(story(event, words), loser)

    def _read_safes(self, event: Event) -> None:
        words = self.words
        match event:
            case events.Saw(face, "peeked") if self._peeked:
                spot = spot_name(self._peeked[-1], words)
                self._add(words("news-peeked-own", spot=spot, safe=safe_name(face, words)))
            case events.Saw(face, how) if how not in ("drawn", "peeked"):
                self._add(words(f"news-saw-{how}", safe=safe_name(face, words)), self.reader)
            case events.Gave(giver, (receiver, _)) if giver != self.reader:
                player, to = words.seat(giver), whom(receiver, words)
                line = words("news-gave", player=player, to=to, you=receiver == self.reader)
                self._add(line, receiver)
            case events.Peeked(seat, spot, card):
                self._peek(seat, spot, first=card is not None)
            case events.HeistBegan():
                self._begin(None)
            case events.HeistWon(seat, face):
                player, safe = words.seat(seat), safe_name(face, words)
                self._tell(
                    words("news-heist", player=player, safe=safe, you=seat == self.reader), seat
                )

    def _read_other(self, event: Event) -> None:
        words = self.words
        match event:
            case events.Rode(seat, _, home):
                self._begin(seat)
                if seat != self.reader:
                    line = words("news-rode", player=words.seat(seat), home=home_name(home, words))
                    self._tell(line, self._if_at(home))
            case events.Dusted(seat):
                self._begin(seat)
                if seat != self.reader:
                    self._tell(words("news-dusted", player=words.seat(seat)))
            case events.Called(seat, face):
                self._begin(None)
                if seat != self.reader or words.content.safes[face].kind == "cash":
                    self._tell(story(event, words), seat)
            case events.Wounded(figure, dead):
                if figure in self._wounds:  # Their death says it all.
                    self.lines.remove(self._wounds[figure])
                you = figure == self.reader
                self._tell(words("news-hit", player=who(figure, words), dead=dead, you=you), figure)
                self._wounds[figure] = self.lines[-1]
                self._begin(None)
            case events.Ended(_, how) if how not in ("alone", "survived"):
                self._tell(story(event, words), self.reader)
            case events.Blasted(seat, Spot(owner) as spot) if owner == self.reader:
                self._begin(None)
                line = words("story-blasted", player=words.seat(seat), spot=self._spot(spot))
                self._tell(line, owner)
            case events.CallsBegan() if not self._calling:
                self._begin(None)
            case _ if isinstance(event, _AS_TOLD):
                self._begin(None)
                if self.reader is None or getattr(event, "seat", None) != self.reader:
                    self._tell(story(event, words), None if hasattr(event, "seat") else self.reader)

    def _begin(self, actor: int | None) -> None:
        """A turn, a heist or a shot. The reader's own may be the one that the events begin with."""
        self._own_move = self._own_move and actor == self.reader and not self.lines
        self._same_turn = self._undecided = self._returned = False
        self._offers = []

    def _peek(self, seat: int, spot: Spot, first: bool) -> None:
        if first:
            self._begin(seat)
            self._peeked = []
        self._peeked.append(spot)
        if seat == self.reader:
            return
        if len(self._peeked) > 1:
            self.lines.pop()
        spots = self.words.join(map(self._spot, self._peeked))
        line = self.words("news-peeked", player=self.words.seat(seat), spots=spots)
        # Owners are told once, when the looking is over.
        self._tell(line, *[each.owner for each in self._peeked if len(self._peeked) == self._looks])

    def _spot(self, spot: Spot) -> str:
        if spot.owner == self.reader:
            return self.words("spot-own", place=spot.place)
        return spot_name(spot, self.words)

    def _if_at(self, *homes: str) -> int | None:
        """The reader, if it is their team that someone has joined."""
        return self.reader if self._home in homes else None

    def _tell_fight(self, key: str, home: str = "", teammate: int | None = None) -> None:
        words, (attack, defence) = self.words, self._throws
        if self._undecided:
            self.lines.pop()
        self._undecided = False
        first, second = (defence, attack) if key == "news-robbery-failed" else (attack, defence)
        roles: dict[int | None, str] = {attack.figure: "attacker", defence.figure: "defender"}
        line = words(
            key,
            you=roles.get(self.reader, "neither"),
            attacker=words.seat(attack.figure),
            defender=whom(defence.figure, words),
            score=f"{first.total}–{second.total}",
            home=home,
        )
        concerned = [*roles, teammate, *[offer.giver for offer in self._offers]]
        concerned += [self.reader] if self._returned else []
        self._own_move &= self.reader in concerned  # A bystander who passed had no part in it.
        of_note = [o for o in self._offers if self.reader in (None, o.giver, *roles)]
        line = " ".join([line, *[lent(offer, self.reader, words) for offer in of_note]])
        self._tell(f"{line} {words('news-returned')}" if self._returned else line, *concerned)

    def _tell(self, line: str, *concerned: int | None) -> None:
        to_reader = self.reader is not None and self.reader in concerned
        rank = Rank.OUTCOME if self._own_move else Rank.TO_YOU if to_reader else Rank.TURN
        self.lines.append(News(rank, line))
        self._same_turn = True

    def _add(self, sentence: str, *concerned: int | None) -> None:
        """Carry on the line of this turn, if it has one."""
        earlier = self.lines.pop() if self._same_turn else None
        self._tell(f"{earlier.line} {sentence}" if earlier else sentence, *concerned)
        if earlier and earlier.rank < self.lines[-1].rank:
            self.lines[-1] = News(earlier.rank, self.lines[-1].line)

"""What people ask of a league. Each changes the league in place, or refuses."""

from bot.clubs.seating import group_sizes, member_of
from bot.referee.person import Person
from bot.text import Refusal, say, speaking
from bot.text.names import distinct
from storage.club_records import Entrant, League
from storage.records import Place

ENTRANTS = range(3, 129)
ROUNDS = range(1, 13)
PACES = "live", "daily"
"""With no clock, one silent player would hold everyone up."""


def require_playable(league: League) -> None:
    sizes = [size for game in league.games for size in group_sizes(game)]
    if league.rounds not in ROUNDS:
        raise Refusal("league-rounds", least=ROUNDS[0], most=ROUNDS[-1])
    if league.size not in sizes:
        raise Refusal("table-size", least=min(sizes), most=max(sizes))
    if league.all_at_once and league.pace == "live":
        raise Refusal("league-live-at-once")


def may_see(person: Person, league: League) -> bool:
    involved = person.id == league.organiser_id or league.number_of(person.id) is not None
    return person.server_id == league.place.guild_id and (involved or person.sees(league.place))


def require_in_charge(league: League, person: Person) -> None:
    if person.id != league.organiser_id and not person.moderator:
        raise Refusal("not-organiser", organiser=f"<@{league.organiser_id}>")


def join(league: League, person: Person) -> None:
    """Also brings back someone who left or fell silent. They play from the next round."""
    number = league.number_of(person.id)
    if number is not None and league.entrants[number].absence is None:
        raise Refusal("league-joined")
    if not league.takes_entries:
        raise Refusal("league-last-round")
    if number is not None:
        league.entrants[number].absence = None
    elif len(league.entrants) >= ENTRANTS[-1]:
        raise Refusal("league-full", most=ENTRANTS[-1])
    else:
        entrant = Entrant(**member_of(person).model_dump())
        entrant.name = distinct(entrant.name, [one.name for one in league.entrants])
        league.entrants.append(entrant)


def leave(league: League, person: Person) -> None:
    number = league.number_of(person.id)
    if number is None or league.entrants[number].absence == "left":
        raise Refusal("league-not-joined")
    _withdraw(league, number)


def dismiss(league: League, user_id: int) -> None:
    """For someone who is no longer in the server."""
    if (number := league.number_of(user_id)) is not None:
        _withdraw(league, number)


def move(league: League, person: Person, place: Place) -> None:
    require_in_charge(league, person)
    league.place, league.held_by = place, None
    league.relocations += 1


def rename(league: League, person: Person) -> None:
    if (number := league.number_of(person.id)) is not None:
        others = [one.name for one in league.entrants if one.user_id != person.id]
        league.entrants[number].name = distinct(member_of(person).name, others)


def erase(league: League, user_id: int) -> None:
    """Their points stay, without their name, since their opponents' tie-breaks rest on them."""
    if (number := league.number_of(user_id)) is not None:
        with speaking(league.language):
            nobody = distinct(say("erased-player"), [one.name for one in league.entrants])
        league.entrants[number] = Entrant(user_id=0, name=nobody)
        _withdraw(league, number)
    if league.organiser_id == user_id:
        league.organiser_id = next((one.user_id for one in league.entrants if not one.absence), 0)


def _withdraw(league: League, number: int) -> None:
    if league.status == "open":
        del league.entrants[number]
    else:
        league.entrants[number].absence = "left"

"""What one player asks and others must agree to: resigning for a pair, a fresh deal, leaving, and new terms."""

from collections.abc import Collection
from typing import assert_never

from msgspec.structs import replace

from game.rules import game_named
from game.rules.errors import MalformedError, RefusalError
from rooms.table import changes, fold, messages
from rooms.table.changes import Change, Matter, Terms
from rooms.table.decisions import checks, dealing
from rooms.table.state import Proposal, Table


def resign(table: Table, chair: int, request: messages.Resign) -> list[Change]:
    checks.hand_named(table, request.hand)
    if table.match.resigned is not None and table.game.side_of(table.match.resigned) == table.game.side_of(chair):
        return []
    checks.match_is_on(table)
    return _propose(table, chair, "resign")


def leave(table: Table, chair: int, request: messages.Leave) -> list[Change]:
    """For a seat taken by mistake. Once cards are dealt the others must agree, since it voids the hand."""
    checks.is_open(table)
    if not can_leave(table, chair):
        raise RefusalError("no_leaving", "only a guest can give up a seat, and only until the first hand is over")
    checks.may_grow(table)
    return _propose(table, chair, "leave") if table.hand else [changes.Left(chair)]


def can_leave(table: Table, chair: int) -> bool:
    is_first_hand = table.match.number == 1 and not table.match.hands and (table.is_hand_live or not table.hand)
    return is_first_hand and table.access == "invitation" and not table.closed and table.player(chair) is not table.host


def rematch(table: Table, chair: int, request: messages.Rematch) -> list[Change]:
    if table.hand and request.hand < table.hand.number:
        return []
    checks.hand_named(table, request.hand)
    if not table.match.is_over:
        raise RefusalError("hand_not_over", "the match is still being played")
    return _propose(table, chair, "rematch", _terms(table, chair, request))


def agree(table: Table, chair: int, request: messages.Agree, present: Collection[int]) -> list[Change]:
    """With `allow` false it declines, or withdraws one's own proposal."""
    checks.is_open(table)
    proposal = standing(table, present)
    if proposal is None or proposal.id != request.proposal or proposal.declined is not None:
        raise RefusalError("stale", "that proposal is no longer waiting")
    if chair != proposal.chair and chair not in table.voters(proposal.matter, proposal.chair):
        raise RefusalError("not_yours", "that is for the other side to decide")
    return _with_agreement(table, chair, proposal) if request.allow else [changes.Declined(chair)]


def standing(table: Table, present: Collection[int]) -> Proposal | None:
    """The table's proposal. An offer of a rematch stands only while its maker is there."""
    proposal = table.proposal
    return None if proposal and proposal.matter == "rematch" and proposal.chair not in present else proposal


def _propose(table: Table, chair: int, matter: Matter, terms: Terms | None = None) -> list[Change]:
    """Asking for what has already been proposed is agreeing to it."""
    last = table.proposal
    is_same = last and last.declined is None and (last.matter, last.terms) == (matter, terms)
    if last and is_same and (chair == last.chair or (matter != "leave" and chair in table.voters(matter, last.chair))):
        return _with_agreement(table, chair, last)
    if table.voters(matter, chair):
        checks.may_grow(table)
        return [changes.Proposed(chair, matter, terms)]
    return _carry_out(table, Proposal(0, matter, (chair,), terms))


def _with_agreement(table: Table, chair: int, proposal: Proposal) -> list[Change]:
    if set(table.voters(proposal.matter, proposal.chair)) <= {chair, *proposal.agreed}:
        return _carry_out(table, proposal)
    return [] if chair in proposal.agreed else [changes.Agreed(chair)]


def _carry_out(table: Table, proposal: Proposal) -> list[Change]:
    match proposal.matter:
        case "resign":
            return [changes.Resigned(proposal.chair), *dealing.seal_ahead(table)]
        case "leave":
            return [changes.Left(proposal.chair)]
        case "redeal":
            return dealing.afresh(table)
        case "rematch":
            assert proposal.terms is not None
            renewed = changes.Renewed(proposal.terms)
            return [renewed, *dealing.deal(fold.after(table, [renewed], table.changed_at))]
        case _:
            assert_never(proposal.matter)


def _terms(table: Table, chair: int, request: messages.Rematch) -> Terms:
    """What is left out stays as it is or, for another game, has that game's default."""
    try:
        game = game_named(request.game or table.setup.game)
        is_same_game = game is table.game
        options = game.parse_options({**(table.setup.options if is_same_game else {}), **request.options})
    except MalformedError as error:
        raise RefusalError("malformed", str(error)) from None
    target = request.target or (table.setup.target if is_same_game else game.default_target)
    if game.seats != table.game.seats:
        raise RefusalError("malformed", f"{game.title} is for {game.seats} players")
    if target not in game.targets:
        raise RefusalError("malformed", f"the targets of {game.title} are {', '.join(map(str, game.targets))}")
    opposite = (chair + game.sides) % game.seats
    if request.partner is not None and (opposite == chair or request.partner == chair or request.partner >= game.seats):
        raise RefusalError("malformed", "that chair cannot be your partner")
    swap = None if request.partner is None or request.partner == opposite else (opposite, request.partner)
    if any(player.level not in (None, *game.levels) for _, player in table.seated()):
        raise RefusalError("malformed", f"the levels of {game.title} are {', '.join(game.levels)}")
    bar = table.setup.bar if request.bar is None else request.bar
    coach = game.has_coach and (table.setup.coach or not table.is_room) and not bar
    return Terms(replace(table.setup, game=game.name, options=dict(options), target=target, coach=coach, bar=bar), swap)

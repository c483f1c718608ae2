"""Whose special rules might answer a moment, found without loading anyone's sheet.

Most taps set off no rule, and a snapshot for the engine costs a dozen queries. The answers here may
name too many characters, but never too few: the engine has the last word.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from campaigns.cache.results import cached, uncached
from characters.models.catalogue import catalogue_of_entries
from characters.rules.clauses.clause import Clause
from characters.rules.clauses.words import ON_A_CARD, Fact, When
from characters.rules.entries import EntryKind
from characters.rules.sheet import Sheet
from sessions.rules.engine import facts
from sessions.rules.engine.figures import Figure
from sessions.rules.engine.snapshot import Moment
from sessions.state import rule_statements
from sessions.state.table import Table

# For each kind of moment, the clauses that wait for it, each with its owner's id.
Index = dict[When, list[tuple[int, Clause]]]
NO_SHEET = Sheet()


def unasked(table: Table, moments: Iterable[Moment]) -> set[int]:
    """Those with a rule that might apply by itself at one of these moments, or hold one back."""
    index = table.once(_unasked_clauses, table.session.pk)
    return {owner for moment in moments for owner, _ in _waiting_for(moment, index)}


@cached
def off_the_cards(table: Table, moment: Moment) -> set[int]:
    """Those with any rule for a moment that comes outside a resolution, such as a new round."""
    if moment.when in (*ON_A_CARD, When.ANY_TIME):
        raise ValueError(f"Rules with no clauses can answer “{moment.when}”, so ask the engine.")
    waiting = _waiting_for(moment, _index(table))
    owners = {owner for owner, clause in waiting if _may_hold(table, owner, clause)}
    return owners | {each.pk for each in table.guests}


def spending_doom(table: Table) -> set[int]:
    """Those with a rule that the GM can pay for with doom at any time."""
    index = _index(table)
    return {owner for owner, clause in index.get(When.ANY_TIME, ()) if clause.is_the_gms}


def any_watch_plot_points(table: Table) -> bool:
    """Whether a standing rule's `if` asks about Plot Points."""
    standing = _index(table).get(When.STANDING, ())
    asked = (each.fact for _, clause in standing for each in clause.requires)
    return Fact.HAS_PLOT_POINTS in asked


def _waiting_for(moment: Moment, index: Index) -> Iterator[tuple[int, Clause]]:
    for owner, clause in index.get(moment.when, ()):
        if moment.subject in (None, owner) or clause.is_about_others:
            yield owner, clause


def _may_hold(table: Table, owner: int, clause: Clause) -> bool:
    """Most standing rules wait for their owner to go down, which needs no sheet to tell."""
    if (character := table.known.get(owner)) is None:
        return False
    figure = Figure(owner, NO_SHEET, character.condition, holds=table.holds_on(character))
    return facts.may_hold(figure, clause)


def _index(table: Table) -> Index:
    return table.once(_all_clauses, table.session.campaign_id, table.session.pk)


@cached
@uncached()
def _unasked_clauses(session: int) -> Index:
    on_sheets = ((owner, clauses) for owner, _, _, clauses in rule_statements.rules_of(session))
    borrowed = ((owner, sfx.clauses) for owner, sfx in rule_statements.granted_stunts(session))
    return _indexed(
        (owner, [clause for clause in clauses if clause.compulsory or clause.applies_unasked])
        for owner, clauses in chain(on_sheets, borrowed)
    )


@cached
@uncached()
def _all_clauses(campaign: int, session: int) -> Index:
    rules, catalogue = rule_statements.rules_of(session), catalogue_of_entries(campaign)
    of_vocations = (
        (owner, exploit.clauses)
        for owner, kind, name, _ in rules
        if kind is EntryKind.VOCATION
        for exploit in catalogue.exploits_of(name)
    )
    return _indexed(chain(((owner, clauses) for owner, _, _, clauses in rules), of_vocations))


def _indexed(rules: Iterable[tuple[int, Iterable[Clause]]]) -> Index:
    index: Index = defaultdict(list)
    for owner, clauses in rules:
        for clause in clauses:
            index[clause.waits_for].append((owner, clause))
    return dict(index)

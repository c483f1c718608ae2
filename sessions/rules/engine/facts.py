"""Whether a clause's `if` holds."""

from collections.abc import Callable, Sequence
from typing import assert_never

from characters.rules.clauses.clause import Clause, alternatives
from characters.rules.clauses.terms import Requirement
from characters.rules.clauses.words import Fact, Mark, Needs, Party
from characters.rules.harm import Status
from characters.rules.tiers import Kind
from dice.rules.ladder import Die
from sessions.rules.engine import referents
from sessions.rules.engine.figures import Figure, HoldKind, Rule, RuleKey, RuleKind
from sessions.rules.engine.run import Run, Someone
from sessions.rules.engine.snapshot import Contest, Moment, Snapshot, Use
from sessions.rules.resolution.state import ACTION
from sessions.rules.structure import SceneKind

# Yes, no, or the question that only the table can answer.
Verdict = bool | str
ABOUT_USES = (Fact.FIRST_IN_SCENE, Fact.FIRST_IN_SESSION, Fact.USED_LAST_PANEL)


def verdict(run: Run, requires: Sequence[Requirement]) -> Verdict:
    """False if any requirement fails. Otherwise the open questions, or True if there are none."""
    questions = []
    for group in alternatives(requires):
        verdicts = [_verdict(run, each) for each in group]
        if True not in verdicts:
            if not any(verdicts):
                return False
            questions.append(" Or: ".join(each for each in verdicts if isinstance(each, str)))
    return " ".join(questions) or True


def lasting_only(requires: Sequence[Requirement]) -> list[Requirement]:
    """The requirements that describe a state, and so can stop being true later."""
    return [
        each
        for group in alternatives(requires)
        if all(each.needs is Needs.NOTHING and each.fact not in ABOUT_USES for each in group)
        for each in group
    ]


def may_hold(owner: Figure, clause: Clause) -> bool:
    """False if the owner's harm and switches alone rule the clause out. No sheet is read."""
    rule = Rule(RuleKey(owner.id, None), RuleKind.SFX, "", (clause,))
    run = Run(Snapshot({owner.id: owner}), rule, clause, Moment(clause.waits_for))
    decisive = (group for group in alternatives(clause.requires) if all(map(_is_own_state, group)))
    return all(any(_verdict(run, each) for each in group) for group in decisive)


def _is_own_state(term: Requirement) -> bool:
    if term.fact is Fact.BEARS:
        return term.party is Party.ME and term.mark not in referents.TRAIT_KINDS
    return term.fact in (Fact.STRESSED_OUT, Fact.SWITCH)


def _verdict(run: Run, requirement: Requirement) -> Verdict:
    holds = _holds(run, requirement)
    if holds is None:  # There is no roll, hit or opponent to tell by, so its opposite fails too.
        return False
    return holds if isinstance(holds, str) else holds != requirement.negated


def _holds(run: Run, term: Requirement) -> Verdict | None:
    snapshot, owner, contest, seat = run.snapshot, run.owner, run.contest, run.me.seat
    match term.fact:
        case Fact.ACTING:
            return seat == ACTION
        case Fact.REACTING:
            return seat not in (None, ACTION)
        case Fact.ATTACKING:
            return bool(contest and seat == ACTION and contest.is_attack)
        case Fact.AGAINST_DOOM:
            return bool(contest and contest.against_doom)
        case Fact.RECOVERING:
            return bool(contest and contest.recovery)
        case Fact.POOL_HOLDS:
            return any(referents.dice(run, who, term) for who in _about(run, term))
        case Fact.ACTION_IS_FOR:
            return _is_for(contest, term.mark) if contest else None
        case Fact.TARGETS:
            return len(contest.state.reactors) >= term.amount if contest else None
        case Fact.SFX_IN_USE:
            of_set = {part.entry for part in owner.parts if part.set_id == run.rule.set_id}
            used = {key.entry for key in contest.used if key.entry} if contest else set()
            return not used.isdisjoint(of_set - {run.rule.key.entry})
        case Fact.HITCHES:
            return referents.hitches(run, term.party) >= term.amount
        case Fact.BOTCHED:
            return any(roll.botch for roll in filter(None, map(run.roll, _about(run, term))))
        case Fact.WON:
            return contest.state.has_won(seat) if contest and seat is not None else None
        case Fact.MARGIN:
            return _margin(run) >= term.amount
        case Fact.EVEN_TOTAL:
            roll = run.roll(run.me)
            return roll.total % 2 == 0 if roll and roll.total else None
        case Fact.HIT_IS:
            return run.hit.mark in referents.covered_by(term.mark) if run.hit else None
        case Fact.HIT_AT_LEAST:
            least = referents.size(run, term)
            return run.hit.die >= least if run.hit and least else None
        case Fact.BEARS:
            return _worst(run, term) is not None
        case Fact.BEARS_AT_LEAST:
            least = referents.size(run, term)
            return (_worst(run, term) or 0) >= least if least else None
        case Fact.BEARS_AT_MOST:
            return (_worst(run, term) or 0) <= (referents.size(run, term) or 0)
        case Fact.STRESSED_OUT:
            return owner.condition.status is not Status.ACTIVE
        case Fact.HAS_PLOT_POINTS:
            return owner.plot_points > 0
        case Fact.SHUT_DOWN:
            found = [part for who in _about(run, term) for part in referents.parts(run, who, term)]
            return any(part.shut_down for part in found) if found else None
        case Fact.ACTION_SCENE:
            return (run.moment.ended or snapshot.scene) is SceneKind.ACTION
        case Fact.TRANSITION_SCENE:
            return (run.moment.ended or snapshot.scene) is SceneKind.TRANSITION
        case Fact.FIRST_IN_SCENE:
            return not _is_among(run, snapshot.used_in_scene)
        case Fact.FIRST_IN_SESSION:
            return not _is_among(run, snapshot.used_in_session)
        case Fact.USED_LAST_PANEL:
            return _is_among(run, snapshot.used_last_panel)
        case Fact.FIRST_ATTACK:
            if not (contest and seat == ACTION and contest.is_attack):
                return None
            return contest.attacked_before.isdisjoint(contest.rollers)
        case Fact.THEY_HAVE_ACTED:
            return _any_of_them(run, lambda other: other.has_acted)
        case Fact.SAME_ZONE:
            return _any_of_them(run, lambda other: other.zone == owner.zone)
        case Fact.THEY_ARE_A_MINION:
            return _any_of_them(run, lambda other: other.condition.kind is Kind.MINION)
        case Fact.THEY_OUTRANK_ME:
            return _any_of_them(run, lambda other: other.condition.tier > owner.condition.tier)
        case Fact.DOOM_HOLDS:
            least = referents.size(run, term)
            return any(die >= least for die in snapshot.doom) if least else None
        case Fact.QUESTION:
            return term.label
        case Fact.SWITCH:
            return owner.has(HoldKind.SWITCH, term.label)
        case _:
            assert_never(term.fact)


def _about(run: Run, term: Requirement) -> list[Someone]:
    return referents.parties(run, term.party)


def _is_among(run: Run, uses: frozenset[Use]) -> bool:
    """A rule's uses count only at the moments whose clauses ask about them."""
    clauses = (run.clause, *run.rule.clauses)
    counting = (c for c in clauses if any(each.fact in ABOUT_USES for each in c.requires))
    return any(Use(run.rule.key, clause.waits_for) in uses for clause in counting)


def _any_of_them(run: Run, test: Callable[[Figure], bool]) -> bool | None:
    them = list(filter(None, map(run.figure, referents.parties(run, Party.THEM))))
    return any(map(test, them)) if them else None


def _is_for(contest: Contest, mark: Mark) -> Verdict:
    """An attack is taken to be for Body Stress unless it says otherwise. Other aims are asked."""
    declared = {hit.mark for hit in contest.hits} or {contest.purpose or Mark.BODY_STRESS}
    wanted = set(referents.covered_by(mark))
    if contest.is_attack and declared & wanted:
        return True
    is_harm = mark not in referents.TRAIT_KINDS
    if contest.recovery or contest.hits or (is_harm and not contest.is_attack):
        return False
    if contest.purpose and wanted <= set(referents.covered_by(Mark.STRESS)):
        return False
    article = "" if is_harm else "an " if mark is Mark.ASSET else "a "
    return f"Is it for {article}{mark.phrase}?"


def _margin(run: Run) -> int:
    """By how much the owner won or lost. Against several opponents, the narrowest gap."""
    mine = run.roll(run.me)
    theirs = filter(None, map(run.roll, referents.parties(run, Party.THEM)))
    gaps = (abs((mine.total or 0) - (roll.total or 0)) for roll in theirs if mine)
    return min(gaps, default=0)


def _worst(run: Run, term: Requirement) -> Die | None:
    dice: list[Die | None] = []
    for who in _about(run, term):
        dice += referents.harm_dice(run, who, term.mark).values()
        dice += (trait.die for trait in referents.marks_in_play(run, who, term.mark))
        if term.mark is Mark.ASSET and (figure := run.figure(who)):
            dice += (asset.die for asset in figure.sheet.assets)
    return max(filter(None, dice), default=None)

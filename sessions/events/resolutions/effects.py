from campaigns.events.happening import Happening, Namer, Who
from characters.rules.harm import Track
from dice.rules.ladder import Die
from sessions.events.resolutions.parts import Outcome, RollerEvent, Rolling, hitches, over, paying
from sessions.events.wording import sentences
from sessions.rules.resolution.opportunities import Opening


class OpportunityTaken(RollerEvent, kind="resolution.opportunity_taken"):
    """A roller's hitches were activated, by `claimant` or else by the GM."""

    claimant: Rolling
    use: Opening
    hitches: int
    result: str
    rewarded: bool

    def sentence(self, name: Namer) -> str:
        roller = self.by.whom(name)
        taken = f"{self.claimant.who(name)} activates {hitches(self.hitches)} of {roller}’s"
        reward = f"{roller} has a Plot Point pending." if self.rewarded else ""
        return sentences(f"{taken}: {self.result}.", reward)


class HitchesPassed(RollerEvent, kind="resolution.hitches_passed"):
    """The GM declined a roller's open hitches."""

    def sentence(self, name: Namer) -> str:
        return f"The GM passes on the opportunity in {self.by.whom(name)}’s roll."


class AlliesAllowed(RollerEvent, kind="resolution.allies_allowed"):
    """The GM let a roller's allies activate their hitches."""

    def sentence(self, name: Namer) -> str:
        return f"The GM lets allies activate {self.by.whom(name)}’s hitches."


class AboutEffect(Happening):
    """An event about an effect, which `effect` names. Readers must know of its `target`."""

    target: Who
    by: Rolling
    effect: str

    def aimed(self, name: Namer) -> str:
        return f"{self.effect} for {name(self.target)}" if self.target else self.effect


class EffectAimed(AboutEffect, kind="resolution.effect_aimed"):
    """An effect die was taken. `beyond` flags one that was stepped past d12."""

    price: int
    beyond: bool

    def sentence(self, name: Namer) -> str:
        beyond = " It is beyond d12." if self.beyond else ""
        return (
            f"{self.by.who(name)} takes an effect{paying(self.price)}: {self.aimed(name)}.{beyond}"
        )


class EffectResized(AboutEffect, kind="resolution.effect_resized"):
    """An effect's die was changed before it landed."""

    before: Die

    def sentence(self, name: Namer) -> str:
        return f"{self.by.who(name)}’s {self.before} effect becomes: {self.aimed(name)}."


class StressTypeChanged(AboutEffect, kind="resolution.stress_type_changed"):
    """Incoming Stress was moved to the other track."""

    track: Track

    def sentence(self, name: Namer) -> str:
        return f"{name(self.target)} takes the Stress as {self.track.title()} instead{paying(1)}."


class EffectDropped(AboutEffect, kind="resolution.effect_dropped"):
    """An effect was `withdrawn` by its roller, or else ignored by its target."""

    withdrawn: bool

    def sentence(self, name: Namer) -> str:
        fate = "is withdrawn" if self.withdrawn else "is ignored"
        return f"{self.by.who(name)}’s effect {fate}: {self.aimed(name)}."


class EffectLanded(Happening, kind="resolution.effect_landed"):
    """An effect landed, and perhaps `closed` its resolution."""

    target: Who
    outcome: Outcome
    closed: bool
    released: bool = False

    def sentence(self, name: Namer) -> str:
        ended = over("The action", released=self.released) if self.closed else ""
        return sentences(self.outcome.sentence(name), ended)

"""Choices that are never listed: taking one by its exact words, and `hint`."""

from narrator.engine.questions import Choose, Option, Unlisted
from narrator.games.lines import Line
from narrator.games.voice import shown
from narrator.language.exact import folded
from narrator.language.plans import Plan
from narrator.session.context import Context
from narrator.session.response import Response

NOTHING_HIDDEN = "I have no hint to give here: all that you can do just now is in front of you."


def _open(context: Context) -> list[Option]:
    asked = context.state.question
    return [each for each in asked.unlisted if each.unlisted is Unlisted.HIDDEN] if isinstance(asked, Choose) else []


def named(context: Context) -> Plan | None:
    """The hidden choice whose id, label or `words` are the whole line."""
    said, world = _bare(context.typed), context.view()
    for option in _open(context):
        if said and said in map(_bare, (option.id, shown(option.label, world), *option.words)):
            return Plan([option.id])
    return None


def carry_out(context: Context, plan: Plan) -> Response:
    """A listed option shows that it spends a Stash. A hidden one cannot, so the GM names the cost and asks first."""
    asked, meant = context.state.question, [*plan.first, *(order.option for order in plan.orders.values())]
    for option in (option for option in _open(context) if option.id in meant):
        if option.needs and isinstance(asked, Choose) and context.voice.spends(world := context.view(), asked, option):
            label, item = shown(option.label, world).rstrip("."), context.job.scenario.items[option.needs]
            return context.ask_if_meant({option.id: plan}, [f'"{label}", which spends a Stash on {item.name}'])
    return context.carry_out(plan)


def _bare(text: str) -> str:
    return folded(text).strip("\"'\u201c\u201d.!? ")


def hint(context: Context, words: str) -> Response:
    """Each asking says more: a nudge towards each hidden choice, and then the words for each."""
    world, options = context.view(), _open(context)
    if not options:
        return context.say(NOTHING_HIDDEN)
    labels = [shown(option.label, world).rstrip(".") for option in options]
    nudges = [
        Line("story", shown(option.hint, world), world.scene.id) if option.hint else Line("gm", _nudge(label))
        for option, label in zip(options, labels, strict=True)
    ]
    hints = [*nudges, *(Line("gm", f'You could try: "{label}".') for label in labels)]
    position, given = context.hints
    given = given if position is context.journal.position else 0
    context.hints = context.journal.position, given + 1
    more = [Line("fact", "Say 'hint' again for more.")] if given + 1 < len(hints) else []
    return context.aside([hints[given % len(hints)], *more])._replace(asks=False)


def _nudge(label: str) -> str:
    first, _, rest = label.partition(" ")
    return f'Not all that you could do here is listed. One thing starts with "{first if rest else first[:1]}".'

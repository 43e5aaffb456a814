"""Refusing an option that takes one value and is given twice, where the last would otherwise win in silence."""

from collections import Counter
from typing import Any

import typer
from typer.core import TyperGroup


class NoRepeats(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        resolved = _, command, rest = super().resolve_command(ctx, args)
        while isinstance(command, TyperGroup) and rest:
            command, rest = command.get_command(ctx, rest[0]), rest[1:]
        if command is not None:
            # Any other mistake is left to the parsing that follows.
            lenient = command.context_class(command, parent=ctx, resilient_parsing=True)
            _, _, given = command.make_parser(lenient).parse_args(list(rest))
            for option, times in Counter(given).items():
                if times > 1 and not option.multiple and not getattr(option, "is_flag", False):
                    raise typer.BadParameter("It takes one value. Give it once.", param_hint=option.opts[0])
        return resolved

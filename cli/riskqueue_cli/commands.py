"""What all commands have in common: help in sections, and no option that silently overrides itself."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.models import CommandFunctionType

# The commands of `riskqueue --help`, by section.
_SECTIONS = {
    "Try it": "demo",
    "Models": "train recipes models evaluate",
    "Scoring": "score schedule jobs results rejects report",
    "Running the service": "worker ui doctor dead-letters webhook-secret",
    "Looking after the data": "db erase prune",
}


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse an option that takes one value and is given twice, since the last would win in silence."""
        given: list[Any] = self.make_parser(ctx).parse_args(list(args))[2]
        for option, times in Counter(given).items():
            if times > 1 and not option.multiple and not getattr(option, "is_flag", False):
                raise typer.BadParameter("It takes one value. Give it once.", ctx, param_hint=option.opts[0])
        return super().parse_args(ctx, args)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [each for each in self.params if each.param_type_name == "argument"]
        return [*(_name(each) if each.required else f"[{_name(each)}]" for each in arguments), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
        parameters: list[Any] = self.get_params(ctx)
        for each in parameters:
            if not each.hidden:
                section = each.rich_help_panel or f"{each.param_type_name.title()}s"
                sections.setdefault(section, []).append((_name(each), _meaning(each)))
        _write(formatter, sections)


class Root(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        sections = {
            title: [
                (name.ljust(width), self.commands[name].get_short_help_str(100)) for name in names.split()
            ]
            for title, names in _SECTIONS.items()
        }
        _write(formatter, sections)


class Commands(typer.Typer):
    """A set of commands, each of which is a `Command`."""

    def command(
        self, *arguments: Any, **options: Any
    ) -> Callable[[CommandFunctionType], CommandFunctionType]:
        return super().command(*arguments, cls=Command, **options)


def _name(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return parameter.metavar
    names = " / ".join([", ".join(sorted(parameter.opts, key=len)), *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {parameter.metavar}"


def _meaning(option: Any) -> str:
    is_option = option.param_type_name == "option"
    sentences = {
        option.help: True,
        "Required.": is_option and option.required,
        "Repeatable.": option.multiple,
        f"Default: {option.default}.": not option.required and type(option.default) in (str, int),
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def _write(formatter: Any, sections: dict[str, list[tuple[str, str]]]) -> None:
    for title, rows in sections.items():
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)

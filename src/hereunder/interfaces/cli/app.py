"""The table of commands."""

from cyclopts import App, Parameter

from hereunder.interfaces.cli import ask, cases, copy, laws, serve, tune, update, upkeep, verify


def _version() -> str:
    from importlib.metadata import version

    return version("hereunder")


app = App(
    name="hereunder",
    help="Answers legal questions from the law you give it, with citations you can check.",
    version=_version,
    help_format="plaintext",
    default_parameter=Parameter(negative=(), json_list=False, json_dict=False),
    exit_on_error=False,
    print_error=False,
    suppress_keyboard_interrupt=False,
    result_action="return_int_as_exit_code_else_zero",
)

app.command(ask.ask, sort_key=0)
app.command(laws.search, sort_key=1)
app.command(laws.show, sort_key=2)
app.command(verify.verify, sort_key=3)
app.command(laws.add, sort_key=4)
app.command(update.update, sort_key=4.5)
app.command(laws.list_documents, name="list", sort_key=5)
app.command(laws.edit, sort_key=6)
app.command(laws.remove, sort_key=6)
app.command(laws.diff, sort_key=7)
app.command(cases.app)
app.command(tune.tune, sort_key=9)
app.command(serve.serve, sort_key=10)
app.command(serve.mcp, sort_key=11)
app.command(upkeep.check, sort_key=12)
app.command(upkeep.backup, sort_key=13)
app.command(copy.copy, sort_key=14)
app.command(
    "hereunder.interfaces.cli.evaluate:app",
    name="eval",
    help="Measure methods on questions whose answers are known.",
)

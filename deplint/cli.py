import sys
from pathlib import Path

import click


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--root", type=Path)
@click.option("--select")
@click.option("--strict", is_flag=True)
@click.option("--no-cache", is_flag=True)
@click.option("--verbose", is_flag=True)
@click.option("--jobs", type=int)
@click.option("--output-format", default="concise")
def check(root, select, strict, no_cache, verbose, jobs, output_format):
    from deplint import api
    from deplint.reports.as_json import render_json
    from deplint.workers import relax_garbage_collector

    relax_garbage_collector()
    report = api.check(root=root, strict=strict, select=select and select.split(","), cache=not no_cache, jobs=jobs)
    if output_format == "json":
        print(render_json(report))
    else:
        for f in report.findings:
            print(f"{f.path}:{f.line}:{f.column}: {f.severity}[{f.rule}] {f.message}")
    for u in report.unknowns if verbose else ():
        print(u, file=sys.stderr)
    sys.exit(int(report.has_errors))

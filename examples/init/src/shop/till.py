import click

from shop.tax import with_tax


@click.command()
@click.argument("price", type=float)
def main(price: float) -> None:
    click.echo(with_tax(price))

from typing import NamedTuple


class Node(NamedTuple):
    name: str

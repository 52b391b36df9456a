"""Markdown tables, printed a row at a time so that a long run shows its progress."""


def heading(title, *columns):
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def share(count, total):
    return f"{count} of {total} ({count / total:.0%})"

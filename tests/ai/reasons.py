"""Checks each sentence of a reason against a table of what it claims."""

from types import SimpleNamespace

from ninefold.text.messages import Series

LONGEST = 110


class Auditor:
    """`claims` maps a sentence's template to a test of the facts and the sentence's blanks."""

    def __init__(self, claims):
        self._claims = claims
        self.unheard = set(claims)

    def check(self, why, facts):
        assert len(why) <= LONGEST, why
        for sentence in why.items if isinstance(why, Series) else [why]:
            template = sentence.template.singular
            assert self._claims[template](facts, SimpleNamespace(**sentence.blanks)), why
            self.unheard.discard(template)

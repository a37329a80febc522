"""What `verify` has to say of the pages' prose: proposals first, and then the passages to read."""

from dataclasses import dataclass, field

from ...common.cache import Cache
from ..claims import Reading
from ..importing.given import Sources
from ..importing.proposals import Proposal, propose
from .passages import changes
from .reading import Passage
from .watch import ChangedPassage, GonePassage, Watch


@dataclass
class News:
    proposals: list[Proposal] = field(default_factory=list)
    # The most telling first.
    changed: list[ChangedPassage] = field(default_factory=list)
    gone: list[GonePassage] = field(default_factory=list)
    minor: int = 0
    # The pages of which the spec has no digests.
    unrecorded: list[str] = field(default_factory=list)


def news_of(sources: Sources, cache: Cache) -> News:
    news = News()
    proposals = [
        each
        for each in propose(sources.book, sources.readings, sources.kept).proposals
        if each.said
    ]
    for reading in (each for each in sources.readings if each.passages):
        watch, kept = Watch(reading, sources.book, cache), sources.kept.text(
            "pages", reading.slug
        )
        own = [each for each in proposals if each.check.reading.file == reading.file]
        if not kept:
            news.unrecorded.append(reading.file)
            if reading.file not in sources.files:
                kept = _first_sight(reading, watch, cache)
                # An old launch page still says what was true on its day.
                new = {
                    passage for each in changes(reading, kept) for passage in each.new
                }
                own = [
                    each
                    for each in own
                    if each.check.held is None or _passage(each) in new
                ]
        notice = watch.notice(kept, set(map(_passage, own)))
        watch.remember(kept)
        news.proposals += own
        news.changed += notice.changed
        news.gone += notice.gone
        news.minor += notice.minor
    news.changed.sort(key=lambda each: -each.weight)
    return news


def _first_sight(reading: Reading, watch: Watch, cache: Cache) -> str:
    """Under --all, a page that is not on record is compared with the copy that was first seen."""
    return cache.get(["first sight", reading.file], watch.digests)


def _passage(proposal: Proposal) -> Passage:
    assert proposal.said
    return proposal.said.sentence.passage

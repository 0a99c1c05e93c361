"""The badges that senators wear, and that the till scans."""

from collections.abc import Mapping

from senate.handouts.handout import Handout, nothing, single
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.phrases import phrase
from senate.rome.offices import office_id, office_name
from senate_printables.documents import NameTag, NameTags


def senators_badges(edition: PublicSnapshot, codes: Mapping[str, str]) -> Handout:
    """One for each senator who is given a code."""
    words, title = edition.words, edition.words("handout-badges")
    tags = []
    for key in edition.in_order("senator", codes):
        senator = edition.public.senators[key]
        offices = words.say(tuple(office_name(office_id(office)) for office in senator.offices))
        rank = offices[:1].upper() + offices[1:] or words("field-senator")
        tags.append(NameTag(edition.name("senator", key), rank, senator.party or "", codes[key]))
    return single(title, NameTags(tuple(tags))) if tags else nothing(title, phrase("papers-no-senators"))

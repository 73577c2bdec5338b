"""What is stored. Binary fields hold the versioned JSON of `formats`."""

from vataga.tables.models.desk import Clipping, Nickname
from vataga.tables.models.games import Backdrop, Game, OwnLibrary, Picture, Revision
from vataga.tables.models.history import Entry, Receipt, Roll, Secret, Table
from vataga.tables.models.notices import Notice
from vataga.tables.models.recruitment import Applicant, Call, Handover, Listing, OpenList, Removal
from vataga.tables.models.reports import MapLink, Report, ReportStyle
from vataga.tables.models.seats import Application, Challenge, Claim, Party, Seat
from vataga.tables.models.threads import Bookmark, Post, Prose, Thread, Wording
from vataga.tables.models.time import Absence, Clock, Heartbeat, LateMove, OrderAhead

__all__ = [
    "Absence",
    "Applicant",
    "Application",
    "Backdrop",
    "Bookmark",
    "Call",
    "Challenge",
    "Claim",
    "Clipping",
    "Clock",
    "Entry",
    "Game",
    "Handover",
    "Heartbeat",
    "LateMove",
    "Listing",
    "MapLink",
    "Nickname",
    "Notice",
    "OpenList",
    "OrderAhead",
    "OwnLibrary",
    "Party",
    "Picture",
    "Post",
    "Prose",
    "Receipt",
    "Removal",
    "Report",
    "ReportStyle",
    "Revision",
    "Roll",
    "Seat",
    "Secret",
    "Table",
    "Thread",
    "Wording",
]

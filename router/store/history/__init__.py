"""The audit log and the interactive shell's sessions, in one SQLite file."""

from router.store.history.database import Database, HistorySettings
from router.store.history.log import Filter, History, Outcome, Record
from router.store.history.recorder import Recorder
from router.store.history.sessions import Session, Sessions, Turn

__all__ = [
    "Database",
    "Filter",
    "History",
    "HistorySettings",
    "Outcome",
    "Record",
    "Recorder",
    "Session",
    "Sessions",
    "Turn",
]

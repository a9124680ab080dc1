BEGIN TRANSACTION;
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT, started REAL NOT NULL, seconds REAL, session TEXT, cwd TEXT NOT NULL,
    text TEXT NOT NULL, outcome TEXT NOT NULL, capabilities TEXT NOT NULL, detail TEXT NOT NULL
);
INSERT INTO "requests" VALUES(1,1.79889995915759229663e+09,0.0302,NULL,'/project','call note','ok','["note"]','{"plan": {"status": "confirm", "persona": null, "steps": [{"capability": "note", "confidence": 1.0, "parameters": {}, "effect": "write", "route": {"kind": "script", "command": "touch noted", "argv": ["/usr/bin/touch", "noted"]}}], "candidates": [{"capability": "note", "confidence": 1.0}]}, "answers": [{"question": "run", "answer": "--yes"}], "steps": [{"capability": "note", "confidence": 1.0, "parameters": {}, "effect": "write", "route": {"kind": "script", "command": "touch noted", "argv": ["/usr/bin/touch", "noted"]}, "exit_code": 0, "seconds": 0.0296}], "events": [], "exit_code": 0, "error": null}');
CREATE TABLE sessions (
    id TEXT PRIMARY KEY, name TEXT UNIQUE, started REAL NOT NULL, cwd TEXT NOT NULL, state TEXT NOT NULL DEFAULT '{}'
);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT, session TEXT NOT NULL, started REAL NOT NULL, ended REAL NOT NULL,
    text TEXT NOT NULL, messages TEXT NOT NULL, is_summary INTEGER NOT NULL
);
CREATE INDEX requests_by_session ON requests (session, started) WHERE session IS NOT NULL;
CREATE INDEX turns_by_session ON turns (session);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('requests',1);
COMMIT;
PRAGMA user_version = 1;

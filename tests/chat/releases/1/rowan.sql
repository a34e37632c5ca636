CREATE TABLE sources (location TEXT PRIMARY KEY, choices TEXT NOT NULL) STRICT;
CREATE TABLE table_notes (location TEXT, title TEXT, notes TEXT NOT NULL, PRIMARY KEY (location, title)) STRICT;
INSERT INTO sources VALUES ('/data/sales.csv', '{"sales":{"dateOrder":"dmy"}}');
INSERT INTO table_notes VALUES ('/data/sales.csv', 'sales', 'Units are boxes.');
PRAGMA user_version = 1;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE announcements (
	player_id INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_announcements PRIMARY KEY (player_id)
);
CREATE TABLE bans (
	lineage INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (lineage)
);
CREATE TABLE careers (
	player_id INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rounds INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	longest_run INTEGER NOT NULL, 
	fire_dealt INTEGER NOT NULL, 
	fire_eaten INTEGER NOT NULL, 
	CONSTRAINT pk_careers PRIMARY KEY (player_id), 
	CONSTRAINT fk_careers_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE chats (
	id INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	address TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	is_group BOOLEAN NOT NULL, 
	open_until DOUBLE NOT NULL, 
	pictures BOOLEAN NOT NULL, locale TEXT DEFAULT 'en' NOT NULL, asked_for_pictures BOOLEAN DEFAULT 0 NOT NULL, crew_id INTEGER, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(1,'telegram','5000000001','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(2,'telegram','5000000002','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(3,'telegram','5000000003','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(4,'telegram','5000000004','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(5,'telegram','5000000005','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(6,'telegram','5000000006','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(7,'telegram','5000000007','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(8,'telegram','5000000008','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(9,'telegram','5000000009','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(10,'telegram','5000000010','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(11,'telegram','5000000011','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(12,'telegram','5000000012','',0,1.0e+18,0,'en',0,NULL);
INSERT INTO "chats" VALUES(13,'telegram','-4000000013','',1,1.0e+18,0,'en',0,13);
INSERT INTO "chats" VALUES(14,'','','',0,0.0,0,'en',0,14);
CREATE TABLE crew_bans (
	crew_id INTEGER NOT NULL, 
	lineage INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_crew_bans PRIMARY KEY (crew_id, lineage), 
	CONSTRAINT fk_crew_bans_crew_id FOREIGN KEY(crew_id) REFERENCES crews (id) ON DELETE CASCADE
);
CREATE TABLE crew_log (
	id INTEGER NOT NULL, 
	crew_id INTEGER NOT NULL, 
	by_id INTEGER NOT NULL, 
	whom_id INTEGER, 
	at DOUBLE NOT NULL, 
	action TEXT NOT NULL, 
	CONSTRAINT pk_crew_log PRIMARY KEY (id), 
	CONSTRAINT fk_crew_log_crew_id FOREIGN KEY(crew_id) REFERENCES crews (id) ON DELETE CASCADE
);
INSERT INTO "crew_log" VALUES(1,14,1,NULL,1.80000001364823913573e+09,'founded');
INSERT INTO "crew_log" VALUES(2,14,1,NULL,1800000014.64824,'zone');
INSERT INTO "crew_log" VALUES(3,14,1,NULL,1.80000001564824104304e+09,'night');
CREATE TABLE crew_members (
	crew_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	organiser BOOLEAN NOT NULL, 
	wants_alerts BOOLEAN NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	alerted_at DOUBLE NOT NULL, 
	CONSTRAINT pk_crew_members PRIMARY KEY (crew_id, player_id), 
	CONSTRAINT fk_crew_members_crew_id FOREIGN KEY(crew_id) REFERENCES crews (id) ON DELETE CASCADE
);
INSERT INTO "crew_members" VALUES(13,3,0,0,1.80000000500000476837e+09,1.80000000500000476837e+09,0.0);
INSERT INTO "crew_members" VALUES(13,4,0,0,1.80000000500000476837e+09,1.80000000500000476837e+09,0.0);
INSERT INTO "crew_members" VALUES(14,1,1,0,1.80000001364823913573e+09,1.80000001564824104304e+09,0.0);
CREATE TABLE crews (
	id INTEGER NOT NULL, 
	chat_id INTEGER, 
	name TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	page_secret TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	rules_name TEXT NOT NULL, 
	season TEXT NOT NULL, 
	season_began DOUBLE NOT NULL, 
	season_ends DOUBLE, 
	CONSTRAINT pk_crews PRIMARY KEY (id), 
	CONSTRAINT uq_crews_invite UNIQUE (invite)
);
INSERT INTO "crews" VALUES(13,13,'Crew','8G94857TM7','5OO74m41voCINoYFuszB8w','','','','week',0.0,NULL);
INSERT INTO "crews" VALUES(14,NULL,'Lot','UHL2LGYR7R','E2MGBLqG8TFjMzL27aWjhQ','Europe/London','','','week',0.0,NULL);
CREATE TABLE dispatches (
	channel TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	cost INTEGER NOT NULL, 
	item TEXT, 
	outcome TEXT, 
	CONSTRAINT pk_dispatches PRIMARY KEY (channel, message_id)
);
CREATE TABLE faults (
	channel TEXT NOT NULL, 
	code TEXT NOT NULL, 
	advice TEXT NOT NULL, 
	times BIGINT NOT NULL, 
	last_at DOUBLE NOT NULL, 
	told_at DOUBLE NOT NULL, 
	CONSTRAINT pk_faults PRIMARY KEY (channel, code)
);
CREATE TABLE heartbeats (
	channel TEXT NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	healthy_since DOUBLE, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (channel)
);
INSERT INTO "heartbeats" VALUES('telegram',1.80000001564824104304e+09,1800000000.0);
CREATE TABLE identities (
	channel TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_identities PRIMARY KEY (channel, user_id), 
	CONSTRAINT fk_identities_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "identities" VALUES('telegram','5000000001',1);
INSERT INTO "identities" VALUES('telegram','5000000002',2);
INSERT INTO "identities" VALUES('telegram','5000000003',3);
INSERT INTO "identities" VALUES('telegram','5000000004',4);
INSERT INTO "identities" VALUES('telegram','5000000005',5);
INSERT INTO "identities" VALUES('telegram','5000000006',6);
INSERT INTO "identities" VALUES('telegram','5000000007',7);
INSERT INTO "identities" VALUES('telegram','5000000008',8);
INSERT INTO "identities" VALUES('telegram','5000000009',9);
INSERT INTO "identities" VALUES('telegram','5000000010',10);
INSERT INTO "identities" VALUES('telegram','5000000011',11);
INSERT INTO "identities" VALUES('telegram','5000000012',12);
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	player_id INTEGER, 
	pot TEXT, 
	amount BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	CONSTRAINT pk_ledger PRIMARY KEY (id), 
	CONSTRAINT fk_ledger_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ledger" VALUES(1,1800000000.0,1,NULL,1000,'start');
INSERT INTO "ledger" VALUES(2,1.80000000100000095365e+09,2,NULL,1000,'start');
INSERT INTO "ledger" VALUES(3,1.80000000100000095365e+09,3,NULL,1000,'start');
INSERT INTO "ledger" VALUES(4,1.80000000100000095365e+09,4,NULL,1000,'start');
INSERT INTO "ledger" VALUES(5,1.80000000100000095365e+09,5,NULL,1000,'start');
INSERT INTO "ledger" VALUES(6,1.80000000100000095365e+09,6,NULL,1000,'start');
INSERT INTO "ledger" VALUES(7,1.80000000100000095365e+09,7,NULL,1000,'start');
INSERT INTO "ledger" VALUES(8,1.80000000100000095365e+09,8,NULL,1000,'start');
INSERT INTO "ledger" VALUES(9,1.80000000100000095365e+09,9,NULL,1000,'start');
INSERT INTO "ledger" VALUES(10,1.80000000100000095365e+09,10,NULL,1000,'start');
INSERT INTO "ledger" VALUES(11,1.80000000100000095365e+09,11,NULL,1000,'start');
INSERT INTO "ledger" VALUES(12,1.80000000100000095365e+09,12,NULL,1000,'start');
INSERT INTO "ledger" VALUES(13,1.80000000700000667569e+09,3,'2.1',-100,'stake');
INSERT INTO "ledger" VALUES(14,1.80000000700000667569e+09,4,'2.1',-100,'stake');
INSERT INTO "ledger" VALUES(15,1.80000001164823722832e+09,5,'3.1',-100,'stake');
INSERT INTO "ledger" VALUES(16,1.80000001164823722832e+09,6,'3.1',-100,'stake');
INSERT INTO "ledger" VALUES(17,1.8000000186482439041e+09,7,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(18,1.8000000186482439041e+09,8,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(19,1.8000000186482439041e+09,9,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(20,1.8000000186482439041e+09,10,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(21,1.8000000186482439041e+09,11,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(22,1.8000000186482439041e+09,12,'4.0',-200,'stake');
CREATE TABLE memos (
	"key" TEXT NOT NULL, 
	value BLOB NOT NULL, 
	expires_at DOUBLE, 
	CONSTRAINT pk_memos PRIMARY KEY ("key")
);
INSERT INTO "memos" VALUES('telegram:username:d344ac14a51f',X'5374726565746A61636B426F74',NULL);
INSERT INTO "memos" VALUES('tombstone key',X'1D0B645557DC14211692086FD2787C573BC0E6DD1AD075CC6597D0A7F4DFCBB9',NULL);
INSERT INTO "memos" VALUES('quota crews 1',X'5B313830303030303031332E363438323339315D',1.80008641364823913574e+09);
INSERT INTO "memos" VALUES('quota nights 14',X'5B313830303030303031352E3634383234315D',1.80008641564824104306e+09);
CREATE TABLE night_guests (
	night_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_night_guests PRIMARY KEY (night_id, player_id), 
	CONSTRAINT fk_night_guests_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "night_guests" VALUES(1,1,1.80000001564824104304e+09);
CREATE TABLE nights (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	crew_id INTEGER NOT NULL, 
	planner_id INTEGER NOT NULL, 
	weekly BOOLEAN NOT NULL, 
	tournament BOOLEAN NOT NULL, 
	wall_time TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT fk_nights_crew_id FOREIGN KEY(crew_id) REFERENCES crews (id) ON DELETE CASCADE
);
INSERT INTO "nights" VALUES(1,14,1,1,0,'2027-01-17T20:00:00','planned',1800216000.0,1800212400.0);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	table_id INTEGER, 
	body TEXT NOT NULL, 
	priority INTEGER, 
	wanted INTEGER NOT NULL, 
	fresh INTEGER NOT NULL, 
	sent INTEGER DEFAULT '0' NOT NULL, 
	shown TEXT, 
	queued_at DOUBLE NOT NULL, 
	not_before DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	attempts INTEGER NOT NULL, 
	plain BOOLEAN NOT NULL
);
INSERT INTO "outbox" VALUES(14,1,'table 1','screen',1,'{"page": 1}',NULL,5,1,5,'{"id": "7", "digest": "e5a5dafa081e664c", "picture": false, "keepsake": false, "at": 1800000003.0000029, "picture_digest": "", "counter": 2, "tap": "", "pushes": false, "chatter": 0}',1.80000001664824199679e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(20,2,'table 1','screen',1,'{"page": 1}',NULL,2,1,2,'{"id": "4", "digest": "ff893d29a872d207", "picture": false, "keepsake": false, "at": 1800000002.000002, "picture_digest": "", "counter": 2, "tap": "", "pushes": false, "chatter": 0}',1.80000001664824199679e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(21,13,'table 2','screen',2,'{"page": 1}',NULL,6,5,6,'{"id": "6", "digest": "b5b36e4cdb57851f", "picture": false, "keepsake": false, "at": 1800000007.0988245, "picture_digest": "", "counter": 5, "tap": "", "pushes": false, "chatter": 0}',1.80000000700000667569e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(22,3,'table 2','screen',2,'{"page": 1}',NULL,6,6,6,'{"id": "9", "digest": "245906ba7caecc0f", "picture": false, "keepsake": false, "at": 1800000008.0000076, "picture_digest": "", "counter": 6, "tap": "", "pushes": false, "chatter": 0}',1.80000000709882450105e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(29,4,'table 2','screen',2,'{"page": 1}',NULL,3,2,3,'{"id": "3", "digest": "97592badb75e5d40", "picture": false, "keepsake": false, "at": 1800000007.0000067, "picture_digest": "", "counter": 5, "tap": "", "pushes": false, "chatter": 0}',1.80000000700000667569e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(42,5,'table 3','screen',3,'{"page": 1}',NULL,4,4,4,'{"id": "7", "digest": "3d53b59b7c6e4ccd", "picture": false, "keepsake": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 3, "tap": "", "pushes": false, "chatter": 0}',1.80000001164823722832e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(44,6,'table 3','screen',3,'{"page": 1}',NULL,3,3,3,'{"id": "6", "digest": "3d53b59b7c6e4ccd", "picture": false, "keepsake": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 3, "tap": "", "pushes": false, "chatter": 0}',1.80000001164823722832e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(50,7,'table 4','screen',4,'{"page": 1}',NULL,6,1,6,'{"id": "5", "digest": "3d9dedd6ca502329", "picture": false, "keepsake": false, "at": 1800000013.6482391, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(52,8,'table 4','screen',4,'{"page": 1}',NULL,5,1,5,'{"id": "4", "digest": "21eb7ca678a5a40e", "picture": false, "keepsake": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(55,9,'table 4','screen',4,'{"page": 1}',NULL,4,1,4,'{"id": "4", "digest": "99fc5a9bdd5afe94", "picture": false, "keepsake": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(59,10,'table 4','screen',4,'{"page": 1}',NULL,3,1,3,'{"id": "4", "digest": "336d8765da5504fb", "picture": false, "keepsake": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(64,11,'table 4','screen',4,'{"page": 1}',NULL,2,1,2,'{"id": "4", "digest": "3121de419e3cca14", "picture": false, "keepsake": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(70,12,'table 4','screen',4,'{"page": 1}',NULL,1,1,1,'{"id": "4", "digest": "6021a2288f9d2186", "picture": false, "keepsake": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(78,7,'table 5','screen',5,'{"page": 1}',1,1,1,0,NULL,1.8000000186482439041e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(79,8,'table 6','screen',6,'{"page": 1}',3,1,1,0,NULL,1.8000000186482439041e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(80,9,'table 6','screen',6,'{"page": 1}',3,1,1,0,NULL,1.8000000186482439041e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(81,10,'table 5','screen',5,'{"page": 1}',3,1,1,0,NULL,1.8000000186482439041e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(82,11,'table 6','screen',6,'{"page": 1}',1,1,1,0,NULL,1.8000000186482439041e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(83,12,'table 5','screen',5,'{"page": 1}',3,1,1,0,NULL,1.8000000186482439041e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(84,1,'06a10d4af6520ff3','notice',NULL,'{"text":"\u0002Street Blackjack\u0003: be first to lose all your cards.\n\nMatch the top card''s suit or rank, or draw 1.\nKeep going in a run: same rank, or same suit one up or down. Only the card you end on counts.\n\n🔥 2s = pick up 2\n🔥 black Jacks = pick up 5\n💧 red Jacks = wipe the fire\n⏩ 8s = skip\n🔄 Kings = reverse\n⭐ Aces = open a turn on anything but fire, name a suit\n☂️ Queens = cover with the same suit, or draw 1\n\nFire on you? Nothing answers it but 2s and Jacks. Or pick it all up.\nCall \u0002Last Card\u0003 the turn before you go out. Nobody goes out on Queens. Nobody goes out by wiping fire.\nA wrong move costs 2, plus any fire.\n\nTap a whole turn, or type one: \u00047h 8h 8s\u0005, \u0004as hearts\u0005, \u00049d last\u0005, \u0004draw\u0005","buttons":[[{"label":"Learn in a minute","data":"tutorial","typed":"/tutorial","url":"","style":"success","web_app":""},{"label":"Host a table","data":"host","typed":"/host","url":"","style":"primary","web_app":""}],[{"label":"All commands","data":"help commands~","typed":"/help commands","url":"","style":"","web_app":""},{"label":"Classic rules","data":"help classic~","typed":"/help classic","url":"","style":"","web_app":""}],[{"label":"Chips","data":"chips","typed":"/chips","url":"","style":"","web_app":""},{"label":"Stats","data":"stats","typed":"/stats","url":"","style":"","web_app":""},{"label":"Pictures","data":"pictures","typed":"/pictures","url":"","style":"","web_app":""},{"label":"Privacy","data":"privacy","typed":"/privacy","url":"","style":"","web_app":""}]],"scene":null,"showpiece":false,"forwardable":false}',2,1,0,0,NULL,1.8000000186482439041e+09,0.0,1.8000006186482439041e+09,0,0);
CREATE TABLE owner_log (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	player_id INTEGER, 
	login TEXT NOT NULL, 
	action TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	CONSTRAINT pk_owner_log PRIMARY KEY (id)
);
CREATE TABLE payouts (
	pot TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_payouts PRIMARY KEY (pot)
);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	chose_name BOOLEAN NOT NULL, 
	lineage INTEGER NOT NULL, 
	chips BIGINT NOT NULL, 
	topped_up_on INTEGER NOT NULL, 
	habits TEXT NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT ck_players_never_in_debt CHECK (chips >= 0), 
	CONSTRAINT fk_players_id FOREIGN KEY(id) REFERENCES chats (id)
);
INSERT INTO "players" VALUES(1,'P0',0,1,1000,20833,'{"greeted": true, "knows_talk": false, "hidden": [], "setup": {"timer": "quick", "seats": 6, "stake": 50, "switches": {"wild_queens": true, "jacks_on_twos": true, "bring_backs": true, "finish_on_power": true, "first_out_wins": true, "first_card_active": false}, "hints": true, "wins": 1, "rules_name": "Ours", "winner_stays": false}, "my_rules": {"wild_queens": true, "jacks_on_twos": true, "bring_backs": true, "finish_on_power": true, "first_out_wins": true, "first_card_active": false}, "solo_hints": true, "saved_rules": {"Ours": "R-6Z23N"}}');
INSERT INTO "players" VALUES(2,'P1',0,2,1000,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(3,'P2',0,3,900,20833,'{"greeted": true, "knows_talk": false, "hidden": [], "setup": {"timer": "quick", "seats": 6, "stake": 100, "switches": {"wild_queens": false, "jacks_on_twos": true, "bring_backs": true, "finish_on_power": true, "first_out_wins": true, "first_card_active": false}, "hints": true, "wins": 2, "rules_name": "", "winner_stays": false}, "my_rules": null, "solo_hints": true, "saved_rules": {}}');
INSERT INTO "players" VALUES(4,'P3',0,4,900,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(5,'P4',0,5,900,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(6,'P5',0,6,900,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(7,'P6',0,7,800,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(8,'P7',0,8,800,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(9,'P8',0,9,800,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(10,'P9',0,10,800,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(11,'P10',0,11,800,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
INSERT INTO "players" VALUES(12,'P11',0,12,800,20833,'{"greeted": true, "knows_talk": false, "hidden": []}');
CREATE TABLE reports (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	at DOUBLE NOT NULL, 
	player_id INTEGER NOT NULL, 
	words TEXT NOT NULL, 
	talk TEXT NOT NULL, 
	record TEXT, table_code TEXT, earlier TEXT, 
	CONSTRAINT fk_reports_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "reports" VALUES(1,1.80000001064823627466e+09,4,'a test','["seat 1: good luck"]','{"format": 1, "game": "street", "seed": "12e0c8b2bad640fb19488dec4f65d4d9", "players": 2, "dealer": 1, "rules": {"wild_queens": false, "jacks_on_twos": true, "bring_backs": true, "finish_on_power": true, "first_out_wins": true, "first_card_active": false}, "moves": ["0 play 7h"], "deal": {"hands": [["7h", "8h", "9d"], ["4h", "5s", "2c"]], "starter": "7c", "deck": ["3c", "4c", "5c", "6c", "9c", "10c", "3d", "4d", "5d", "6d", "10d"]}}','A8JB',NULL);
CREATE TABLE results (
	round TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	crew_id INTEGER, 
	at DOUBLE NOT NULL, 
	place INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, longest_run INTEGER DEFAULT '0' NOT NULL, fire_dealt INTEGER DEFAULT '0' NOT NULL, fire_eaten INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (round, player_id), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE rounds (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	record TEXT NOT NULL, seats TEXT, ended_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_rounds_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	player_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	seated BOOLEAN NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (player_id, table_id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1,1);
INSERT INTO "seats" VALUES(2,1,1);
INSERT INTO "seats" VALUES(3,2,1);
INSERT INTO "seats" VALUES(4,2,1);
INSERT INTO "seats" VALUES(5,3,1);
INSERT INTO "seats" VALUES(6,3,1);
INSERT INTO "seats" VALUES(7,4,0);
INSERT INTO "seats" VALUES(8,4,0);
INSERT INTO "seats" VALUES(9,4,0);
INSERT INTO "seats" VALUES(10,4,0);
INSERT INTO "seats" VALUES(11,4,0);
INSERT INTO "seats" VALUES(12,4,0);
INSERT INTO "seats" VALUES(12,5,1);
INSERT INTO "seats" VALUES(7,5,1);
INSERT INTO "seats" VALUES(10,5,1);
INSERT INTO "seats" VALUES(8,6,1);
INSERT INTO "seats" VALUES(11,6,1);
INSERT INTO "seats" VALUES(9,6,1);
CREATE TABLE solo_records (
	player_id INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	rounds INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_solo_records PRIMARY KEY (player_id, level)
);
CREATE TABLE spending (
	day INTEGER NOT NULL, 
	account TEXT NOT NULL, 
	messages BIGINT NOT NULL, 
	CONSTRAINT pk_spending PRIMARY KEY (day, account)
);
CREATE TABLE tables (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code TEXT NOT NULL, 
	chat_id INTEGER, 
	parent_id INTEGER, 
	state TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	due_at DOUBLE, 
	closed_at DOUBLE, crew_id INTEGER, home_id INTEGER, 
	CONSTRAINT fk_tables_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id), 
	CONSTRAINT uq_tables_chat_id UNIQUE (chat_id)
);
INSERT INTO "tables" VALUES(1,'SU4J',NULL,NULL,'{"id":1,"code":"SU4J","game":"street","channel":"telegram","opened_at":1800000001.000001,"touched_at":1800000001.000001,"setup":{"timer":"quick","seats":6,"stake":50,"switches":{"wild_queens":true,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":1,"rules_name":"Ours","winner_stays":false},"format":1,"phase":"lobby","closing":null,"host":1,"host_seen_at":1800000001.000001,"group":null,"group_link":"","group_heard":0,"typed_in_group":0,"group_refuses":false,"group_hands_fail":false,"home":null,"listed":"","crew":null,"crew_name":"","crew_on_offer":null,"night":null,"among_strangers":false,"queue":[],"parent":null,"members":[{"id":1,"name":"P0","channel":"telegram","level":"","lineage":1,"handle":"","reachable":true,"in_group":false,"agreed":50,"seen_at":1800000001.000001,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pvvKOigr0QHfUlDx2IcE8NA","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":2,"name":"P1","channel":"telegram","level":"","lineage":2,"handle":"","reachable":true,"in_group":false,"agreed":50,"seen_at":1800000001.000001,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"p953tTc3lth6bm9AHDuFZrA","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null}],"barred":[],"muted":[],"nameless":[],"locked":false,"watch_secret":"wOSP7TN7FaH_jhc4QQkC18g","watchable":true,"board_at":0.0,"stake_version":1,"terms_at":1800000001.000001,"paused_at":null,"pauses":{"by":[],"handed_over":[],"forfeited":null,"seconds":0.0,"announced":false},"close_pending":false,"cut_short":false,"refunded":false,"round":null,"next_at":null,"check_windows_at":0.0,"clocks":{},"counter":2,"last_change":2,"notes":[],"modlog":[],"match_round":0,"dealer":null,"board_turn":1,"best_moment":null,"unrated":"","rematchers":[],"rematch_asked_at":null,"dealt_wins":0,"solo":false}',5,1.8000036010000009537e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(2,'A8JB',13,NULL,'{"id":2,"code":"A8JB","game":"street","channel":"telegram","opened_at":1800000005.0000048,"touched_at":1800000008.0000076,"setup":{"timer":"quick","seats":6,"stake":100,"switches":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":2,"rules_name":"","winner_stays":false},"format":1,"phase":"playing","closing":null,"host":3,"host_seen_at":1800000007.0988245,"group":13,"group_link":"","group_heard":0,"typed_in_group":3,"group_refuses":false,"group_hands_fail":false,"home":null,"listed":"","crew":13,"crew_name":"Crew","crew_on_offer":null,"night":null,"among_strangers":false,"queue":[],"parent":null,"members":[{"id":3,"name":"P2","channel":"telegram","level":"","lineage":3,"handle":"","reachable":true,"in_group":true,"agreed":100,"seen_at":1800000007.0988245,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":6,"silent_since":1800000008.0000076,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"piO2OPuBqZO0Wi9JcOoZOZg","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":4,"name":"P3","channel":"telegram","level":"","lineage":4,"handle":"","reachable":true,"in_group":true,"agreed":100,"seen_at":1800000008.0000076,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pPGArmbajfdeX1r4VxAGVlQ","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null}],"barred":[],"muted":[],"nameless":[],"locked":false,"watch_secret":"wtzrFOALFUNOH9pO26s_2HA","watchable":true,"board_at":0.0,"stake_version":3,"terms_at":1800000005.0000048,"paused_at":null,"pauses":{"by":[],"handed_over":[],"forfeited":null,"seconds":0.0,"announced":false},"close_pending":false,"cut_short":false,"refunded":false,"round":{"number":1,"seats":[3,4],"record":{"format":1,"game":"street","seed":"12e0c8b2bad640fb19488dec4f65d4d9","players":2,"dealer":1,"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"moves":["0 play 7h"],"deal":{"hands":[["7h","8h","9d"],["4h","5s","2c"]],"starter":"7c","deck":["3c","4c","5c","6c","9c","10c","3d","4d","5d","6d","10d"]}},"state":{"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"seed":"12e0c8b2bad640fb19488dec4f65d4d9","hands":["9d 8h","2c 4h 5s"],"deck":"3c 4c 5c 6c 9c 10c 3d 4d 5d 6d 10d","pile":"7c 7h","suit":"h","turn":0,"status":["playing","playing"],"called":[false,false],"misses":[0,0],"fire":0,"direction":1,"laid":1,"covered":false,"closed":false,"naming":false,"on_starter":false,"waiting":[],"safe":[],"forfeited":[],"turns":1,"still_turns":0,"shuffles":1,"over":false,"winner":null},"pot":200,"rated":true,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"check_windows_at":0.0,"clocks":{"3":{"turn":"1.1","chat":3,"ask":6,"asked_at":1800000007.0988245,"seconds":34.90118217468262,"started_at":1800000008.0000076,"prompted_at":1800000007.0,"message_id":"9","overdue":false,"outage_prompts":0,"doubted":"","member":3,"version":8,"page_until":0.0,"held_until":0.0,"undeliverable":null}},"counter":7,"last_change":2,"notes":[{"number":7,"at":1800000008.0000076,"news":"said","who":4,"whom":null,"text":"good luck","in_group":false}],"modlog":[],"match_round":1,"dealer":3,"board_turn":1,"best_moment":null,"unrated":"","rematchers":[],"rematch_asked_at":null,"dealt_wins":2,"solo":false}',10,1.80000004290118980404e+09,NULL,13,13);
INSERT INTO "tables" VALUES(3,'PY8Q',NULL,NULL,'{"id":3,"code":"PY8Q","game":"classic","channel":"telegram","opened_at":1800000010.6482363,"touched_at":1800000011.6482372,"setup":{"timer":"quick","seats":6,"stake":0},"format":1,"phase":"playing","closing":null,"host":5,"host_seen_at":1800000010.6482363,"group":null,"group_link":"","group_heard":0,"typed_in_group":0,"group_refuses":false,"group_hands_fail":false,"home":null,"listed":"","crew":null,"crew_name":"","crew_on_offer":null,"night":null,"among_strangers":false,"queue":[],"parent":null,"members":[{"id":5,"name":"P4","channel":"telegram","level":"","lineage":5,"handle":"","reachable":true,"in_group":false,"agreed":0,"seen_at":1800000010.6482363,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":3,"silent_since":1800000012.6482382,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pZxEz2b-FLPxvelmPnsdDgQ","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null,"slip":{"boxes":[],"undo":[],"last":[100],"ready":false,"chips":1000,"acted_at":0.0,"deals_missed":0,"left_round":0}},{"id":6,"name":"P5","channel":"telegram","level":"","lineage":6,"handle":"","reachable":true,"in_group":false,"agreed":0,"seen_at":1800000011.6482372,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":3,"silent_since":1800000012.6482382,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pUPHzUaTrO4RmM-AGP7vL8Q","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null,"slip":{"boxes":[],"undo":[],"last":[100],"ready":false,"chips":1000,"acted_at":0.0,"deals_missed":0,"left_round":0}}],"barred":[],"muted":[],"nameless":[],"locked":false,"watch_secret":"w60V5DCIpGr0v9R42OTp4KQ","watchable":true,"board_at":0.0,"stake_version":1,"terms_at":0.0,"paused_at":null,"pauses":{"by":[],"handed_over":[],"forfeited":null,"seconds":0.0,"announced":false},"close_pending":false,"cut_short":false,"refunded":false,"round":{"number":1,"seats":[5,6],"record":{"format":1,"game":"classic","seed":"a3f2c9bf9c6316b950f244556f25e2a2","chips":[1000,1000],"bets":[[100],[100]],"moves":[]},"state":{"seed":"a3f2c9bf9c6316b950f244556f25e2a2","set_up":null,"chips":[1000,1000],"bets":[[100],[100]],"hands":[[["5d 9h",100,0,false,false,false]],[["10s 8d",100,0,false,false,false]]],"insurance":[0,0],"dealer":"Qd 5d","asked":[],"drawn":6,"over":false},"pot":0,"rated":false,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"check_windows_at":0.0,"clocks":{"5":{"turn":"1.0","chat":5,"ask":2,"asked_at":1800000011.6482372,"seconds":35.0,"started_at":1800000012.6482382,"prompted_at":1800000012.0,"message_id":"7","overdue":false,"outage_prompts":0,"doubted":"","member":5,"version":4,"page_until":0.0,"held_until":0.0,"undeliverable":null},"6":{"turn":"1.0","chat":6,"ask":3,"asked_at":1800000011.6482372,"seconds":35.0,"started_at":1800000012.6482382,"prompted_at":1800000012.0,"message_id":"6","overdue":false,"outage_prompts":0,"doubted":"","member":6,"version":4,"page_until":0.0,"held_until":0.0,"undeliverable":null}},"counter":3,"last_change":0,"notes":[{"number":1,"at":1800000010.6482363,"news":"joined","who":6,"whom":null,"text":"","in_group":false}],"modlog":[]}',6,1.80000004764823818203e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(4,'527T',NULL,NULL,'{"id":4,"code":"527T","game":"tournament","channel":"telegram","opened_at":1800000012.6482382,"touched_at":1800000018.648244,"setup":{"timer":"quick","seats":36,"stake":200,"switches":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":1,"rules_name":"","winner_stays":false},"format":1,"phase":"playing","closing":null,"host":7,"host_seen_at":1800000018.648244,"group":null,"group_link":"","group_heard":0,"typed_in_group":0,"group_refuses":false,"group_hands_fail":false,"home":null,"listed":"","crew":null,"crew_name":"","crew_on_offer":null,"night":null,"among_strangers":false,"queue":[],"parent":null,"members":[{"id":7,"name":"P6","channel":"telegram","level":"","lineage":7,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000018.648244,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pFbaiWDrqfjEBP_9RFKR_UA","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":8,"name":"P7","channel":"telegram","level":"","lineage":8,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"puq3RvlZ9k1BTfOifsdO5Tg","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":9,"name":"P8","channel":"telegram","level":"","lineage":9,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":2,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pmkdOLVuHXrILQq-E9s2UaA","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":10,"name":"P9","channel":"telegram","level":"","lineage":10,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":4,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pnaK-a_IZGsKvA2B7bLwkFw","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":11,"name":"P10","channel":"telegram","level":"","lineage":11,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":6,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"p3L_PZWKJbEr4LItfvdE-AQ","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":12,"name":"P11","channel":"telegram","level":"","lineage":12,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":8,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"py28tyM6M5Zk5Ax1S-0dLLA","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null}],"barred":[],"muted":[],"nameless":[],"locked":false,"watch_secret":"wVaYHOxFcl_8Soz3h25zyzQ","watchable":true,"board_at":0.0,"stake_version":1,"terms_at":0.0,"paused_at":null,"pauses":{"by":[],"handed_over":[],"forfeited":null,"seconds":0.0,"announced":false},"close_pending":false,"cut_short":false,"refunded":false,"round":null,"next_at":1800000020.648244,"check_windows_at":0.0,"clocks":{},"counter":10,"last_change":10,"notes":[],"modlog":[],"bracket":{"entrants":[7,8,9,10,11,12],"pot":1200,"stages":[[{"entrants":[12,7,10],"table_id":5,"done":false,"winner":null,"counted":false,"code":"6EGH","cards":{}},{"entrants":[8,11,9],"table_id":6,"done":false,"winner":null,"counted":false,"code":"W77N","cards":{}}]]},"report":{"at":0.0,"stage":0,"tables":0,"turns":0}}',7,1.80000002064824390409e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(5,'6EGH',NULL,4,'{"id":5,"code":"6EGH","game":"heat","channel":"telegram","opened_at":1800000018.648244,"touched_at":1800000018.648244,"setup":{"timer":"quick","seats":36,"stake":0,"switches":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":1,"rules_name":"","winner_stays":false},"format":1,"phase":"playing","closing":null,"host":null,"host_seen_at":0.0,"group":null,"group_link":"","group_heard":0,"typed_in_group":0,"group_refuses":false,"group_hands_fail":false,"home":null,"listed":"","crew":null,"crew_name":"","crew_on_offer":null,"night":null,"among_strangers":false,"queue":[],"parent":4,"members":[{"id":12,"name":"P11","channel":"telegram","level":"","lineage":12,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"py28tyM6M5Zk5Ax1S-0dLLA","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":7,"name":"P6","channel":"telegram","level":"","lineage":7,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000018.648244,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pFbaiWDrqfjEBP_9RFKR_UA","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":10,"name":"P9","channel":"telegram","level":"","lineage":10,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pnaK-a_IZGsKvA2B7bLwkFw","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null}],"barred":[],"muted":[],"nameless":[],"locked":false,"watch_secret":"wVaYHOxFcl_8Soz3h25zyzQ","watchable":true,"board_at":0.0,"stake_version":1,"terms_at":0.0,"paused_at":null,"pauses":{"by":[],"handed_over":[],"forfeited":null,"seconds":0.0,"announced":false},"close_pending":false,"cut_short":false,"refunded":false,"round":{"number":1,"seats":[12,7,10],"record":{"format":1,"game":"street","seed":"cd9d2b7d247a8333f7b0b7d2cda8056c","players":3,"dealer":0,"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"moves":[]},"state":{"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"seed":"cd9d2b7d247a8333f7b0b7d2cda8056c","hands":["6c Jc 9d 4h 9h Jh 4s","7c 9c Qc 8d Ah 3h Ks","Ac 5c Ad 6d Kh 2s 10s"],"deck":"Jd 10h 9s Qs 8s Kc 2d 5d Kd 4c 8h 6s 3d Qh 7d Qd Js 10c 5s 2c 3c 3s 6h 4d 7h 8c 2h As 7s 10d","pile":"5h","suit":"h","turn":1,"status":["playing","playing","playing"],"called":[false,false,false],"misses":[0,0,0],"fire":0,"direction":1,"laid":0,"covered":false,"closed":false,"naming":false,"on_starter":true,"waiting":[],"safe":[],"forfeited":[],"turns":1,"still_turns":0,"shuffles":1,"over":false,"winner":null},"pot":0,"rated":true,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"check_windows_at":0.0,"clocks":{"7":{"turn":"1.1","chat":7,"ask":1,"asked_at":1800000018.648244,"seconds":35.0,"started_at":null,"prompted_at":null,"message_id":"","overdue":false,"outage_prompts":0,"doubted":"","member":7,"version":1,"page_until":0.0,"held_until":0.0,"undeliverable":null}},"counter":1,"last_change":0,"notes":[],"modlog":[],"match_round":1,"dealer":12,"board_turn":1,"best_moment":null,"unrated":"","rematchers":[],"rematch_asked_at":null,"dealt_wins":1,"solo":false,"stage":1,"number":1,"is_final":false}',1,1.80000013864824390417e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(6,'W77N',NULL,4,'{"id":6,"code":"W77N","game":"heat","channel":"telegram","opened_at":1800000018.648244,"touched_at":1800000018.648244,"setup":{"timer":"quick","seats":36,"stake":0,"switches":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":1,"rules_name":"","winner_stays":false},"format":1,"phase":"playing","closing":null,"host":null,"host_seen_at":0.0,"group":null,"group_link":"","group_heard":0,"typed_in_group":0,"group_refuses":false,"group_hands_fail":false,"home":null,"listed":"","crew":null,"crew_name":"","crew_on_offer":null,"night":null,"among_strangers":false,"queue":[],"parent":4,"members":[{"id":8,"name":"P7","channel":"telegram","level":"","lineage":8,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"puq3RvlZ9k1BTfOifsdO5Tg","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":11,"name":"P10","channel":"telegram","level":"","lineage":11,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"p3L_PZWKJbEr4LItfvdE-AQ","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null},{"id":9,"name":"P8","channel":"telegram","level":"","lineage":9,"handle":"","reachable":true,"in_group":false,"agreed":200,"seen_at":1800000012.6482382,"wins":0,"sitting_out":false,"invited":false,"gone":false,"heard":0,"silent_since":0.0,"timed_out_at":null,"hidden":[],"away_until":0.0,"secret":"pmkdOLVuHXrILQq-E9s2UaA","page_until":0.0,"told":null,"page_at":0.0,"may_go":false,"group_hand":null}],"barred":[],"muted":[],"nameless":[],"locked":false,"watch_secret":"wVaYHOxFcl_8Soz3h25zyzQ","watchable":true,"board_at":0.0,"stake_version":1,"terms_at":0.0,"paused_at":null,"pauses":{"by":[],"handed_over":[],"forfeited":null,"seconds":0.0,"announced":false},"close_pending":false,"cut_short":false,"refunded":false,"round":{"number":1,"seats":[8,11,9],"record":{"format":1,"game":"street","seed":"eece328bff7b118e820865d6e005b860","players":3,"dealer":0,"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"moves":[]},"state":{"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"seed":"eece328bff7b118e820865d6e005b860","hands":["10d Ah 2h 5h 7h Kh As","2c 3c Kc 3d 6h 8s Qs","8c Qc 2d 4d 6d 8d 3s"],"deck":"9d 4h 6c 10h 10c 7s Ad 6s 8h Qd Jh Ks Jd 5c 10s 2s 9s Js 5s 4c 5d 3h 9h 7d 9c 4s Ac 7c Qh Kd","pile":"Jc","suit":"c","turn":1,"status":["playing","playing","playing"],"called":[false,false,false],"misses":[0,0,0],"fire":0,"direction":1,"laid":0,"covered":false,"closed":false,"naming":false,"on_starter":true,"waiting":[],"safe":[],"forfeited":[],"turns":1,"still_turns":0,"shuffles":1,"over":false,"winner":null},"pot":0,"rated":true,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"check_windows_at":0.0,"clocks":{"11":{"turn":"1.1","chat":11,"ask":1,"asked_at":1800000018.648244,"seconds":35.0,"started_at":null,"prompted_at":null,"message_id":"","overdue":false,"outage_prompts":0,"doubted":"","member":11,"version":1,"page_until":0.0,"held_until":0.0,"undeliverable":null}},"counter":1,"last_change":0,"notes":[],"modlog":[],"match_round":1,"dealer":8,"board_turn":1,"best_moment":null,"unrated":"","rematchers":[],"rematch_asked_at":null,"dealt_wins":1,"solo":false,"stage":1,"number":2,"is_final":false}',1,1.80000013864824390417e+09,NULL,NULL,NULL);
CREATE TABLE titles (
	id INTEGER NOT NULL, 
	crew_id INTEGER, 
	player_id INTEGER, 
	kind TEXT NOT NULL, 
	began DOUBLE NOT NULL, 
	ended DOUBLE NOT NULL, 
	CONSTRAINT pk_titles PRIMARY KEY (id)
);
CREATE TABLE tombstones (
	digest TEXT NOT NULL, 
	lineage INTEGER NOT NULL, 
	chips BIGINT NOT NULL, 
	topped_up_on INTEGER NOT NULL, 
	buried_at DOUBLE NOT NULL, 
	CONSTRAINT pk_tombstones PRIMARY KEY (digest)
);
CREATE TABLE updates (
	channel TEXT NOT NULL, 
	update_id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_updates PRIMARY KEY (channel, update_id)
)
 WITHOUT ROWID

;
INSERT INTO "updates" VALUES('telegram','700000001',1800000000.0);
INSERT INTO "updates" VALUES('telegram','700000002',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000003',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000004',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000005',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000006',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000007',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000008',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000009',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000010',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000011',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000012',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000013',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000014',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000015',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000016',1.80000000100000095365e+09);
INSERT INTO "updates" VALUES('telegram','700000017',1.80000000500000476837e+09);
INSERT INTO "updates" VALUES('telegram','700000018',1.80000000500000476837e+09);
INSERT INTO "updates" VALUES('telegram','700000019',1.80000000500000476837e+09);
INSERT INTO "updates" VALUES('telegram','700000020',1.80000000500000476837e+09);
INSERT INTO "updates" VALUES('telegram','700000021',1.80000000700000667569e+09);
INSERT INTO "updates" VALUES('telegram','700000022',1.80000000709882450105e+09);
INSERT INTO "updates" VALUES('telegram','700000023',1.80000000800000762943e+09);
INSERT INTO "updates" VALUES('telegram','700000024',1.80000001064823627466e+09);
INSERT INTO "updates" VALUES('telegram','700000025',1.80000001064823627466e+09);
INSERT INTO "updates" VALUES('telegram','700000026',1.80000001064823627466e+09);
INSERT INTO "updates" VALUES('telegram','700000027',1.80000001064823627466e+09);
INSERT INTO "updates" VALUES('telegram','700000028',1.80000001164823722832e+09);
INSERT INTO "updates" VALUES('telegram','700000029',1.80000001264823818198e+09);
INSERT INTO "updates" VALUES('telegram','700000030',1.80000001264823818198e+09);
INSERT INTO "updates" VALUES('telegram','700000031',1.80000001264823818198e+09);
INSERT INTO "updates" VALUES('telegram','700000032',1.80000001264823818198e+09);
INSERT INTO "updates" VALUES('telegram','700000033',1.80000001264823818198e+09);
INSERT INTO "updates" VALUES('telegram','700000034',1.80000001264823818198e+09);
INSERT INTO "updates" VALUES('telegram','700000035',1.80000001364823913573e+09);
INSERT INTO "updates" VALUES('telegram','700000036',1800000014.64824);
INSERT INTO "updates" VALUES('telegram','700000037',1.80000001564824104304e+09);
INSERT INTO "updates" VALUES('telegram','700000038',1.80000001664824199679e+09);
INSERT INTO "updates" VALUES('telegram','700000039',1.8000000186482439041e+09);
INSERT INTO "updates" VALUES('telegram','700000040',1.8000000186482439041e+09);
CREATE UNIQUE INDEX uq_chats_group ON chats (channel, address, topic) WHERE is_group;
CREATE INDEX ix_dispatches_at ON dispatches (at);
CREATE INDEX ix_outbox_owed ON outbox (priority, queued_at, id) WHERE priority IS NOT NULL;
CREATE UNIQUE INDEX uq_outbox_key ON outbox (chat_id, "key");
CREATE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE UNIQUE INDEX uq_tables_open_code ON tables (code) WHERE closed_at IS NULL;
CREATE INDEX ix_identities_player_id ON identities (player_id);
CREATE INDEX ix_ledger_player_id ON ledger (player_id);
CREATE INDEX ix_ledger_pot ON ledger (pot);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_results_player_id ON results (player_id);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE UNIQUE INDEX uq_seats_one_each ON seats (player_id) WHERE seated;
CREATE INDEX ix_announcements_due ON announcements (channel, due_at);
CREATE INDEX ix_tables_parent_id ON tables (parent_id);
CREATE INDEX ix_crews_season_ends ON crews (season_ends);
CREATE INDEX ix_crew_members_player_id ON crew_members (player_id);
CREATE INDEX ix_crew_bans_lineage ON crew_bans (lineage);
CREATE INDEX ix_crew_log_crew_id ON crew_log (crew_id);
CREATE INDEX ix_nights_crew_id ON nights (crew_id);
CREATE INDEX ix_nights_due_at ON nights (due_at);
CREATE INDEX ix_night_guests_player_id ON night_guests (player_id);
CREATE INDEX ix_titles_crew_id ON titles (crew_id);
CREATE INDEX ix_titles_player_id ON titles (player_id);
CREATE INDEX ix_chats_crew_id ON chats (crew_id);
CREATE INDEX ix_tables_crew_id ON tables (crew_id);
CREATE INDEX ix_tables_home_id ON tables (home_id);
CREATE INDEX ix_results_crew_id ON results (crew_id, at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',84);
INSERT INTO "sqlite_sequence" VALUES('tables',6);
INSERT INTO "sqlite_sequence" VALUES('reports',1);
INSERT INTO "sqlite_sequence" VALUES('nights',1);
COMMIT;

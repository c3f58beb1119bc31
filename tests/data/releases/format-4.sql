-- {"cookies": {"Gus": {"guest": "qRkGCWqhFLWtATmAlXUDls2nH1VJ1D8DzGZcnl4fIYE"}, "Hal": {"guest": "r3jDkaa1VRpOZ8am0luXbwsO0RI0S54J_719YiYocDU"}, "Ivy": {"guest": "GTJSh-D8468ofuBNCw-L9ErDtz098WW5eJ-xulRvfSE"}, "Jo": {"guest": "AO3-o6a886GKojo_egHLDgskV1lsbJlhY11bLvLTuWk"}}, "tokens": {"Gus": "5-pYzkaRUJKmA3xfV6c0dSqND", "Hal": "5-px5sR5Gry01FP6JVv7ckgvt"}, "invite": "/t/5-irRrp6861ihcvRJRsSz6PcK", "shared": "/m/5-1-0-en-ff46ffac6b0606d5aecb672a", "calendar": "/calendar/B39CNFNNP2.ics", "phone": "8e1d5c77e032bbbbbd691863c88f084b", "button": "run H!|A8JB1.1.1"}
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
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
INSERT INTO "careers" VALUES(15,25.0,8.33333333333333392545e+00,1,1,1,1,0,0);
INSERT INTO "careers" VALUES(16,25.0,8.33333333333333392545e+00,1,0,0,0,0,0);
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
INSERT INTO "chats" VALUES(15,'guests','','',0,0.0,0,'en',0,NULL);
INSERT INTO "chats" VALUES(16,'guests','','',0,0.0,0,'en',0,NULL);
INSERT INTO "chats" VALUES(17,'guests','','',0,0.0,0,'en',0,NULL);
INSERT INTO "chats" VALUES(18,'guests','','',0,0.0,0,'en',0,NULL);
CREATE TABLE crew_bans (
	crew_id INTEGER NOT NULL, 
	lineage INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, is_removal BOOLEAN DEFAULT 0 NOT NULL, 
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
INSERT INTO "crew_log" VALUES(4,14,1,15,1.80000001964824485776e+09,'let in');
INSERT INTO "crew_log" VALUES(5,14,1,16,1.80000002164824676516e+09,'let in');
CREATE TABLE crew_members (
	crew_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	organiser BOOLEAN NOT NULL, 
	wants_alerts BOOLEAN NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	alerted_at DOUBLE NOT NULL, let_in BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_crew_members PRIMARY KEY (crew_id, player_id), 
	CONSTRAINT fk_crew_members_crew_id FOREIGN KEY(crew_id) REFERENCES crews (id) ON DELETE CASCADE
);
INSERT INTO "crew_members" VALUES(13,3,0,0,1.80000000500000476837e+09,1.80000000500000476837e+09,0.0,0);
INSERT INTO "crew_members" VALUES(13,4,0,0,1.80000000500000476837e+09,1.80000000500000476837e+09,0.0,0);
INSERT INTO "crew_members" VALUES(14,1,1,0,1.80000001364823913573e+09,1.80000002164824676516e+09,0.0,0);
INSERT INTO "crew_members" VALUES(14,15,0,0,1.8000000186482439041e+09,1.80000001964824485776e+09,0.0,1);
INSERT INTO "crew_members" VALUES(14,16,0,0,1.80000002064824581142e+09,1.80000002164824676516e+09,0.0,1);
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
	season_ends DOUBLE, post_at DOUBLE, 
	CONSTRAINT pk_crews PRIMARY KEY (id), 
	CONSTRAINT uq_crews_invite UNIQUE (invite)
);
INSERT INTO "crews" VALUES(13,13,'Crew','4MGFMWRXZT','XPxgJwMJy8qVsd6j3Mnnwv','','','','week',0.0,NULL,NULL);
INSERT INTO "crews" VALUES(14,NULL,'Lot','B39CNFNNP2','Lm2CXPCxyNBW61Pmu1etd3','Europe/London','','','week',1799625600.0,1800230400.0,NULL);
CREATE TABLE dispatches (
	channel TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	item TEXT, 
	outcome TEXT, 
	CONSTRAINT pk_dispatches PRIMARY KEY (channel, message_id)
);
CREATE TABLE erasures (
	player_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	has_address BOOLEAN NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (player_id)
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
CREATE TABLE guests (
	player_id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	has_played BOOLEAN NOT NULL, 
	is_owner BOOLEAN NOT NULL, 
	CONSTRAINT pk_guests PRIMARY KEY (player_id)
);
INSERT INTO "guests" VALUES(15,1.80000002264824771882e+09,1,0);
INSERT INTO "guests" VALUES(16,1.80000002264824771882e+09,1,0);
INSERT INTO "guests" VALUES(17,1.80000002264824771882e+09,0,0);
INSERT INTO "guests" VALUES(18,1.80000002264824771882e+09,0,0);
CREATE TABLE heartbeats (
	channel TEXT NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	healthy_since DOUBLE, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (channel)
);
INSERT INTO "heartbeats" VALUES('telegram',1.80000002064824581142e+09,1800000000.0);
INSERT INTO "heartbeats" VALUES('guests',1.80000002064824581142e+09,1800000000.0);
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
INSERT INTO "identities" VALUES('guests','67e43fb4d9c3e39527acd3549f57aa70db460805a85fc7694b12968c9cfc5a50',15);
INSERT INTO "identities" VALUES('guests','4018736a89c4973dd94d082db557f9c7db519136247f35656b3c332ab364b032',16);
INSERT INTO "identities" VALUES('guests','2937c6fe6d5b54f94cd417cbab974907993fbce7d6fb5876eed96d26a3e102ce',17);
INSERT INTO "identities" VALUES('guests','f576de0d33268611d035bd5432d826730eb0e7ad48c2903fd8437c49a06c08a5',18);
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
INSERT INTO "ledger" VALUES(17,1.8000000186482439041e+09,15,NULL,1000,'start');
INSERT INTO "ledger" VALUES(18,1.80000002064824581142e+09,16,NULL,1000,'start');
INSERT INTO "ledger" VALUES(19,1.80000002264824771882e+09,17,NULL,1000,'start');
INSERT INTO "ledger" VALUES(20,1.80000002264824771882e+09,18,NULL,1000,'start');
INSERT INTO "ledger" VALUES(21,1.80000002264824771882e+09,7,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(22,1.80000002264824771882e+09,8,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(23,1.80000002264824771882e+09,9,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(24,1.80000002264824771882e+09,10,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(25,1.80000002264824771882e+09,11,'4.0',-200,'stake');
INSERT INTO "ledger" VALUES(26,1.80000002264824771882e+09,12,'4.0',-200,'stake');
CREATE TABLE memos (
	"key" TEXT NOT NULL, 
	value BLOB NOT NULL, 
	expires_at DOUBLE, 
	CONSTRAINT pk_memos PRIMARY KEY ("key")
);
INSERT INTO "memos" VALUES('telegram:username:d344ac14a51f',X'5374726565746A61636B426F74',NULL);
INSERT INTO "memos" VALUES('tombstone key',X'EB17E8F9BAB30AC51F60E86205AE038379BBA0560123FBE55D4B8235CD81C8C8',NULL);
INSERT INTO "memos" VALUES('turnout 13',X'313830303030303030372E30303030303637',1.80060480700000667565e+09);
INSERT INTO "memos" VALUES('quota reports 4',X'5B313830303030303031302E363438323336335D',1.80000361064823627479e+09);
INSERT INTO "memos" VALUES('quota crews 1',X'5B313830303030303031332E363438323339315D',1.80008641364823913574e+09);
INSERT INTO "memos" VALUES('quota nights 14',X'5B313830303030303031352E3634383234315D',1.80008641564824104306e+09);
INSERT INTO "memos" VALUES('quota new nights 14',X'5B313830303030303031352E3634383234315D',1.80008641564824104306e+09);
INSERT INTO "memos" VALUES('waiting to join 14',X'5B5D',1.80069122064824581148e+09);
INSERT INTO "memos" VALUES('quota asks 1',X'5B313830303030303031382E3634383234342C20313830303030303032302E363438323435385D',1.80000362064824581146e+09);
INSERT INTO "memos" VALUES('turnout 14',X'313830303030303032322E36343832343737',1.80060482264824771878e+09);
INSERT INTO "memos" VALUES('shared by 15',X'23352D31',1.80000362264824771878e+09);
INSERT INTO "memos" VALUES('secret of shared links',X'0DF6DE65FD50B65110E62617837E91E0B606E1C495DE75EDCCA8F5BECDF22839',NULL);
INSERT INTO "memos" VALUES('rooms asked by 17',X'5B355D',1.80120962264824771882e+09);
INSERT INTO "memos" VALUES('quota phones 16',X'5B313830303030303032322E363438323437375D',1.80008642264824771875e+09);
INSERT INTO "memos" VALUES('question 1',X'7B2263686F69636573223A7B226464393539316163393932663434623420646439353931616339393266343462342068656C70207374726565747E223A2268656C70207374726565747E222C22373239313132383532643861613662322037323931313238353264386161366232207475746F7269616C223A227475746F7269616C222C223332333335383561366634663862366220333233333538356136663466386236622068656C70207461626C65737E223A2268656C70207461626C65737E222C223536633430376535626131363231383920353663343037653562613136323138392068656C702063726577737E223A2268656C702063726577737E222C226163336261643337643330653237353220616333626164333764333065323735322068656C7020686F7374696E677E223A2268656C7020686F7374696E677E222C223364653532343835373536653736336620336465353234383537353665373633662068656C7020796F757E223A2268656C7020796F757E222C226437323135653063623539363937656220643732313565306362353936393765622068656C7020636C61737369637E223A2268656C7020636C61737369637E222C223736343364663530316530623938636520373634336466353031653062393863652068656C7020636F6D6D616E64737E223A2268656C7020636F6D6D616E64737E227D2C226F6E5F796573223A22222C2269735F696E7669746174696F6E223A66616C73652C226F6E5F776F726473223A22222C22657870697265735F6174223A313830303030303332322E363438323437372C226F6E5F6E6F223A22222C2267726F7570223A6E756C6C7D',1.80000032264824771878e+09);
CREATE TABLE namesakes (
	player_id INTEGER NOT NULL, 
	crew_id INTEGER NOT NULL, 
	is_current BOOLEAN NOT NULL, 
	CONSTRAINT pk_namesakes PRIMARY KEY (player_id, crew_id)
);
CREATE TABLE night_guests (
	night_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, answer TEXT DEFAULT 'in' NOT NULL, asked BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_night_guests PRIMARY KEY (night_id, player_id), 
	CONSTRAINT fk_night_guests_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "night_guests" VALUES(1,1,1.80000001564824104304e+09,'in',1);
INSERT INTO "night_guests" VALUES(1,15,1.80000001964824485776e+09,'in',1);
INSERT INTO "night_guests" VALUES(1,16,1.80000002164824676516e+09,'away',1);
CREATE TABLE nights (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	crew_id INTEGER NOT NULL, 
	planner_id INTEGER NOT NULL, 
	weekly BOOLEAN NOT NULL, 
	tournament BOOLEAN NOT NULL, 
	wall_time TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	due_at DOUBLE NOT NULL, missed_time TEXT DEFAULT '' NOT NULL, usual_time TEXT DEFAULT '' NOT NULL, empty_weeks INTEGER DEFAULT '0' NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT fk_nights_crew_id FOREIGN KEY(crew_id) REFERENCES crews (id) ON DELETE CASCADE
);
INSERT INTO "nights" VALUES(1,14,1,1,0,'2027-01-17T20:00:00','planned',1800216000.0,1800014400.0,'','',0,0);
CREATE TABLE open_stakes (
	pot TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_open_stakes PRIMARY KEY (pot, player_id)
);
INSERT INTO "open_stakes" VALUES('2.1',3);
INSERT INTO "open_stakes" VALUES('2.1',4);
INSERT INTO "open_stakes" VALUES('3.1',5);
INSERT INTO "open_stakes" VALUES('3.1',6);
INSERT INTO "open_stakes" VALUES('4.0',7);
INSERT INTO "open_stakes" VALUES('4.0',8);
INSERT INTO "open_stakes" VALUES('4.0',9);
INSERT INTO "open_stakes" VALUES('4.0',10);
INSERT INTO "open_stakes" VALUES('4.0',11);
INSERT INTO "open_stakes" VALUES('4.0',12);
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
INSERT INTO "outbox" VALUES(14,1,'table 1','screen',1,'{"page": 1}',NULL,5,1,5,'{"id": "7", "digest": "ba3811b063d24c52", "picture": false, "stays": false, "at": 1800000003.0000029, "picture_digest": "", "counter": 2, "tap": "", "pushes": false, "chatter": 0}',1.80000001664824199679e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(20,2,'table 1','screen',1,'{"page": 1}',NULL,2,1,2,'{"id": "4", "digest": "c50b3ca13447f808", "picture": false, "stays": false, "at": 1800000002.000002, "picture_digest": "", "counter": 2, "tap": "", "pushes": false, "chatter": 0}',1.80000001664824199679e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(21,13,'table 2','screen',2,'{"page": 1}',NULL,6,5,6,'{"id": "6", "digest": "b04049fc17edc268", "picture": false, "stays": false, "at": 1800000007.0988245, "picture_digest": "", "counter": 5, "tap": "", "pushes": false, "chatter": 0}',1.80000000700000667569e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(22,3,'table 2','screen',2,'{"page": 1}',NULL,6,6,6,'{"id": "9", "digest": "4be668d0da3c8683", "picture": false, "stays": false, "at": 1800000008.0000076, "picture_digest": "", "counter": 6, "tap": "", "pushes": false, "chatter": 0}',1.80000000709882450105e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(29,4,'table 2','screen',2,'{"page": 1}',NULL,3,2,3,'{"id": "3", "digest": "969cc893ada7c92e", "picture": false, "stays": false, "at": 1800000007.0000067, "picture_digest": "", "counter": 5, "tap": "", "pushes": false, "chatter": 0}',1.80000000700000667569e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(42,5,'table 3','screen',3,'{"page": 1}',NULL,4,4,4,'{"id": "7", "digest": "eb64ed5356560952", "picture": false, "stays": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 3, "tap": "", "pushes": false, "chatter": 0}',1.80000001164823722832e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(44,6,'table 3','screen',3,'{"page": 1}',NULL,3,3,3,'{"id": "6", "digest": "eb64ed5356560952", "picture": false, "stays": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 3, "tap": "", "pushes": false, "chatter": 0}',1.80000001164823722832e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(50,7,'table 4','screen',4,'{"page": 1}',NULL,6,1,6,'{"id": "5", "digest": "04c82498aa73a13e", "picture": false, "stays": false, "at": 1800000013.6482391, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(52,8,'table 4','screen',4,'{"page": 1}',NULL,5,1,5,'{"id": "4", "digest": "928f01bdb53f4b52", "picture": false, "stays": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(55,9,'table 4','screen',4,'{"page": 1}',NULL,4,1,4,'{"id": "4", "digest": "928f01bdb53f4b52", "picture": false, "stays": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(59,10,'table 4','screen',4,'{"page": 1}',NULL,3,1,3,'{"id": "4", "digest": "928f01bdb53f4b52", "picture": false, "stays": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(64,11,'table 4','screen',4,'{"page": 1}',NULL,2,1,2,'{"id": "4", "digest": "928f01bdb53f4b52", "picture": false, "stays": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(70,12,'table 4','screen',4,'{"page": 1}',NULL,1,1,1,'{"id": "4", "digest": "928f01bdb53f4b52", "picture": false, "stays": false, "at": 1800000012.6482382, "picture_digest": "", "counter": 10, "tap": "", "pushes": false, "chatter": 0}',1.80000001264823818198e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(82,7,'table 7','screen',7,'{"page": 1}',3,1,1,0,NULL,1.80000002264824771882e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(83,8,'table 6','screen',6,'{"page": 1}',3,1,1,0,NULL,1.80000002264824771882e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(84,9,'table 7','screen',7,'{"page": 1}',3,1,1,0,NULL,1.80000002264824771882e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(85,10,'table 7','screen',7,'{"page": 1}',1,1,1,0,NULL,1.80000002264824771882e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(86,11,'table 6','screen',6,'{"page": 1}',3,1,1,0,NULL,1.80000002264824771882e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(87,12,'table 6','screen',6,'{"page": 1}',1,1,1,0,NULL,1.80000002264824771882e+09,0.0,NULL,0,0);
INSERT INTO "outbox" VALUES(88,1,'bbccb184b3897b05','notice',NULL,'{"text":"\u0002Street Blackjack\u0003: be first to lose all your cards.\n/host opens a table for friends, and /solo plays the computer.\n\nTap a whole turn, or type one: \u00047h 8h 8s\u0005, \u0004as hearts\u0005, \u00049d last\u0005, \u0004draw\u0005","buttons":[[{"label":"How to play","data":"help street~","typed":"/help street","url":"","style":"","web_app":"","inline_query":""},{"label":"Learn in a minute","data":"tutorial","typed":"/tutorial","url":"","style":"success","web_app":"","inline_query":""}],[{"label":"Tables","data":"help tables~","typed":"/help tables","url":"","style":"","web_app":"","inline_query":""},{"label":"Crews","data":"help crews~","typed":"/help crews","url":"","style":"","web_app":"","inline_query":""}],[{"label":"Hosting","data":"help hosting~","typed":"/help hosting","url":"","style":"","web_app":"","inline_query":""},{"label":"You","data":"help you~","typed":"/help you","url":"","style":"","web_app":"","inline_query":""}],[{"label":"Classic rules","data":"help classic~","typed":"/help classic","url":"","style":"","web_app":"","inline_query":""},{"label":"All commands","data":"help commands~","typed":"/help commands","url":"","style":"","web_app":"","inline_query":""}]],"scene":null,"showpiece":false,"forwardable":false,"rings":false,"on_words":"","preview":""}',2,1,0,0,NULL,1.80000002264824771882e+09,0.0,1.80000062264824771882e+09,0,0);
CREATE TABLE owner_log (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	player_id INTEGER, 
	login TEXT NOT NULL, 
	action TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	CONSTRAINT pk_owner_log PRIMARY KEY (id)
);
CREATE TABLE past_members (
	table_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	lineage INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	level TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	in_private BOOLEAN NOT NULL, 
	moved_to INTEGER, 
	rounds_won INTEGER, 
	CONSTRAINT pk_past_members PRIMARY KEY (table_id, member_id), 
	CONSTRAINT fk_past_members_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE payouts (
	pot TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_payouts PRIMARY KEY (pot)
);
CREATE TABLE phone_links (
	digest TEXT NOT NULL, 
	player_id INTEGER, 
	crew_id INTEGER, 
	organiser_id INTEGER, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_phone_links PRIMARY KEY (digest)
);
INSERT INTO "phone_links" VALUES('1eb384290966e2db5fbb9cf55bd645c2d07fa6e837adcf440d321423c5651ca3',16,NULL,NULL,1.8000018226482477188e+09);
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
INSERT INTO "players" VALUES(15,'Gus',0,15,1000,20833,'{"greeted": false, "knows_talk": false, "hidden": [], "setup": {"timer": "quick", "seats": 2, "stake": 0, "switches": {"wild_queens": false, "jacks_on_twos": false, "bring_backs": false, "finish_on_power": true, "first_out_wins": true, "first_card_active": false, "powers": {"A": "wild", "2": "fire 2", "8": "skip", "J": "reverse"}, "runs": "sets", "fire_adds_up": true, "call_as_you_go": true}, "hints": true, "wins": 1, "rules_name": "", "winner_stays": false}, "my_rules": null, "solo_hints": true, "saved_rules": {}}');
INSERT INTO "players" VALUES(16,'Hal',0,16,1000,20833,'{}');
INSERT INTO "players" VALUES(17,'Jo',0,17,1000,20833,'{}');
INSERT INTO "players" VALUES(18,'Ivy',0,18,1000,20833,'{}');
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
	won BOOLEAN NOT NULL, longest_run INTEGER DEFAULT '0' NOT NULL, fire_dealt INTEGER DEFAULT '0' NOT NULL, fire_eaten INTEGER DEFAULT '0' NOT NULL, points INTEGER DEFAULT '0' NOT NULL, among_strangers BOOLEAN DEFAULT 0 NOT NULL, with_guests BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (round, player_id), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "results" VALUES('5.1',15,14,1.80000002264824771882e+09,1,1,1,0,0,100,0,1);
INSERT INTO "results" VALUES('5.1',16,14,1.80000002264824771882e+09,2,0,0,0,0,0,0,1);
CREATE TABLE rounds (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	record TEXT NOT NULL, seats TEXT, ended_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_rounds_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(5,1,'{"format": 2, "game": "street", "seed": "ded733e8b421eaeb534097cabaf3897a", "players": 2, "dealer": 1, "rules": {"wild_queens": false, "jacks_on_twos": false, "bring_backs": false, "finish_on_power": true, "first_out_wins": true, "first_card_active": false, "powers": {"A": "wild", "2": "fire 2", "8": "skip", "J": "reverse"}, "runs": "sets", "fire_adds_up": true, "call_as_you_go": true}, "moves": ["0 last", "0 play 7h", "0 end"], "deal": {"hands": [["7h"], ["9d", "4s"]], "starter": "7c", "deck": ["3c", "4c", "5c", "6c", "9c", "10c", "3d", "4d", "5d", "6d", "10d"]}}','[15, 16]',1.80000002264824771882e+09);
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
INSERT INTO "seats" VALUES(15,5,1);
INSERT INTO "seats" VALUES(16,5,1);
INSERT INTO "seats" VALUES(18,5,0);
INSERT INTO "seats" VALUES(8,6,1);
INSERT INTO "seats" VALUES(12,6,1);
INSERT INTO "seats" VALUES(11,6,1);
INSERT INTO "seats" VALUES(9,7,1);
INSERT INTO "seats" VALUES(10,7,1);
INSERT INTO "seats" VALUES(7,7,1);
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
INSERT INTO "tables" VALUES(1,'SU4J',NULL,NULL,'{"id":1,"code":"SU4J","game":"street","channel":"telegram","opened_at":1800000001.000001,"touched_at":1800000022.6482477,"setup":{"timer":"quick","seats":6,"stake":50,"switches":{"wild_queens":true,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":1,"rules_name":"Ours","winner_stays":false},"format":2,"parent":null,"among_strangers":false,"phase":"lobby","closing":null,"cut_short":false,"round":null,"next_at":null,"members":[{"id":1,"name":"P0","channel":"telegram","level":"","person_id":1,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":50,"seen_at":1800000022.6482477,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pPiZF6ftGnt2nqFPpT8WUWH","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":2,"name":"P1","channel":"telegram","level":"","person_id":2,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":50,"seen_at":1800000001.000001,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pZJsqh1gvpw142BnHPfl818","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}}],"host":1,"host_seen_at":1800000022.6482477,"queue":[],"clocks":{},"watch_secret":"wmjjZsDIYuD5cztszNvNlIS","invite_secret":"iyHjvGjaVtSjLejaCc4NQrX","counter":2,"notes":[],"modlog":[],"last_change":2,"check_windows_at":0.0,"warned_of_expiry":false,"pot":{"amount":0,"refunded":false},"pauses":{"since":null,"by":[],"handed_over":[],"forfeited":null,"total_seconds":0.0,"announced":false},"moderation":{"barred":[],"banned":[],"muted":[],"nameless":[],"invited":[],"locked":false,"close_pending":false},"door":{"waiting":[],"let_in":[],"organisers":[]},"facts":{"as_of":"0 lobby 50 0 20833 [1, 2]","chips":{"1":1000,"2":1000},"may_not_host":[],"have_played":[]},"board":{"group":null,"home":null,"link":"","listing":"","refused":false,"hands_fail":false,"reminded":0,"answers_line":0,"slowed_at":0.0,"posted_turn":1},"group_reader":{"last_note":0,"silent_since":0.0,"private_note":null},"terms":{"changed_at":1800000001.000001,"board_version":1,"untold":[]},"crew":{"id":null,"name":"","on_offer":null,"night":null},"evening":{"rounds":0,"rounds_won":{},"maddest":null,"last_result_at":0.0,"summed_up":0,"is_mixed":false},"match_round":0,"dealer":null,"best_moment":null,"unrated":"","rematchers":[],"rematch_asks":{},"rematch_refusers":[],"made_way":false,"next_in":[],"match_wins":1,"solo":false}',6,1.8000036010000009537e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(2,'A8JB',13,NULL,'{"id":2,"code":"A8JB","game":"street","channel":"telegram","opened_at":1800000005.0000048,"touched_at":1800000008.0000076,"setup":{"timer":"quick","seats":6,"stake":100,"switches":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":2,"rules_name":"","winner_stays":false},"format":2,"parent":null,"among_strangers":false,"phase":"playing","closing":null,"cut_short":false,"round":{"number":1,"seats":[3,4],"record":{"format":1,"game":"street","seed":"12e0c8b2bad640fb19488dec4f65d4d9","players":2,"dealer":1,"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"moves":["0 play 7h"],"deal":{"hands":[["7h","8h","9d"],["4h","5s","2c"]],"starter":"7c","deck":["3c","4c","5c","6c","9c","10c","3d","4d","5d","6d","10d"]}},"state":{"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"seed":"12e0c8b2bad640fb19488dec4f65d4d9","hands":["9d 8h","2c 4h 5s"],"deck":"3c 4c 5c 6c 9c 10c 3d 4d 5d 6d 10d","pile":"7c 7h","suit":"h","turn":0,"status":["playing","playing"],"called":[false,false],"misses":[0,0],"fire":0,"direction":1,"laid":1,"covered":false,"closed":false,"naming":false,"on_starter":false,"waiting":[],"safe":[],"forfeited":[],"turns":1,"still_turns":0,"shuffles":1,"over":false,"winner":null},"rated":true,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"members":[{"id":3,"name":"P2","channel":"telegram","level":"","person_id":3,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":100,"seen_at":1800000007.0988245,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pIhKhDc1PIE73tF5iP9MEOP","moved_to":null,"reach":{"in_private":true,"in_group":true,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":6,"silent_since":1800000008.0000076,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":4,"name":"P3","channel":"telegram","level":"","person_id":4,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":100,"seen_at":1800000008.0000076,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pMAx6LO5XfYGHqTfL9GIqxV","moved_to":null,"reach":{"in_private":true,"in_group":true,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}}],"host":3,"host_seen_at":1800000007.0988245,"queue":[],"clocks":{"3":{"turn":"1.1","member":3,"chat":3,"ask":6,"asked_at":1800000007.0988245,"seconds":34.90118217468262,"version":8,"started_at":1800000008.0000076,"prompted_at":1800000007.0,"message_id":"9","overdue":false,"nudged":false,"outage_prompts":0,"late_line":"","page_until":0.0,"held_until":0.0,"undeliverable":null}},"watch_secret":"wDkmxdZtR7QBBRlQjqCt2rM","invite_secret":"ixnVXPsP64renAT62hRZ0Kw","counter":7,"notes":[{"number":7,"at":1800000008.0000076,"news":"said","who":4,"whom":null,"text":"good luck","in_group":false}],"modlog":[],"last_change":2,"check_windows_at":0.0,"warned_of_expiry":false,"pot":{"amount":200,"refunded":false},"pauses":{"since":null,"by":[],"handed_over":[],"forfeited":null,"total_seconds":0.0,"announced":false},"moderation":{"barred":[],"banned":[],"muted":[],"nameless":[],"invited":[],"locked":false,"close_pending":false},"door":{"waiting":[],"let_in":[],"organisers":[]},"facts":{"as_of":"1 playing 100 200 20833 [3, 4]","chips":{"3":900,"4":900},"may_not_host":[],"have_played":[]},"board":{"group":13,"home":null,"link":"","listing":"","refused":false,"hands_fail":false,"reminded":0,"answers_line":3,"slowed_at":0.0,"posted_turn":1},"group_reader":{"last_note":0,"silent_since":0.0,"private_note":null},"terms":{"changed_at":1800000005.0000048,"board_version":3,"untold":[]},"crew":{"id":13,"name":"Crew","on_offer":null,"night":null},"evening":{"rounds":0,"rounds_won":{},"maddest":null,"last_result_at":0.0,"summed_up":0,"is_mixed":false},"match_round":1,"dealer":3,"best_moment":null,"unrated":"","rematchers":[],"rematch_asks":{},"rematch_refusers":[],"made_way":false,"next_in":[],"match_wins":2,"solo":false}',10,1.80000004290118980404e+09,NULL,13,13);
INSERT INTO "tables" VALUES(3,'PY8Q',NULL,NULL,'{"id":3,"code":"PY8Q","game":"classic","channel":"telegram","opened_at":1800000010.6482363,"touched_at":1800000011.6482372,"setup":{"timer":"quick","seats":6,"stake":0},"format":2,"parent":null,"among_strangers":false,"phase":"playing","closing":null,"cut_short":false,"round":{"number":1,"seats":[5,6],"record":{"format":1,"game":"classic","seed":"a3f2c9bf9c6316b950f244556f25e2a2","chips":[1000,1000],"bets":[[100],[100]],"moves":[]},"state":{"seed":"a3f2c9bf9c6316b950f244556f25e2a2","set_up":null,"chips":[1000,1000],"bets":[[100],[100]],"hands":[[["5d 9h",100,0,false,false,false]],[["10s 8d",100,0,false,false,false]]],"insurance":[0,0],"dealer":"Qd 5d","asked":[],"drawn":6,"over":false},"rated":true,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"members":[{"id":5,"name":"P4","channel":"telegram","level":"","person_id":5,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":0,"seen_at":1800000010.6482363,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pcOFRQMHVCgQqYqwaRJyubM","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":3,"silent_since":1800000012.6482382,"private_note":null},"absence":{"away_until":0.0,"may_go":false},"slip":{"boxes":[],"undo":[],"last":[100],"ready":false,"chips":1000,"acted_at":0.0,"deals_missed":0,"left_round":0}},{"id":6,"name":"P5","channel":"telegram","level":"","person_id":6,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":0,"seen_at":1800000011.6482372,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pgOUTzB0NYg81H3yUEpWK3E","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":3,"silent_since":1800000012.6482382,"private_note":null},"absence":{"away_until":0.0,"may_go":false},"slip":{"boxes":[],"undo":[],"last":[100],"ready":false,"chips":1000,"acted_at":0.0,"deals_missed":0,"left_round":0}}],"host":5,"host_seen_at":1800000010.6482363,"queue":[],"clocks":{"5":{"turn":"1.0","member":5,"chat":5,"ask":2,"asked_at":1800000011.6482372,"seconds":35.0,"version":4,"started_at":1800000012.6482382,"prompted_at":1800000012.0,"message_id":"7","overdue":false,"nudged":false,"outage_prompts":0,"late_line":"","page_until":0.0,"held_until":0.0,"undeliverable":null},"6":{"turn":"1.0","member":6,"chat":6,"ask":3,"asked_at":1800000011.6482372,"seconds":35.0,"version":4,"started_at":1800000012.6482382,"prompted_at":1800000012.0,"message_id":"6","overdue":false,"nudged":false,"outage_prompts":0,"late_line":"","page_until":0.0,"held_until":0.0,"undeliverable":null}},"watch_secret":"w6lt8a82DzybmzrpgJl6ayI","invite_secret":"iyFEvUSiPbE5wTjvNF2kz62","counter":3,"notes":[{"number":1,"at":1800000010.6482363,"news":"joined","who":6,"whom":null,"text":"","in_group":false}],"modlog":[],"last_change":0,"check_windows_at":0.0,"warned_of_expiry":false,"pot":{"amount":200,"refunded":false},"pauses":{"since":null,"by":[],"handed_over":[],"forfeited":null,"total_seconds":0.0,"announced":false},"moderation":{"barred":[],"banned":[],"muted":[],"nameless":[],"invited":[],"locked":false,"close_pending":false},"door":{"waiting":[],"let_in":[],"organisers":[]},"facts":{"as_of":"1 playing 0 200 0 [5, 6]","chips":{},"may_not_host":[],"have_played":[]},"board":{"group":null,"home":null,"link":"","listing":"","refused":false,"hands_fail":false,"reminded":0,"answers_line":0,"slowed_at":0.0,"posted_turn":1},"group_reader":{"last_note":0,"silent_since":0.0,"private_note":null},"terms":{"changed_at":0.0,"board_version":1,"untold":[]},"crew":{"id":null,"name":"","on_offer":null,"night":null},"evening":{"rounds":0,"rounds_won":{},"maddest":null,"last_result_at":0.0,"summed_up":0,"is_mixed":false}}',5,1.80000004764823818203e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(4,'527T',NULL,NULL,'{"id":4,"code":"527T","game":"tournament","channel":"telegram","opened_at":1800000012.6482382,"touched_at":1800000022.6482477,"setup":{"timer":"quick","seats":36,"stake":200,"switches":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":1,"rules_name":"","winner_stays":false},"format":2,"parent":null,"among_strangers":false,"phase":"playing","closing":null,"cut_short":false,"round":null,"next_at":1800000024.6482477,"members":[{"id":7,"name":"P6","channel":"telegram","level":"","person_id":7,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000022.6482477,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pZUHp6yza5PiX9hLsQSyZDk","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":8,"name":"P7","channel":"telegram","level":"","person_id":8,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pcaBmOtTntEAoZMxcvOipfq","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":9,"name":"P8","channel":"telegram","level":"","person_id":9,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pR7IGMnXqZmWKVyvOS6V4hK","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":2,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":10,"name":"P9","channel":"telegram","level":"","person_id":10,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"phjxUsy0VykhdMnM15eqjCN","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":4,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":11,"name":"P10","channel":"telegram","level":"","person_id":11,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"p35CTwJ06AxTU2zRiFaSbpy","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":6,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":12,"name":"P11","channel":"telegram","level":"","person_id":12,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"plGnDLwKxEJ1BDRVD6AbV3D","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":8,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}}],"host":7,"host_seen_at":1800000022.6482477,"queue":[],"clocks":{},"watch_secret":"wT04WgocilhqHOxdHLpiiTg","invite_secret":"iG4Qtle3uRQI5CpItXmTbL4","counter":10,"notes":[],"modlog":[],"last_change":10,"check_windows_at":0.0,"warned_of_expiry":false,"pot":{"amount":1200,"refunded":false},"pauses":{"since":null,"by":[],"handed_over":[],"forfeited":null,"total_seconds":0.0,"announced":false},"moderation":{"barred":[],"banned":[],"muted":[],"nameless":[],"invited":[],"locked":false,"close_pending":false},"door":{"waiting":[],"let_in":[],"organisers":[]},"facts":{"as_of":"0 playing 200 1200 20833 [7, 8, 9, 10, 11, 12]","chips":{"7":800,"8":800,"9":800,"10":800,"11":800,"12":800},"may_not_host":[],"have_played":[]},"board":{"group":null,"home":null,"link":"","listing":"","refused":false,"hands_fail":false,"reminded":0,"answers_line":0,"slowed_at":0.0,"posted_turn":1},"group_reader":{"last_note":0,"silent_since":0.0,"private_note":null},"terms":{"changed_at":0.0,"board_version":1,"untold":[]},"crew":{"id":null,"name":"","on_offer":null,"night":null},"evening":{"rounds":0,"rounds_won":{},"maddest":null,"last_result_at":0.0,"summed_up":0,"is_mixed":false},"bracket":{"entrants":[7,8,9,10,11,12],"stages":[[{"entrants":[8,12,11],"table_id":6,"code":"7NZ8","done":false,"winner":null,"counted":false,"cards":{}},{"entrants":[9,10,7],"table_id":7,"code":"9PFL","done":false,"winner":null,"counted":false,"cards":{}}]]},"report":{"at":0.0,"stage":0,"tables":0,"turns":0},"sequel":null}',7,1.8000000246482477189e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(5,'2ZPH',NULL,NULL,'{"id":5,"code":"2ZPH","game":"street","channel":"guests","opened_at":1800000022.6482477,"touched_at":1800000022.6482477,"setup":{"timer":"quick","seats":2,"stake":0,"switches":{"wild_queens":false,"jacks_on_twos":false,"bring_backs":false,"finish_on_power":true,"first_out_wins":true,"first_card_active":false,"powers":{"A":"wild","2":"fire 2","8":"skip","J":"reverse"},"runs":"sets","fire_adds_up":true,"call_as_you_go":true},"hints":true,"wins":1,"rules_name":"","winner_stays":false},"format":2,"parent":null,"among_strangers":false,"phase":"playing","closing":null,"cut_short":false,"round":{"number":2,"seats":[15,16],"record":{"format":2,"game":"street","seed":"9148624feac1c14f30e9c5cc101fbccc","players":2,"dealer":1,"rules":{"wild_queens":false,"jacks_on_twos":false,"bring_backs":false,"finish_on_power":true,"first_out_wins":true,"first_card_active":false,"powers":{"A":"wild","2":"fire 2","8":"skip","J":"reverse"},"runs":"sets","fire_adds_up":true,"call_as_you_go":true},"moves":[],"deal":{"hands":[["7h","9d"],["9h"]],"starter":"7c","deck":["3c","4c","5c","6c","9c","10c","3d","4d","5d","6d","10d"]}},"state":{"rules":{"wild_queens":false,"jacks_on_twos":false,"bring_backs":false,"finish_on_power":true,"first_out_wins":true,"first_card_active":false,"powers":{"A":"wild","2":"fire 2","8":"skip","J":"reverse"},"runs":"sets","fire_adds_up":true,"call_as_you_go":true},"seed":"9148624feac1c14f30e9c5cc101fbccc","hands":["9d 7h","9h"],"deck":"3c 4c 5c 6c 9c 10c 3d 4d 5d 6d 10d","pile":"7c","suit":"c","turn":0,"status":["playing","playing"],"called":[false,false],"misses":[0,0],"fire":0,"direction":1,"laid":0,"covered":false,"closed":false,"naming":false,"on_starter":true,"waiting":[],"safe":[],"forfeited":[],"turns":1,"still_turns":0,"shuffles":1,"over":false,"winner":null},"rated":true,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"members":[{"id":15,"name":"Gus","channel":"guests","level":"","person_id":15,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":0,"seen_at":1800000022.6482477,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pYzkaRUJKmA3xfV6c0dSqND","moved_to":null,"reach":{"in_private":false,"in_group":false,"group_hand":null},"page":{"open_until":1800000112.6482477,"opened_at":1800000022.6482477},"reader":{"last_note":5,"silent_since":0.0,"private_note":[5,"A guest called Jo asks to join room 2ZPH."]},"absence":{"away_until":0.0,"may_go":false}},{"id":16,"name":"Hal","channel":"guests","level":"","person_id":16,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":0,"seen_at":1800000022.6482477,"timed_out_at":null,"seat_kept_until":1800000042.6482477,"hidden":[],"secret":"px5sR5Gry01FP6JVv7ckgvt","moved_to":null,"reach":{"in_private":false,"in_group":false,"group_hand":null},"page":{"open_until":1800000112.6482477,"opened_at":1800000022.6482477},"reader":{"last_note":6,"silent_since":0.0,"private_note":[6,"Gus wants a rematch. You in?"]},"absence":{"away_until":0.0,"may_go":false}},{"id":18,"name":"Ivy","channel":"guests","level":"","person_id":18,"handle":"","gone":true,"sitting_out":false,"wins":0,"agreed":0,"seen_at":1800000022.6482477,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}}],"host":15,"host_seen_at":1800000022.6482477,"queue":[18],"clocks":{"15":{"turn":"2.1","member":15,"chat":15,"ask":8,"asked_at":1800000022.6482477,"seconds":35.0,"version":10,"started_at":null,"prompted_at":null,"message_id":"","overdue":false,"nudged":false,"outage_prompts":0,"late_line":"","page_until":1800000032.6482477,"held_until":0.0,"undeliverable":null}},"watch_secret":"wYqI6FsWSnqhePq8l8TFnc9","invite_secret":"irRrp6861ihcvRJRsSz6PcK","counter":8,"notes":[],"modlog":[],"last_change":2,"check_windows_at":0.0,"warned_of_expiry":false,"pot":{"amount":0,"refunded":false},"pauses":{"since":null,"by":[],"handed_over":[],"forfeited":null,"total_seconds":0.0,"announced":false},"moderation":{"barred":[],"banned":[],"muted":[],"nameless":[],"invited":[],"locked":false,"close_pending":false},"door":{"waiting":[{"id":17,"name":"Jo","until":1800000322.6482477}],"let_in":[15,16],"organisers":[]},"facts":{"as_of":"2 playing 0 0 0 [15, 16]","chips":{},"may_not_host":[],"have_played":[15,16]},"board":{"group":null,"home":null,"link":"","listing":"","refused":false,"hands_fail":false,"reminded":0,"answers_line":0,"slowed_at":0.0,"posted_turn":1},"group_reader":{"last_note":0,"silent_since":0.0,"private_note":null},"terms":{"changed_at":0.0,"board_version":1,"untold":[]},"crew":{"id":14,"name":"Lot","on_offer":null,"night":null},"evening":{"rounds":1,"rounds_won":{"15":1,"16":0},"maddest":null,"last_result_at":1800000022.6482477,"summed_up":0,"is_mixed":false},"match_round":1,"dealer":16,"best_moment":null,"unrated":"","rematchers":[],"rematch_asks":{},"rematch_refusers":[],"made_way":false,"next_in":[],"match_wins":1,"solo":false}',11,1.80000003264824771876e+09,NULL,14,NULL);
INSERT INTO "tables" VALUES(6,'7NZ8',NULL,4,'{"id":6,"code":"7NZ8","game":"heat","channel":"telegram","opened_at":1800000022.6482477,"touched_at":1800000022.6482477,"setup":{"timer":"quick","seats":36,"stake":0,"switches":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":1,"rules_name":"","winner_stays":false},"format":2,"parent":4,"among_strangers":false,"phase":"playing","closing":null,"cut_short":false,"round":{"number":1,"seats":[8,12,11],"record":{"format":1,"game":"street","seed":"b4e1357d4a84eb038d1fd9b74d2b9deb","players":3,"dealer":0,"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"moves":[]},"state":{"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"seed":"b4e1357d4a84eb038d1fd9b74d2b9deb","hands":["7c 8c Jc Ad 9d 4s Ks","2d 6d 7d 9h Jh 3s 9s","Kc 3d 3h 5h As 7s Js"],"deck":"8d 10s 2c 4d 8s Ah Qs Qd Kd 5s 4c 7h 8h Qc 4h 10d 6c 6s Jd 3c 2s 2h 10h Ac Kh 5c 5d 9c 10c 6h","pile":"Qh","suit":"h","turn":1,"status":["playing","playing","playing"],"called":[false,false,false],"misses":[0,0,0],"fire":0,"direction":1,"laid":0,"covered":false,"closed":false,"naming":false,"on_starter":true,"waiting":[],"safe":[],"forfeited":[],"turns":1,"still_turns":0,"shuffles":1,"over":false,"winner":null},"rated":true,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"members":[{"id":8,"name":"P7","channel":"telegram","level":"","person_id":8,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pcaBmOtTntEAoZMxcvOipfq","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":12,"name":"P11","channel":"telegram","level":"","person_id":12,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"plGnDLwKxEJ1BDRVD6AbV3D","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":11,"name":"P10","channel":"telegram","level":"","person_id":11,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"p35CTwJ06AxTU2zRiFaSbpy","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}}],"host":null,"host_seen_at":0.0,"queue":[],"clocks":{"12":{"turn":"1.1","member":12,"chat":12,"ask":1,"asked_at":1800000022.6482477,"seconds":35.0,"version":1,"started_at":null,"prompted_at":null,"message_id":"","overdue":false,"nudged":false,"outage_prompts":0,"late_line":"","page_until":0.0,"held_until":0.0,"undeliverable":null}},"watch_secret":"wT04WgocilhqHOxdHLpiiTg","invite_secret":"","counter":1,"notes":[],"modlog":[],"last_change":0,"check_windows_at":0.0,"warned_of_expiry":false,"pot":{"amount":0,"refunded":false},"pauses":{"since":null,"by":[],"handed_over":[],"forfeited":null,"total_seconds":0.0,"announced":false},"moderation":{"barred":[],"banned":[],"muted":[],"nameless":[],"invited":[],"locked":false,"close_pending":false},"door":{"waiting":[],"let_in":[],"organisers":[]},"facts":{"as_of":"","chips":{},"may_not_host":[],"have_played":[]},"board":{"group":null,"home":null,"link":"","listing":"","refused":false,"hands_fail":false,"reminded":0,"answers_line":0,"slowed_at":0.0,"posted_turn":1},"group_reader":{"last_note":0,"silent_since":0.0,"private_note":null},"terms":{"changed_at":0.0,"board_version":1,"untold":[]},"crew":{"id":null,"name":"","on_offer":null,"night":null},"evening":{"rounds":0,"rounds_won":{},"maddest":null,"last_result_at":0.0,"summed_up":0,"is_mixed":false},"match_round":1,"dealer":8,"best_moment":null,"unrated":"","rematchers":[],"rematch_asks":{},"rematch_refusers":[],"made_way":false,"next_in":[],"match_wins":1,"solo":false,"stage":1,"number":1,"is_final":false}',1,1.80000014264824771872e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(7,'9PFL',NULL,4,'{"id":7,"code":"9PFL","game":"heat","channel":"telegram","opened_at":1800000022.6482477,"touched_at":1800000022.6482477,"setup":{"timer":"quick","seats":36,"stake":0,"switches":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"hints":true,"wins":1,"rules_name":"","winner_stays":false},"format":2,"parent":4,"among_strangers":false,"phase":"playing","closing":null,"cut_short":false,"round":{"number":1,"seats":[9,10,7],"record":{"format":1,"game":"street","seed":"cc45782198a6416d1775336d71eacd05","players":3,"dealer":0,"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"moves":[]},"state":{"rules":{"wild_queens":false,"jacks_on_twos":true,"bring_backs":true,"finish_on_power":true,"first_out_wins":true,"first_card_active":false},"seed":"cc45782198a6416d1775336d71eacd05","hands":["Jc Kc Ah 4h 8h 7s Qs","2c Ad 9d Jd 2h Qh Kh","8c 10c 4d 6h 2s 4s 6s"],"deck":"7d Qc 5c 5s 7c 5d 3c 3h 8d 6d 3s 4c Js As Kd 10h 5h 7h 10s 2d 8s 9c 9s 9h Ac 10d Jh 6c Qd Ks","pile":"3d","suit":"d","turn":1,"status":["playing","playing","playing"],"called":[false,false,false],"misses":[0,0,0],"fire":0,"direction":1,"laid":0,"covered":false,"closed":false,"naming":false,"on_starter":true,"waiting":[],"safe":[],"forfeited":[],"turns":1,"still_turns":0,"shuffles":1,"over":false,"winner":null},"rated":true,"excused":[],"sent_to_private":[],"sent_to_start":[]},"next_at":null,"members":[{"id":9,"name":"P8","channel":"telegram","level":"","person_id":9,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pR7IGMnXqZmWKVyvOS6V4hK","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":10,"name":"P9","channel":"telegram","level":"","person_id":10,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000012.6482382,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"phjxUsy0VykhdMnM15eqjCN","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}},{"id":7,"name":"P6","channel":"telegram","level":"","person_id":7,"handle":"","gone":false,"sitting_out":false,"wins":0,"agreed":200,"seen_at":1800000022.6482477,"timed_out_at":null,"seat_kept_until":null,"hidden":[],"secret":"pZUHp6yza5PiX9hLsQSyZDk","moved_to":null,"reach":{"in_private":true,"in_group":false,"group_hand":null},"page":{"open_until":0.0,"opened_at":0.0},"reader":{"last_note":0,"silent_since":0.0,"private_note":null},"absence":{"away_until":0.0,"may_go":false}}],"host":null,"host_seen_at":0.0,"queue":[],"clocks":{"10":{"turn":"1.1","member":10,"chat":10,"ask":1,"asked_at":1800000022.6482477,"seconds":35.0,"version":1,"started_at":null,"prompted_at":null,"message_id":"","overdue":false,"nudged":false,"outage_prompts":0,"late_line":"","page_until":0.0,"held_until":0.0,"undeliverable":null}},"watch_secret":"wT04WgocilhqHOxdHLpiiTg","invite_secret":"","counter":1,"notes":[],"modlog":[],"last_change":0,"check_windows_at":0.0,"warned_of_expiry":false,"pot":{"amount":0,"refunded":false},"pauses":{"since":null,"by":[],"handed_over":[],"forfeited":null,"total_seconds":0.0,"announced":false},"moderation":{"barred":[],"banned":[],"muted":[],"nameless":[],"invited":[],"locked":false,"close_pending":false},"door":{"waiting":[],"let_in":[],"organisers":[]},"facts":{"as_of":"","chips":{},"may_not_host":[],"have_played":[]},"board":{"group":null,"home":null,"link":"","listing":"","refused":false,"hands_fail":false,"reminded":0,"answers_line":0,"slowed_at":0.0,"posted_turn":1},"group_reader":{"last_note":0,"silent_since":0.0,"private_note":null},"terms":{"changed_at":0.0,"board_version":1,"untold":[]},"crew":{"id":null,"name":"","on_offer":null,"night":null},"evening":{"rounds":0,"rounds_won":{},"maddest":null,"last_result_at":0.0,"summed_up":0,"is_mixed":false},"match_round":1,"dealer":9,"best_moment":null,"unrated":"","rematchers":[],"rematch_asks":{},"rematch_refusers":[],"made_way":false,"next_in":[],"match_wins":1,"solo":false,"stage":1,"number":2,"is_final":false}',1,1.80000014264824771872e+09,NULL,NULL,NULL);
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
CREATE TABLE unused_chats (
	chat_id INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	CONSTRAINT pk_unused_chats PRIMARY KEY (chat_id)
);
CREATE TABLE updates (
	channel TEXT NOT NULL, 
	update_id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_updates PRIMARY KEY (channel, update_id)
)
 WITHOUT ROWID

;
INSERT INTO "updates" VALUES('live','15 0d290bfab7ff7cf6',1.80000002264824771882e+09);
INSERT INTO "updates" VALUES('live','15 45744c698c8301d7',1.80000002264824771882e+09);
INSERT INTO "updates" VALUES('live','15 49ff4146d6fd6fe5',1.80000002264824771882e+09);
INSERT INTO "updates" VALUES('live','15 825027d3bc4f7e0f',1.80000002264824771882e+09);
INSERT INTO "updates" VALUES('live','15 b377383d5a1973e8',1.80000002264824771882e+09);
INSERT INTO "updates" VALUES('live','16 46536a1d7635df78',1.80000002264824771882e+09);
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
INSERT INTO "updates" VALUES('telegram','700000039',1.80000001964824485776e+09);
INSERT INTO "updates" VALUES('telegram','700000040',1.80000002164824676516e+09);
INSERT INTO "updates" VALUES('telegram','700000041',1.80000002264824771882e+09);
INSERT INTO "updates" VALUES('telegram','700000042',1.80000002264824771882e+09);
CREATE INDEX ix_dispatches_at ON dispatches (at);
CREATE INDEX ix_outbox_owed ON outbox (priority, queued_at, id) WHERE priority IS NOT NULL;
CREATE UNIQUE INDEX uq_outbox_key ON outbox (chat_id, "key");
CREATE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE UNIQUE INDEX uq_tables_open_code ON tables (code) WHERE closed_at IS NULL;
CREATE INDEX ix_identities_player_id ON identities (player_id);
CREATE INDEX ix_ledger_pot ON ledger (pot);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_seats_table_id ON seats (table_id);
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
CREATE INDEX ix_namesakes_crew_id ON namesakes (crew_id);
CREATE INDEX ix_crews_post_at ON crews (post_at);
CREATE INDEX ix_open_stakes_player_id ON open_stakes (player_id);
CREATE INDEX ix_ledger_player_id ON ledger (player_id, id);
CREATE INDEX ix_tables_open ON tables (parent_id, crew_id) WHERE closed_at IS NULL;
CREATE INDEX ix_results_player_id ON results (player_id, at, with_guests, won, points);
CREATE INDEX ix_results_crew_id ON results (crew_id, at, player_id, won, points);
CREATE UNIQUE INDEX uq_chats_group ON chats (channel, address, topic) WHERE is_group = 1;
CREATE UNIQUE INDEX uq_seats_one_each ON seats (player_id) WHERE seated = 1;
CREATE INDEX ix_erasures_has_address ON erasures (has_address);
CREATE INDEX ix_players_lineage ON players (lineage);
CREATE INDEX ix_tables_closed_at ON tables (closed_at) WHERE closed_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',88);
INSERT INTO "sqlite_sequence" VALUES('tables',7);
INSERT INTO "sqlite_sequence" VALUES('reports',1);
INSERT INTO "sqlite_sequence" VALUES('nights',1);
COMMIT;

#include "server/postgres/schema.hpp"

#include <array>
#include <span>

namespace server::postgres {
namespace {

// Each makes its format of the one before. Names are as in SQLite, so that one query serves both.
//
// A server's row is its lease on all its tables. Every write of that server's first updates the
// row, so once the row is deleted, which frees the tables, no write of its can follow.
constexpr std::array<std::string_view, kFormat> kSteps{R"(
  CREATE TABLE servers (
    id bigserial PRIMARY KEY, address text NOT NULL DEFAULT '', lease_until timestamptz NOT NULL,
    batches bigint NOT NULL DEFAULT 0, claims bigint NOT NULL DEFAULT 0,
    listing bytea NOT NULL DEFAULT '');
  CREATE TABLE contents (digest bytea PRIMARY KEY, content bytea NOT NULL);
  CREATE TABLE tables (
    id bigint PRIMARY KEY, journal_from bigint NOT NULL DEFAULT 0,
    content bytea NOT NULL REFERENCES contents, state bytea NOT NULL,
    code text NOT NULL DEFAULT '', watch_code text NOT NULL DEFAULT '',
    owner bigint REFERENCES servers ON DELETE SET NULL, claim bigint NOT NULL DEFAULT 0);
  CREATE INDEX ON tables (content);
  CREATE INDEX ON tables (code);
  CREATE INDEX ON tables (watch_code);
  CREATE INDEX ON tables (owner, claim);
  CREATE TABLE journal (
    id bigserial, table_id bigint NOT NULL, entries bytea NOT NULL, PRIMARY KEY (table_id, id));
  CREATE TABLE set_aside (
    table_id bigint NOT NULL, time bigint NOT NULL, reason text NOT NULL, content bytea,
    state bytea NOT NULL, journal bytea);
  CREATE TABLE records (
    name text PRIMARY KEY, ended bigint NOT NULL, content bytea NOT NULL REFERENCES contents,
    record bytea NOT NULL);
  CREATE INDEX ON records (ended);
  CREATE INDEX ON records (content);
  CREATE TABLE bans (who text PRIMARY KEY, reason text NOT NULL, until bigint NOT NULL);
  CREATE TABLE announcements (id bigint PRIMARY KEY, text text NOT NULL);
  CREATE TABLE identity (fingerprint text NOT NULL, pem text NOT NULL);
  CREATE UNIQUE INDEX only_one_identity ON identity ((true));
)",
                                                       R"(
  ALTER TABLE tables ADD former_codes text[] NOT NULL DEFAULT '{}';
  CREATE INDEX ON tables USING gin (former_codes);
  ALTER TABLE set_aside
    ADD id bigserial PRIMARY KEY, ADD retry bigint NOT NULL DEFAULT 0, ADD filed bigint;
  UPDATE set_aside SET retry = 1;
  ALTER TABLE records ADD filed bigint;
  CREATE INDEX ON records (filed);
  CREATE TABLE running_time AS SELECT 0::bigint AS seconds;
  CREATE TABLE closings (table_id bigint PRIMARY KEY);
)",
                                                       R"(
  ALTER TABLE records ADD audience bigint NOT NULL DEFAULT 0;
  CREATE TABLE club (
    kind text NOT NULL, id bigint NOT NULL, state bytea NOT NULL, version bigserial,
    PRIMARY KEY (kind, id));
  CREATE INDEX ON club (kind, version);
  CREATE TABLE club_mail (id bigserial PRIMARY KEY, mail bytea NOT NULL);
  CREATE TABLE club_server (owner bigint REFERENCES servers ON DELETE SET NULL);
  INSERT INTO club_server VALUES (NULL);
  CREATE TABLE results (
    id bigint PRIMARY KEY, first_member bigint NOT NULL, second_member bigint NOT NULL,
    winner bigint NOT NULL, state bytea NOT NULL);
  CREATE INDEX ON results (first_member, id);
  CREATE INDEX ON results (second_member, id);
  CREATE INDEX ON results (first_member, second_member, winner);
)"};

// These hold no data, so every migration simply ends with today's.
constexpr std::string_view kNewestTable = R"(
  -- The last number that the newest server may give out.
  CREATE OR REPLACE VIEW newest_table AS SELECT (last_value + 1) * {} - 1 AS id FROM servers_id_seq
)";
constexpr const char* kCommitBatch = R"(
  -- One call, so that a server that stalls holds no lock. False: its lease is gone.
  CREATE OR REPLACE FUNCTION commit_batch(
    server bigint, batch bigint, digests bytea[], new_contents bytea[], kinds text[], ids bigint[],
    bodies bytea[], used bytea[], names text[], second_names text[])
  RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
  DECLARE
    w record;
    seconds bigint := extract(epoch FROM now());
  BEGIN
    UPDATE servers SET batches = batch WHERE id = server AND batches < batch;
    IF NOT FOUND THEN  -- fenced, or else a second try of what went through
      RETURN EXISTS (SELECT FROM servers WHERE id = server);
    END IF;
    INSERT INTO contents SELECT * FROM unnest(digests, new_contents) ON CONFLICT DO NOTHING;
    FOR w IN SELECT * FROM unnest(kinds, ids, bodies, used, names, second_names)
                      AS u (kind, id, body, content, name, second_name) LOOP
      IF w.kind = 'open' THEN
        INSERT INTO tables (id, content, state, code, watch_code, owner)
        VALUES (w.id, w.content, w.body, w.name, w.second_name, server) ON CONFLICT DO NOTHING;
      ELSIF w.kind = 'club row' THEN
        INSERT INTO club VALUES (w.name, w.id, w.body)
        ON CONFLICT (kind, id) DO UPDATE SET state = excluded.state, version = excluded.version;
        CONTINUE;
      ELSIF w.kind = 'club drop' THEN
        DELETE FROM club WHERE kind = w.name AND id = w.id;
        CONTINUE;
      ELSIF w.kind = 'result' THEN
        INSERT INTO results
        SELECT w.id, (members ->> 0)::bigint, (members ->> 1)::bigint, (members ->> 2)::bigint, w.body
        FROM (SELECT w.name::json AS members) AS given ON CONFLICT DO NOTHING;
        CONTINUE;
      ELSIF w.kind = 'mail' THEN
        INSERT INTO club_mail (mail) VALUES (w.body);
        CONTINUE;
      ELSIF w.kind = 'mail read' THEN
        DELETE FROM club_mail WHERE id = w.id;
        CONTINUE;
      ELSIF w.kind = 'close' THEN
        INSERT INTO closings SELECT id FROM tables WHERE id = w.id ON CONFLICT DO NOTHING;
        CONTINUE;
      END IF;
      CONTINUE WHEN (SELECT owner FROM tables WHERE id = w.id) IS DISTINCT FROM server;
      IF w.kind = 'append' THEN
        INSERT INTO journal (table_id, entries) VALUES (w.id, w.body);
      ELSIF w.kind = 'archive' THEN
        INSERT INTO records (name, ended, content, record, audience)
        SELECT w.name, seconds, content, w.body, ('0' || w.second_name)::bigint
        FROM tables WHERE id = w.id ON CONFLICT DO NOTHING;
      ELSIF w.kind IN ('open', 'save') THEN
        UPDATE tables SET state = w.body WHERE id = w.id;
        DELETE FROM journal WHERE table_id = w.id;
      ELSIF w.kind = 'recode' THEN
        UPDATE tables SET code = w.name, watch_code = w.second_name,
                          former_codes = string_to_array(convert_from(w.body, 'UTF8'), ' ')
        WHERE id = w.id;
      ELSIF w.kind = 'reinstate' THEN
        DELETE FROM set_aside WHERE id = w.name::bigint;
      ELSIF w.kind IN ('drop', 'set aside') THEN
        INSERT INTO set_aside
        SELECT id, seconds, convert_from(w.body, 'UTF8'),
               (SELECT content FROM contents WHERE digest = tables.content), state,
               (SELECT string_agg(entries, '' ORDER BY id) FROM journal WHERE table_id = w.id)
        FROM tables WHERE id = w.id AND w.kind = 'set aside';
        DELETE FROM tables WHERE id = w.id;
        DELETE FROM journal WHERE table_id = w.id;
      ELSE
        RAISE 'a write of the unknown kind "%"', w.kind;
      END IF;
    END LOOP;
    RETURN true;
  END $$;
)";

std::int64_t format_of(Connection& database) {
  const bool is_new = database.integer("SELECT to_regclass('invaders.format') IS NULL") != 0;
  const std::int64_t format = is_new ? 0 : database.integer("SELECT version FROM format");
  if (format <= kFormat) return format;
  throw sql::Error(
      fmt::format("it is in format {}, and this version reads up to {}", format, kFormat));
}

// Servers that start together take turns.
void migrate(Connection& database) {
  database.execute(R"(
    BEGIN;
    SELECT pg_advisory_xact_lock(hashtext('invaders'));
    CREATE SCHEMA IF NOT EXISTS invaders;
    CREATE TABLE IF NOT EXISTS format AS SELECT 0::bigint AS version)");
  const auto format = static_cast<std::size_t>(format_of(database));
  for (const std::string_view step : std::span(kSteps).subspan(format)) {
    database.execute(std::string(step));
  }
  database.execute(fmt::format(kNewestTable, kTablesPerServer));
  database.execute(kCommitBatch);
  database.execute(fmt::format("UPDATE format SET version = {}; COMMIT", kFormat));
}

}  // namespace

base::Result<std::unique_ptr<Connection>> open_database(const Url& url) try {
  auto database = std::make_unique<Connection>(url, kPatience);
  if (format_of(*database) < kFormat) migrate(*database);
  return database;
} catch (const sql::Error& error) {
  return base::failure("PostgreSQL cannot be used: {}", error.what());
}

}  // namespace server::postgres

#include "server/admin/identity.hpp"

namespace server {
namespace {

void propose(sql::Connection& database, const Identity& identity) {
  database.run(
      "INSERT INTO identity VALUES (CAST($1 AS TEXT), CAST($2 AS TEXT)) ON CONFLICT DO NOTHING",
      {identity.fingerprint, identity.pem});
}

}  // namespace

base::Result<Identity> Identity::of_pem(const std::string& pem) {
  const base::Result<net::Tls> tls = net::Tls::for_server_with(pem);
  if (!tls) return std::unexpected(tls.error());
  return Identity{tls->fingerprint().text(), pem};
}

std::optional<Identity> stored_identity(sql::Connection& database) {
  std::optional<Identity> stored;
  database.query("SELECT fingerprint, pem FROM identity", {}, [&](const sql::Row& row) {
    stored = {std::string(row.bytes(0)), std::string(row.bytes(1))};
  });
  return stored;
}

void replace_identity(sql::Connection& database, const std::optional<Identity>& identity) {
  database.execute("DELETE FROM identity");
  if (identity) propose(database, *identity);
}

Identity agree_on_identity(sql::Connection& database, const Identity& proposed) {
  if (!stored_identity(database)) propose(database, proposed);
  return stored_identity(database).value_or(proposed);
}

}  // namespace server

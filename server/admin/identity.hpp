#pragma once

// The key that clients know a server by, as a database holds it.

#include <optional>

#include "common/net/tls.hpp"
#include "server/store/sql.hpp"

namespace server {

struct Identity {
  std::string fingerprint;
  std::string pem;  // empty if the host keeps the key, in a file of their own

  static base::Result<Identity> of_pem(const std::string& pem);
};

// These may throw an sql::Error.
std::optional<Identity> stored_identity(sql::Connection& database);
void replace_identity(sql::Connection& database, const std::optional<Identity>& identity);
// Of servers that start together, the first to propose one decides.
Identity agree_on_identity(sql::Connection& database, const Identity& proposed);

}  // namespace server

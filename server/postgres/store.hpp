#pragma once

#include <memory>

#include "server/postgres/lease.hpp"

namespace server::postgres {

// For the server that holds this lease. It loads nothing: tables come by Lease::claim().
std::unique_ptr<Store> open_store(const Url& url, ServerId server);

}  // namespace server::postgres

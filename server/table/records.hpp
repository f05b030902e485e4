#pragma once

#include "server/table/table_state.hpp"

namespace server {

// The signed records of a table's match, or of each game of its series, once that is over.
void send_records(TableState& table, game::Seat to);
void hand_out_records(TableState& table);  // to every player, and to the store

}  // namespace server

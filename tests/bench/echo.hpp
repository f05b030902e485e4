#pragma once

namespace bench {

// The most that a server could do here and now: requests a CPU-second over loopback, with no TLS,
// rules or disk. As at a table, each request of 32 bytes has 100 sent to both of a pair of sockets.
double bare_echo_rate();

}  // namespace bench

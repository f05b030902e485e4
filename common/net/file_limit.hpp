#pragma once

#include <cstddef>

#include <sys/resource.h>

namespace net {

// The usual soft limit of 1,024 open files is far below a server's needs. Gives the new one.
inline std::size_t allow_many_sockets() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{.rlim_cur = files.rlim_max, .rlim_max = files.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
}

}  // namespace net

#pragma once

#include "tests/support/process.hpp"

namespace support {

// A PostgreSQL server of its own with one empty database, on a socket in a temporary folder.
class Postgres {
 public:
  static constexpr std::string_view kPassword = "swordfish";

  Postgres();
  Postgres(const Postgres&) = delete;
  Postgres& operator=(const Postgres&) = delete;
  ~Postgres() { crash(); }

  std::string url() const;
  // With no checkpoint, so that the next start must recover.
  void crash();
  void start();

 private:
  TempDir folder_;
  std::optional<Process> process_;
};

}  // namespace support

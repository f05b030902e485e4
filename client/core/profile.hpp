#pragma once

#include <filesystem>

#include "common/base/files.hpp"

namespace client {

// Where one player's files are: in the folder given, or else in the XDG folders.
struct Profile {
  std::filesystem::path folder;

  std::filesystem::path settings() const { return in(base::UserFolder::Config) / "settings.toml"; }
  std::filesystem::path known_servers() const {
    return in(base::UserFolder::Data) / "known-servers.toml";
  }
  std::filesystem::path host_identity() const { return in(base::UserFolder::Data) / "host.pem"; }

  std::filesystem::path identity() const { return in(base::UserFolder::Data) / "identity.toml"; }
  std::filesystem::path tables() const { return in(base::UserFolder::Data) / "tables"; }
  std::filesystem::path replays() const { return in(base::UserFolder::Data) / "replays"; }
  std::filesystem::path decks() const { return in(base::UserFolder::Data) / "decks"; }

 private:
  std::filesystem::path in(base::UserFolder kind) const {
    return folder.empty() ? base::user_folder(kind) : folder;
  }
};

}  // namespace client

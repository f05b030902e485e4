#include "client/core/trust.hpp"

#include <map>

#include "common/platform/files.hpp"
#include "common/toml/reader.hpp"

namespace client {
namespace {

constexpr std::size_t kMaxEntryBytes = 400;

using Fingerprints = std::map<std::string, wire::Fingerprint>;  // by address

void read_entry(toml_reader::Fields& entry, Fingerprints& known) {
  const auto address = entry.required("address");
  const auto fingerprint = entry.required("fingerprint");
  if (!address || !fingerprint) return;
  const base::Result<wire::Address> server = wire::parse_address(address->text(kMaxEntryBytes));
  const auto key = wire::Fingerprint::parse(fingerprint->text(kMaxEntryBytes));
  if (!server) address->reject(server.error());
  if (!key) {
    fingerprint->reject(
        fmt::format("a fingerprint is {} hexadecimal digits", wire::Fingerprint::kLength));
  }
  if (server && key) known.emplace(server->text(), *key);
}

base::Result<Fingerprints> load(const std::filesystem::path& path) {
  Fingerprints known;
  const base::Result<void> read = toml_reader::read_if_present(
      path, kMaxKnownServers * kMaxEntryBytes, [&](toml_reader::Fields& file) {
        if (!toml_reader::check_format(file, kKnownServersFormat)) return;
        for (const toml_reader::Value& item : file.list("server", kMaxKnownServers)) {
          item.table([&](toml_reader::Fields& entry) { read_entry(entry, known); });
        }
      });
  if (!read) return std::unexpected(read.error());
  return known;
}

base::Result<void> save(const std::filesystem::path& path, const Fingerprints& known) {
  if (known.size() > kMaxKnownServers) {
    return base::failure("{} already lists {} servers; remove some", path.string(),
                         kMaxKnownServers);
  }
  std::string toml = fmt::format("format = {}\n", kKnownServersFormat);
  for (const auto& [address, fingerprint] : known) {
    toml += fmt::format("\n[[server]]\naddress = {}\nfingerprint = \"{}\"\n",
                        toml_reader::quoted(address), fingerprint.text());
  }
  return platform::replace_file(path, toml);
}

base::Result<void> check_known(const std::filesystem::path& path, const wire::Address& server,
                               const wire::Fingerprint& seen) {
  base::Result<Fingerprints> known = load(path);
  if (!known) return std::unexpected(known.error());
  const auto [entry, is_new] = known->emplace(server.text(), seen);
  if (is_new) return save(path, *known);
  if (entry->second == seen) return {};
  return base::failure(
      "The server at {} has changed its identity, so somebody may be listening in. Nothing was "
      "sent. If its host confirms the new fingerprint, {}, remove that server from {}.",
      server.text(), seen.text(), path.string());
}

}  // namespace

bool is_known(const KnownServers& known, const wire::Address& server,
              const wire::Fingerprint& fingerprint) {
  const Fingerprints all = load(known.file).value_or(Fingerprints{});
  const auto found = all.find(server.text());
  return found != all.end() && found->second == fingerprint;
}

base::Result<void> check_trust(const Trust& trust, const wire::Address& server,
                               const wire::Fingerprint& seen) {
  if (const auto* known = std::get_if<KnownServers>(&trust)) {
    return check_known(known->file, server, seen);
  }
  const auto* expected = std::get_if<wire::Fingerprint>(&trust);
  if (expected == nullptr || *expected == seen) return {};
  return base::failure(
      "The server at {} is not the one that made this invite, so somebody may be listening in. "
      "Nothing was sent. Ask the host for a new invite.",
      server.text());
}

}  // namespace client

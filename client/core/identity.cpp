#include "client/core/identity.hpp"

#include "common/platform/files.hpp"
#include "common/toml/reader.hpp"

namespace client {
namespace {

constexpr std::size_t kMaxIdentityBytes = 4096;
constexpr std::size_t kSecretDigits = 2 * sizeof(game::Seed);

void read(toml_reader::Fields& file, std::optional<game::Seed>& secret) {
  if (!toml_reader::check_format(file, kIdentityFormat)) return;
  const std::optional<toml_reader::Value> digits = file.required("secret");
  if (!digits) return;
  secret = base::bytes_from<sizeof(game::Seed)>(
      crypto::from_hex(digits->text(kMaxIdentityBytes)).value_or(""));
  if (!secret) digits->reject(fmt::format("a secret is {} hexadecimal digits", kSecretDigits));
}

}  // namespace

base::Result<crypto::PlayerKey> load_identity(const std::filesystem::path& path) {
  if (std::error_code unknown; !std::filesystem::exists(path, unknown)) {
    const base::Result<void> made = platform::create_secret_file(
        path, fmt::format("# Whoever has this file can take your seats.\nformat = {}\n"
                          "secret = \"{}\"\n",
                          kIdentityFormat, crypto::to_hex(base::string_of(game::fresh_seed()))));
    if (!made) return std::unexpected(made.error());
  }
  std::optional<game::Seed> secret;
  const base::Result<void> valid = toml_reader::read_if_present(
      path, kMaxIdentityBytes, [&](toml_reader::Fields& file) { read(file, secret); });
  if (!valid) return std::unexpected(valid.error());
  if (!secret) return base::failure("cannot read {}", path.string());
  return crypto::PlayerKey(*secret);
}

}  // namespace client

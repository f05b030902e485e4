#include "common/wire/invite.hpp"

#include "common/base/text.hpp"

namespace wire {
namespace {

constexpr std::string_view kScheme = "invaders://";
constexpr std::string_view kWatch = "watch/";
constexpr std::string_view kAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";

// An invite is printable ASCII, so curly quotes and invisible spaces go with the plain ones.
bool is_packaging(char c) {
  return c <= ' ' || c > '~' || std::string_view("\"'`<>()").contains(c);
}

}  // namespace

TableCode TableCode::generate(game::Random& random) {
  std::string text(kLength, '0');
  for (char& digit : text) digit = kAlphabet[random.below(kAlphabet.size())];
  return TableCode(std::move(text));
}

std::optional<TableCode> TableCode::parse(std::string_view text) {
  if (text.size() != kLength) return std::nullopt;
  std::string code = base::lower_case(text);
  for (char& digit : code) {
    if (digit == 'o') digit = '0';
    if (digit == 'i' || digit == 'l') digit = '1';
    if (!kAlphabet.contains(digit)) return std::nullopt;
  }
  return TableCode(std::move(code));
}

std::string Invite::text() const {
  return fmt::format("{}{}/{}{}/{}", kScheme, server.text(), role == Role::Spectator ? kWatch : "",
                     code.text(), fingerprint.text());
}

base::Result<Invite> parse_invite(std::string_view text) {
  if (text.size() > kMaxInviteBytes) {
    return base::failure("an invite is at most {} bytes long", kMaxInviteBytes);
  }
  std::string bare = base::lower_case(text);
  std::erase_if(bare, is_packaging);
  bare.erase(bare.find_last_not_of(".,;!/") + 1);
  if (bare.empty()) return base::failure("the invite is empty");

  std::string_view rest = bare;
  if (const std::size_t start = rest.find(kScheme); start != std::string_view::npos) {
    rest.remove_prefix(start + kScheme.size());
  }
  const std::size_t slash = rest.find('/');
  if (slash == std::string_view::npos || rest.contains("://")) {
    return base::failure("that is not an invite, which looks like {}HOST:PORT/CODE/FINGERPRINT",
                         kScheme);
  }
  const base::Result<Address> server = parse_address(rest.substr(0, slash));
  if (!server) return base::failure("in the invite, {}", server.error());
  rest.remove_prefix(slash + 1);
  const Role role = rest.starts_with(kWatch) ? Role::Spectator : Role::Player;
  if (role == Role::Spectator) rest.remove_prefix(kWatch.size());
  const std::optional<TableCode> code = TableCode::parse(rest.substr(0, rest.find('/')));
  const std::optional<Fingerprint> fingerprint =
      Fingerprint::parse(rest.substr(rest.find('/') + 1));
  if (!code || !fingerprint) {
    return base::failure(
        "the invite must end in a code of {} characters and a fingerprint of {}; was it cut short?",
        TableCode::kLength, Fingerprint::kLength);
  }
  return Invite{.server = *server, .code = *code, .fingerprint = *fingerprint, .role = role};
}

}  // namespace wire

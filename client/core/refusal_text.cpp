#include "client/core/refusal_text.hpp"

#include <fmt/core.h>

#include "client/core/wording.hpp"
#include "common/base/text.hpp"

namespace client {
namespace {

constexpr std::size_t kMaxArgumentBytes = 2000;

// `{}` stands for the argument.
std::string_view wording(pb::Refusal::Code code) {
  using Code = pb::Refusal;
  switch (code) {
    case Code::MALFORMED_FRAME: return "The server could not read a message from this client.";
    case Code::OVERSIZED_FRAME: return "A message was over the server's limit of {} bytes.";
    case Code::HELLO_FIRST: return "The server expected a greeting first.";
    case Code::VERSION_MISMATCH:
      return "The server speaks protocol versions {}, and this client does not. Update the older "
             "one.";
    case Code::BAD_NAME: return "A name must be 1 to {} characters of plain text.";
    case Code::SERVER_FULL: return "The server is full. Try again later.";
    case Code::ADDRESS_FULL: return "The server has too many connections from your address.";
    case Code::TOO_SLOW: return "The server gave up after {} seconds without a request.";
    case Code::TABLE_CLOSED: return "The table has been closed.";
    case Code::BAD_SIGNATURE: return "The server did not accept this client's key.";
    case Code::REPLACED:
      return "You have taken this seat in another window, or on another computer.";
    case Code::REMOVED: return "The host has removed you from the table.";
    case Code::CANNOT_SAVE:
    case Code::PAUSED: return kPausedText;
    case Code::UNKNOWN_REQUEST: return "The server is too old for that request.";
    case Code::UNKNOWN_GAME: return "The server does not have that game. It has: {}.";
    case Code::UNKNOWN_SIDE: return "That game has no such side. It has: {}.";
    case Code::UNKNOWN_LEVEL: return "The server has no bot of that level. It has: {}.";
    case Code::BAD_CONTENT: return "The server refused the card set: {}";
    case Code::TOO_MANY_TABLES: return "The server has no room for another table. Try again later.";
    case Code::NO_SUCH_TABLE:
      return "There is no such table. It may have been closed, so ask for a new invite.";
    case Code::TABLE_FULL: return "The seats at that table are taken. You can still watch it.";
    case Code::TOO_MANY_SPECTATORS: return "That table has no room for another spectator.";
    case Code::ALREADY_AT_A_TABLE: return "You are at a table already.";
    case Code::BAD_SETTINGS: return "The server refused the table's settings: {}.";
    case Code::WRONG_PASSWORD: return "That table needs its password. Ask its host.";
    case Code::TOO_MANY_GUESSES: return "Too many wrong passwords. Try again in {} seconds.";
    case Code::WATCH_ONLY: return "That invite is only for watching.";
    case Code::NO_SPECTATORS: return "That table allows no spectators.";
    case Code::NOT_AT_A_TABLE: return "You are not at a table.";
    case Code::NOT_A_PLAYER: return "Spectators cannot play.";
    case Code::NOT_STARTED: return "The match has not begun.";
    case Code::MATCH_OVER: return "The match is over.";
    case Code::NOT_YOUR_DECISION: return "It is not your decision.";
    case Code::STALE_DECISION: return "That decision has been made already.";
    case Code::NO_SUCH_OPTION: return "That option was not offered.";
    case Code::NOT_THE_HOST: return "Only the host can do that.";
    case Code::MATCH_IN_PROGRESS: return "That cannot be done during a match.";
    case Code::NO_SUCH_PERSON: return "That person is not at the table.";
    case Code::BAD_READY: return "The table has changed. Say that you are ready again.";
    case Code::BAD_CHAT: return "A line of chat is 1 to {} characters of plain text.";
    case Code::CHAT_TOO_FAST: return "That line was not sent: too many came too quickly.";
    case Code::NOTHING_TO_TAKE_BACK: return "You have no move that can be taken back.";
    case Code::TOO_MANY_TAKE_BACKS: return "You can ask for {} take-backs in one match.";
    case Code::STALE_TAKE_BACK:
      return "That take-back has been overtaken by another move or request.";
    case Code::TOO_EARLY_TO_CLAIM: return "The win cannot be claimed yet.";
    default: return "The server refused, for a reason that this client is too old to know.";
  }
}

}  // namespace

std::string refusal_text(const pb::Refusal& refusal) {
  return fmt::format(fmt::runtime(wording(refusal.code())),
                     base::printable(refusal.argument().substr(0, kMaxArgumentBytes)));
}

}  // namespace client

#include "client/core/refusal_text.hpp"

#include "client/core/wording.hpp"
#include "common/base/text.hpp"

namespace client {
namespace {

constexpr std::size_t kMaxArgumentBytes = 2000;

std::string wording(pb::Refusal::Code code, const std::string& argument) {
  using Code = pb::Refusal;
  switch (code) {
    case Code::MALFORMED_FRAME: return tr("The server could not read a message from this client.");
    case Code::OVERSIZED_FRAME:
      return tr("A message was over the server's limit of {} bytes.", argument);
    case Code::HELLO_FIRST: return tr("The server expected a greeting first.");
    case Code::VERSION_MISMATCH:
      return tr(
          "The server speaks protocol versions {}, and this client does not. Update the older "
          "one.",
          argument);
    case Code::BAD_NAME: return tr("A name must be 1 to {} characters of plain text.", argument);
    case Code::SERVER_FULL: return tr("The server is full. Try again later.");
    case Code::ADDRESS_FULL: return tr("The server has too many connections from your address.");
    case Code::TOO_SLOW:
      return tr("The server gave up after {} seconds without a request.", argument);
    case Code::TABLE_CLOSED: return tr("The table has been closed.");
    case Code::BAD_SIGNATURE: return tr("The server did not accept this client's key.");
    case Code::REPLACED:
      return tr("You have taken this seat in another window, or on another computer.");
    case Code::REMOVED: return tr("The host has removed you from the table.");
    case Code::BANNED:
      return argument.empty() ? tr("You are banned from this server.")
                              : tr("You are banned from this server: {}", argument);
    case Code::OUT_OF_REACH:
      return tr("The server that has this table does not answer. Try again.");
    case Code::CANNOT_SAVE:
    case Code::PAUSED: return std::string(kPausedText);
    case Code::UNKNOWN_REQUEST: return tr("The server is too old for that request.");
    case Code::UNKNOWN_GAME: return tr("The server does not have that game. It has: {}.", argument);
    case Code::UNKNOWN_SIDE: return tr("That game has no such side. It has: {}.", argument);
    case Code::UNKNOWN_LEVEL:
      return tr("The server has no bot of that level. It has: {}.", argument);
    case Code::BAD_CONTENT: return tr("The server refused the card set: {}", argument);
    case Code::TOO_MANY_TABLES:
      return tr("The server has no room for another table. Try again later.");
    case Code::NO_SUCH_TABLE:
      return tr("There is no such table. It may have been closed, so ask for a new invite.");
    case Code::TABLE_FULL: return tr("The seats at that table are taken. You can still watch it.");
    case Code::TOO_MANY_SPECTATORS: return tr("That table has no room for another spectator.");
    case Code::ALREADY_AT_A_TABLE: return tr("You are at a table already.");
    case Code::BAD_SETTINGS: return tr("The server refused the table's settings: {}.", argument);
    case Code::WRONG_PASSWORD: return tr("That table needs its password. Ask its host.");
    case Code::TOO_MANY_GUESSES:
      return tr("Too many wrong passwords. Try again in {} seconds.", argument);
    case Code::WATCH_ONLY: return tr("That invite is only for watching.");
    case Code::NO_SPECTATORS: return tr("That table allows no spectators.");
    case Code::PRIVATE_SERVER:
      return tr("That is a player's own computer, with only their table. Ask them for its invite.");
    case Code::NOT_AT_A_TABLE: return tr("You are not at a table.");
    case Code::NOT_A_PLAYER: return tr("Spectators cannot play.");
    case Code::NOT_STARTED: return tr("The match has not begun.");
    case Code::MATCH_OVER: return tr("The match is over.");
    case Code::NOT_YOUR_DECISION: return tr("It is not your decision.");
    case Code::STALE_DECISION: return tr("That decision has been made already.");
    case Code::NO_SUCH_OPTION: return tr("That option was not offered.");
    case Code::NOT_THE_HOST: return tr("Only the host can do that.");
    case Code::MATCH_IN_PROGRESS: return tr("That cannot be done during a match.");
    case Code::NO_SUCH_PERSON: return tr("That person is not at the table.");
    case Code::BAD_READY: return tr("The table has changed. Say that you are ready again.");
    case Code::BAD_CHAT: return tr("A line of chat is 1 to {} characters of plain text.", argument);
    case Code::CHAT_TOO_FAST: return tr("That line was not sent: too many came too quickly.");
    case Code::NOTHING_TO_TAKE_BACK: return tr("You have no move that can be taken back.");
    case Code::TOO_MANY_TAKE_BACKS:
      return tr("You can ask for {} take-backs in one match.", argument);
    case Code::STALE_TAKE_BACK:
      return tr("That take-back has been overtaken by another move or request.");
    case Code::TOO_EARLY_TO_CLAIM: return tr("The win cannot be claimed yet.");
    case Code::BAD_DECK: return tr("The server refused the deck: {}", argument);
    case Code::STANDARD_DECKS_ONLY: return tr("That table plays the standard decks.");
    case Code::DECK_IS_FINAL: return tr("You are ready already, with another deck.");
    case Code::SWAP_NOT_NAMED: return tr("No cards can be swapped now.");
    case Code::BAD_SWAP_SIZE: return tr("The number of cards to swap is from 0 to {}.", argument);
    case Code::POINTING_TOO_FAST: return tr("That was not shown: you are pointing too quickly.");
    case Code::NOT_COOPERATIVE: return tr("A bot covers for a player only in a cooperative game.");
    case Code::NOT_YOURS_TO_COVER:
      return tr("A bot can cover for someone else only while they are away or hold up play.");
    default: return tr("The server refused, for a reason that this client is too old to know.");
  }
}

}  // namespace

std::string refusal_text(const pb::Refusal& refusal) {
  return wording(refusal.code(), base::printable(refusal.argument().substr(0, kMaxArgumentBytes)));
}

}  // namespace client

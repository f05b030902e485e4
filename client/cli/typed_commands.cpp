#include "client/cli/typed_commands.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

namespace cli {
namespace {

using namespace client;

// Names are not unique, so one that fits two people picks neither.
base::Result<wire::PersonId> person_named(std::string_view name, const Session& session) {
  std::set<wire::PersonId> found;
  const auto look_through = [&](const auto& people) {
    for (const auto& each : people) {
      if (base::lower_case(each.name) == base::lower_case(name)) found.insert(each.person);
    }
  };
  look_through(session.roster().seats);
  look_through(session.roster().first_spectators);
  look_through(session.chat().lines());
  if (found.size() > 1 && session.seating()) found.erase(session.seating()->person);
  if (found.size() == 1 && !name.empty()) return *found.begin();
  return base::failure("{} called '{}'", found.size() > 1 ? "several people are" : "nobody is",
                       base::printable(name));
}

base::Result<Command> set_order(std::string_view word) {
  if (const auto order = wire::kOrderNames.find(base::lower_case(word))) return SetOrder{*order};
  return base::failure("that takes one of: {}", fmt::join(wire::kOrderNames, ", "));
}

base::Result<Command> seat_bot(std::string_view word) {
  const base::Result<game::Level> level = game::Level::parse(base::lower_case(word));
  if (!level) return std::unexpected(level.error());
  return SeatBot{*level};
}

}  // namespace

base::Result<Command> parse_command(std::string_view line, const Visit& visit) {
  line = base::trimmed(line);
  const std::string verb = base::lower_case(line.substr(0, line.find_first_of(" \t")));
  const std::string_view rest = base::trimmed(line.substr(verb.size()));
  const Session& session = visit.session();

  const std::map<std::string_view, Command> bare{
      {"/takeback", AskTakeBack{}},
      {"/concede", Concede{}},
      {"/claim", Claim{}},
      {"/rematch", Ready{.show_hand = session.own_seat().shows_hand}},
      {"/leave", LeaveForGood{}}};
  if (const auto found = bare.find(verb); found != bare.end()) return found->second;
  if (verb == "/order") return set_order(rest);
  if (verb == "/bot") return seat_bot(rest);
  if (verb == "/say") {
    if (wire::is_plain_line(rest, wire::kMaxChatLength)) return Say{std::string(rest)};
    return base::failure("a line of chat is 1 to {} characters of plain text",
                         wire::kMaxChatLength);
  }
  if (verb == "/mute" || verb == "/remove") {
    const base::Result<wire::PersonId> person = person_named(rest, session);
    if (!person) return std::unexpected(person.error());
    if (verb == "/mute") return Mute{*person};
    return Remove{*person};
  }
  if (verb == "/allow" || verb == "/refuse") {
    const TableModel* table = visit.table();
    if (!table || !table->take_back) return base::failure("nobody has asked for a take-back");
    return ReplyTakeBack{.id = table->take_back->id, .allow = verb == "/allow"};
  }
  return base::failure("you can type:\n{}", kCommandHelp);
}

}  // namespace cli

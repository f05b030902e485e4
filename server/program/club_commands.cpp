#include "server/program/club_commands.hpp"

#include <thread>

#include "server/club/handles.hpp"
#include "server/club/invites.hpp"
#include "server/program/databases.hpp"
#include "server/program/printing.hpp"
#include "server/store/club_sql.hpp"

namespace server::commands {
namespace {

using pb::club::SavedMember;

// It waits for a running server to act, so that a script's next line can count on that. Says
// whether one has.
bool deliver(sql::Connection& database, const pb::club::Mail& mail) {
  constexpr int kLooks = 20;
  const std::string bytes = mail.SerializeAsString();
  club_sql::post_mail(database, bytes);
  for (int look = 0; look < kLooks; ++look) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    if (database.integer("SELECT count(*) FROM club_mail WHERE mail = $1", {bytes}) == 0)
      return true;
  }
  return false;
}

std::map<MemberId, SavedMember> stored_members(sql::Connection& database) {
  std::map<MemberId, SavedMember> members;
  auto version = club_sql::kBeforeAnyVersion;
  for (const ClubRow& row : club_sql::members_since(database, version)) {
    if (SavedMember member; member.ParseFromString(row.state) && !member.handle().empty())
      members.emplace(MemberId{row.id}, std::move(member));
  }
  return members;
}

// `fill_in` writes the order, and says what it will do.
Done mail_about(const Config& config, const std::string& handle,
                const std::function<std::string(MemberId, pb::club::Mail&)>& fill_in) {
  const auto database = existing_database(config);
  if (!database) return std::unexpected(database.error());
  for (const auto& [id, member] : stored_members(**database)) {
    if (club::skeleton_of(member.handle()) != club::skeleton_of(handle)) continue;
    pb::club::Mail mail;
    const std::string effect = fill_in(id, mail);
    say(fmt::format("{} {}{}.", member.handle(), effect,
                    deliver(**database, mail) ? "" : ", as soon as a server runs"));
    return {};
  }
  return base::failure("there is no member '{}'; see `members`", base::printable(handle));
}

void print_member(const SavedMember& member, Format format) {
  std::string text =
      fmt::format("{:<20}  joined {}{}", member.handle(), date_text(base::date_of(member.joined())),
                  member.moderator() ? ", moderator" : "");
  const auto until = [&](std::string_view state, std::int64_t date) {
    if (base::date_of(date) <= base::date_now()) return Json();
    text += fmt::format(", {} until {}", state, date_text(base::date_of(date)));
    return Json(date_text(base::date_of(date)));
  };
  Json keys = Json::array();
  for (const SavedMember::Device& each : member.devices())
    keys.push_back(crypto::to_hex(each.key()));
  const Json object{{"handle", member.handle()},
                    {"joined", date_text(base::date_of(member.joined()))},
                    {"moderator", member.moderator()},
                    {"muted_until", until("muted", member.muted_until())},
                    {"banned_until", until("banned", member.banned_until())},
                    {"keys", keys}};
  say(format, object, text);
}

}  // namespace

Done list_members(const Config& config, Format format) {
  const auto database = existing_database(config);
  if (!database) return std::unexpected(database.error());
  const std::map<MemberId, SavedMember> members = stored_members(**database);
  for (const auto& [id, member] : members) print_member(member, format);
  say(format, {{"members", members.size()}},
      base::counted(static_cast<int>(members.size()), "member"));
  return {};
}

Done set_moderator(const Config& config, const std::string& handle, bool is_moderator) {
  return mail_about(config, handle, [&](MemberId member, pb::club::Mail& mail) {
    mail.mutable_moderator()->set_member(std::to_underlying(member));
    mail.mutable_moderator()->set_appointed(is_moderator);
    return is_moderator ? "is a moderator" : "is no longer a moderator";
  });
}

Done pardon(const Config& config, const std::string& handle) {
  return mail_about(config, handle, [](MemberId member, pb::club::Mail& mail) {
    mail.set_pardon(std::to_underlying(member));
    return "is now free of any mute or ban by a moderator";
  });
}

Done make_invite(const Config& config, std::uint32_t uses, Format format) {
  const auto database = existing_database(config);
  if (!database) return std::unexpected(database.error());
  game::SecureRandom secrets;
  const club::Invites::Made made = club::Invites::make(uses, secrets, base::date_now());
  pb::club::Mail mail;
  *mail.mutable_invite() = made.invite;
  deliver(**database, mail);
  const std::string until = date_text(base::date_of(made.invite.until()));
  say(format, {{"invite", made.code}, {"uses", uses}, {"until", until}},
      fmt::format("{}\nIt can be used {} until {}.", made.code,
                  base::counted(static_cast<int>(uses), "time"), until));
  return {};
}

}  // namespace server::commands
